/* Reads DhtmlXQ, the UBB code of dpxq.com, also from inside a web page. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/dhtmlxq.h"
#include "formats/reader.h"
#include "formats/slots.h"
#include "formats/text.h"

enum { NAME_SIZE = 64, MOVE_DIGITS = 4 };

typedef struct {
    char name[NAME_SIZE];
    const char *start, *value, *end;
    bool unclosed;
} Field;

/* A line of play. Its first move is ply first_ply, and replaces that of the parent line. */
typedef struct {
    int number, parent, first_ply;
    const char *digits, *end;
    QyNode anchor;           /* what its first move follows */
    guint first_node, plies; /* in the array of nodes */
} Line;

typedef struct {
    QyReader *reader;
    GArray *lines; /* by number */
    GArray *nodes;
} Tree;

static const char *find_wrapper(const char *p, const char *end)
{
    for (; (p = qy_text_find(p, end, "[DhtmlXQ")) != NULL; p++)
        if (qy_text_after(p, "[DhtmlXQ]") || qy_text_after(p, "[DhtmlXQiFrame]") ||
            qy_text_after(p, "[DhtmlXQHTML]"))
            return p;
    return end;
}

void qy_dhtmlxq_list(QyListing *listing)
{
    const char *start = listing->data;
    const char *end = start + listing->size;
    for (const char *wrapper = find_wrapper(start, end); start < end; start = wrapper) {
        wrapper = wrapper < end ? find_wrapper(wrapper + 1, end) : end;
        if (qy_text_find(start, wrapper, "[DhtmlXQ_") && !qy_listing_add(listing, start, wrapper))
            return;
    }
}

static bool is_in_name(gunichar character)
{
    return character < 0x80 && (g_ascii_isalnum(character) || character == '_');
}

/* Steps to the field after this one. Closing tags need not match, and may be missing. */
static bool next_field(const QyReader *reader, Field *field)
{
    const char *p = qy_text_find(field->end, reader->end, "[DhtmlXQ_");
    if (p == NULL)
        return false;
    p = qy_text_after(field->start = p, "[DhtmlXQ_");
    size_t length = 0;
    for (; length < NAME_SIZE - 1 && is_in_name(qy_text_peek(p)); p = g_utf8_next_char(p))
        field->name[length++] = (char)qy_text_peek(p);
    const bool named = qy_text_peek(p) == ']';
    field->name[named ? length : 0] = '\0';
    p = field->value = named ? g_utf8_next_char(p) : p;
    while ((p = qy_text_find(p, reader->end, "[")) != NULL && !qy_text_after(p, "[/DhtmlXQ") &&
           !qy_text_after(p, "[DhtmlXQ_"))
        p++;
    field->unclosed = p == NULL;
    field->end = p != NULL ? p : reader->end;
    return true;
}

static char *text_of(const Field *field)
{
    char *text = qy_text_trimmed(field->value, field->end);
    char *out = text;
    for (const char *in = text; *in != '\0'; in++) {
        const bool line_break = in[0] == '|' && in[1] == '|';
        *out++ = line_break ? '\n' : *in;
        in += line_break;
    }
    *out = '\0';
    return qy_text_unescape(text, true);
}

/* Reads that many digits, across line breaks. False if something else comes first. */
static bool take_digits(const char **p, const char *end, int *digits, int count)
{
    for (int i = 0; i < count; i++) {
        *p = MIN(qy_text_skip_space(*p), end);
        if (*p == end || qy_text_peek(*p) - '0' > 9)
            return false;
        digits[i] = (int)qy_text_peek(*p) - '0';
        *p = g_utf8_next_char(*p);
    }
    return true;
}

static QyPoint point_of(const int *digits)
{
    return (QyPoint){digits[0], QY_TOP_RANK - digits[1]};
}

static QyPosition *read_position(QyReader *reader, const Field *field)
{
    const char *p = field->value;
    int digits[2 * QY_SLOTS];
    if (p == NULL || qy_text_skip_space(p) >= field->end)
        return qy_position_new_xiangqi();
    if (!take_digits(&p, field->end, digits, 2 * QY_SLOTS)) {
        qy_reader_fail(reader, _("The starting position is damaged."));
        return qy_position_new_xiangqi();
    }
    QyPoint points[QY_SLOTS];
    for (size_t i = 0; i < QY_SLOTS; i++)
        points[i] = point_of(&digits[2 * i]);
    return qy_slots_position(points);
}

static QyOutcome result_of(const char *text)
{
    static const char *const letters[] = {"", "W", "L", "D"};
    QyOutcome result = QY_UNDECIDED;
    for (QyOutcome candidate = QY_FIRST_WINS; candidate <= QY_DRAWN; candidate++)
        if (g_ascii_strcasecmp(text, letters[candidate]) == 0)
            return candidate;
    qy_text_result(text, &result);
    return result;
}

/* Reads the numbers, joined by underscores, that follow the prefix. Returns how many. */
static int numbers_in(const char *name, const char *prefix, int numbers[3])
{
    const char *p = qy_text_after(name, prefix);
    int count = 0;
    while (p != NULL && count < 3 && (numbers[count] = qy_text_number(&p)) >= 0) {
        count++;
        p += *p == '_';
    }
    return count;
}

/* With its closing tag. */
static void note_field(QyReader *reader, const Field *field, QyPartKind kind, QyNode node,
                       const char *name)
{
    const char *close = qy_text_after(field->end, "[/DhtmlXQ_");
    close = close != NULL ? close + strcspn(close, "]\n") : NULL;
    qy_reader_part(reader, (QyPart){kind, node, name, field->start,
                                    close != NULL && *close == ']' ? close + 1 : field->end,
                                    field->value, field->end});
}

static void note_header(QyReader *reader, const Field *field)
{
    const bool moves =
        qy_text_after(field->name, "move_") || g_ascii_strcasecmp(field->name, "movelist") == 0;
    const char *tag = qy_dhtmlxq_tag_of(field->name);
    if (moves || qy_text_after(field->name, "comment") != NULL)
        note_field(reader, field, QY_PART_MOVE, QY_ROOT, field->name);
    else
        note_field(reader, field, tag != NULL ? QY_PART_TAG : QY_PART_FRAME, QY_ROOT,
                   tag != NULL ? tag : field->name);
}

static void note_wrappers(QyReader *reader)
{
    static const char *const signs[] = {"[DhtmlXQ]", "[/DhtmlXQ]"};
    for (size_t i = 0; reader->parsed != NULL && i < G_N_ELEMENTS(signs); i++) {
        const char *start = qy_text_find(reader->start, reader->end, signs[i]);
        if (start != NULL)
            qy_reader_part(reader, (QyPart){QY_PART_FRAME, QY_ROOT, "", start,
                                            qy_text_after(start, signs[i]), start, start});
    }
}

/* Notes the lines of play, and returns whether the last field is whole. */
static bool read_fields(Tree *tree, Field *position)
{
    QyReader *reader = tree->reader;
    Line main_line = {.first_ply = 1};
    Field field = {.end = reader->start};
    while (next_field(reader, &field) && qy_reader_going(reader)) {
        int numbers[3];
        if (reader->parsed != NULL)
            note_header(reader, &field);
        if (field.value == field.end || field.name[0] == '\0')
            continue;
        if (g_ascii_strcasecmp(field.name, "binit") == 0) {
            *position = field;
        } else if (g_ascii_strcasecmp(field.name, "movelist") == 0) {
            main_line.digits = field.value;
            main_line.end = field.end;
        } else if (numbers_in(field.name, "move_", numbers) == 3 && numbers[2] > 0) {
            const Line line = {numbers[2], numbers[0], numbers[1], field.value, field.end, 0, 0, 0};
            if (reader->purpose != QY_READER_LISTS && tree->lines->len <= QY_MAX_XIANGQI_MOVES)
                g_array_append_val(tree->lines, line);
        } else if (g_ascii_strcasecmp(field.name, "result") == 0) {
            g_autofree char *text = text_of(&field);
            qy_reader_result(reader, result_of(text));
        } else if (qy_dhtmlxq_tag_of(field.name) != NULL && !field.unclosed) {
            g_autofree char *text = text_of(&field);
            qy_reader_tag(reader, qy_dhtmlxq_tag_of(field.name), text);
        }
    }
    g_array_prepend_val(tree->lines, main_line);
    const bool wrapped = find_wrapper(reader->start, reader->end) < reader->end;
    return !field.unclosed && (!wrapped || qy_text_find(field.end, reader->end, "[/DhtmlXQ]") ||
                               qy_text_find(field.end, reader->end, "[/DhtmlXQi") ||
                               qy_text_find(field.end, reader->end, "[/DhtmlXQH"));
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return ((const Line *)a)->number - ((const Line *)b)->number;
}

static const Line *find_line(const Tree *tree, int number)
{
    const Line key = {.number = number};
    return bsearch(&key, tree->lines->data, tree->lines->len, sizeof key, compare_lines);
}

static QyNode node_at(const Tree *tree, const Line *line, int ply)
{
    if (line == NULL || line->anchor == QY_NO_NODE || ply < 0)
        return QY_NO_NODE;
    if (ply >= line->first_ply) {
        const guint index = (guint)(ply - line->first_ply);
        return index < line->plies ? g_array_index(tree->nodes, QyNode, line->first_node + index)
                                   : QY_NO_NODE;
    }
    QyNode node = line->anchor;
    while (qy_record_ply(tree->reader->record, node) > ply)
        node = qy_record_parent(tree->reader->record, node);
    return node;
}

static void note_line(QyReader *reader, QyNode first, const Line *line)
{
    char number[NAME_SIZE];
    g_snprintf(number, sizeof number, "%d", line->number);
    qy_reader_part(reader,
                   (QyPart){QY_PART_VARIATION, first, number, line->digits, line->end, NULL, NULL});
}

static void build_line(Tree *tree, Line *line)
{
    QyReader *reader = tree->reader;
    const Line *parent = find_line(tree, line->parent);
    QyNode node = line->number == 0 ? QY_ROOT : node_at(tree, parent, line->first_ply - 1);
    if (node == QY_NO_NODE && reader->faults == 0)
        qy_reader_cut_off(reader, node_at(tree, parent, parent ? parent->first_ply - 1 : 0));
    line->anchor = node;
    line->first_node = tree->nodes->len;
    for (const char *p = line->digits;
         p != NULL && qy_text_skip_space(p) < line->end && qy_reader_going(reader);) {
        const char *move = p;
        int digits[MOVE_DIGITS];
        if (!take_digits(&p, line->end, digits, MOVE_DIGITS)) {
            qy_reader_damage(reader, node, QY_DAMAGE_UNREADABLE, move, line->end);
            return;
        }
        node = qy_reader_move_piece(reader, node, point_of(digits), point_of(digits + 2));
        if (node != QY_NO_NODE) {
            g_array_append_val(tree->nodes, node);
            if (line->plies++ == 0)
                note_line(reader, node, line);
        }
    }
}

static void read_comments(const Tree *tree)
{
    for (Field field = {.end = tree->reader->start}; next_field(tree->reader, &field);) {
        int numbers[3];
        const int count = numbers_in(field.name, "comment", numbers);
        if (count != 1 && count != 2)
            continue;
        const Line *line = find_line(tree, count == 2 ? numbers[0] : 0);
        g_autofree char *text = text_of(&field);
        const QyNode node = node_at(tree, line, numbers[count - 1]);
        qy_reader_comment(tree->reader, node, text);
        note_field(tree->reader, &field, QY_PART_NOTE, node, NULL);
    }
}

void qy_dhtmlxq_read(QyReader *reader)
{
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(QyNode));
    Tree tree = {reader, lines, nodes};
    Field position = {0};
    const bool whole = read_fields(&tree, &position);
    if (reader->purpose == QY_READER_LISTS ||
        !qy_reader_start(reader, read_position(reader, &position)))
        return;
    g_array_sort(lines, compare_lines);
    for (guint i = 0; i < lines->len && qy_reader_going(reader); i++)
        build_line(&tree, &g_array_index(lines, Line, i));
    read_comments(&tree);
    note_wrappers(reader);
    if (!whole && reader->faults == 0)
        qy_reader_cut_off(reader, qy_record_line_end(reader->record, QY_ROOT));
}
