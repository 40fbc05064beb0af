/* DhtmlXQ's field names, and its writing and patching. */
#include <string.h>

#include "formats/dhtmlxq.h"
#include "formats/patch.h"
#include "formats/slots.h"
#include "formats/text.h"

enum { LONGEST_NAME = 63 };

static const struct {
    const char *field, *tag;
} names[] = {{"title", "Title"},
             {"event", "Event"},
             {"date", "Date"},
             {"place", "Site"},
             {"round", "Round"},
             {"red", "Red"},
             {"redteam", "RedTeam"},
             {"black", "Black"},
             {"blackteam", "BlackTeam"},
             {"open", "Opening"},
             {"timerule", "TimeControl"},
             {"endtype", "Termination"},
             {"remark", "Annotator"},
             {"author", "Author"},
             {"redtime", "RedTime"},
             {"blacktime", "BlackTime"},
             {"ver", NULL},
             {"init", NULL},
             {"binit", NULL},
             {"movelist", NULL},
             {"result", NULL},
             {"generator", NULL},
             {"firstnum", NULL},
             {"length", NULL}};

const char *qy_dhtmlxq_tag_of(const char *field)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(field, names[i].field) == 0)
            return names[i].tag;
    return qy_text_after(field, "move_") || qy_text_after(field, "comment") ? NULL : field;
}

const char *qy_dhtmlxq_field_of(const char *tag)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_strcmp0(tag, names[i].tag) == 0)
            return names[i].field;
    return tag;
}

bool qy_dhtmlxq_holds_tag(const QyField *tag)
{
    const size_t length = strspn(tag->name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
    return tag->name[length] == '\0' && length <= LONGEST_NAME &&
           g_strcmp0(qy_dhtmlxq_tag_of(qy_dhtmlxq_field_of(tag->name)), tag->name) == 0;
}

/* The text ends up in web pages, so nothing in it may pass for markup. */
static void write_field(GString *out, const char *name, const char *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    qy_text_append_escaped(text, value, "[|<>");
    g_string_replace(text, "\n", "||", 0);
    g_string_append_printf(out, "[DhtmlXQ_%s]%s[/DhtmlXQ_%s]\n", name, text->str, name);
}

static void append_point(GString *digits, QyPoint point)
{
    g_string_append_c(digits, point.x < 0 ? '9' : (char)('0' + point.x));
    g_string_append_c(digits, point.x < 0 ? '9' : (char)('0' + QY_TOP_RANK - point.y));
}

typedef struct {
    QyNode first;
    guint parent;
} Line;

static void write_comment(const QyWriter *writer, guint line, QyNode node)
{
    const char *comment = qy_record_comment(writer->record, node);
    if (comment == NULL)
        return;
    const int ply = qy_record_ply(writer->record, node);
    g_autofree char *name =
        line == 0 ? g_strdup_printf("comment%d", ply) : g_strdup_printf("comment%u_%d", line, ply);
    write_field(writer->out, name, comment);
}

/* Adds the lines that branch from this one to the end of the array. */
static void write_line(const QyWriter *writer, GArray *lines, guint number)
{
    const QyRecord *record = writer->record;
    const Line line = g_array_index(lines, Line, number);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (QyNode node = line.first; node != QY_NO_NODE; node = qy_record_child(record, node)) {
        append_point(digits, qy_move_from(QY_XIANGQI, qy_record_move(record, node)));
        append_point(digits, qy_move_to(QY_XIANGQI, qy_record_move(record, node)));
        if (number > 0 && node == line.first)
            continue;
        for (Line other = {node, number};
             (other.first = qy_record_next_sibling(record, other.first)) != QY_NO_NODE;)
            g_array_append_val(lines, other);
    }
    g_autofree char *name = number == 0
                                ? g_strdup("movelist")
                                : g_strdup_printf("move_%u_%d_%u", line.parent,
                                                  qy_record_ply(record, line.first), number);
    write_field(writer->out, name, digits->str);
    for (QyNode node = line.first; node != QY_NO_NODE; node = qy_record_child(record, node))
        write_comment(writer, number, node);
}

static void write_tree(const QyWriter *writer)
{
    write_comment(writer, 0, QY_ROOT);
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    const Line main_line = {qy_record_child(writer->record, QY_ROOT), 0};
    g_array_append_val(lines, main_line);
    for (guint number = 0; number < lines->len; number++)
        write_line(writer, lines, number);
}

static const char *result_of(const QyRecord *record)
{
    static const char *const results[] = {"未知", "红胜", "黑胜", "和局"};
    return results[qy_record_result(record)];
}

void qy_dhtmlxq_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    QyPoint points[QY_SLOTS];
    if (!qy_slots_fill(writer, points))
        return;
    g_string_append(writer->out, "[DhtmlXQ]\n");
    write_field(writer->out, "ver", "www_dpxq_com");
    write_field(writer->out, "init", "500,350");
    size_t count = 0;
    const QyField *tags = qy_record_tags(record, &count);
    for (size_t i = 0; i < count; i++)
        if (qy_dhtmlxq_holds_tag(&tags[i]))
            write_field(writer->out, qy_dhtmlxq_field_of(tags[i].name), tags[i].value);
    write_field(writer->out, "result", result_of(record));
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int i = 0; i < QY_SLOTS; i++)
        append_point(digits, points[i]);
    write_field(writer->out, "binit", digits->str);
    write_tree(writer);
    g_string_append(writer->out, "[/DhtmlXQ]\n");
}

/* ---- Patching ---- */

/* Puts fields in place of the node's old ones of that kind and name, or else before the moves. */
static void set_fields(QyPatch *patch, QyNode node, QyPartKind kind, const char *name,
                       GString *fields)
{
    QY_EACH_PART(part, patch->old, node, kind)
    {
        if (name != NULL && g_ascii_strcasecmp(part->name, name) != 0)
            continue;
        if (fields->len > 0)
            qy_patch_replace(patch, part->start, part->end, g_strchomp(fields->str));
        else
            qy_patch_delete(patch, part->start, part->end);
        g_string_truncate(fields, 0);
    }
    const QyPart *moves = qy_parsed_next(patch->old, QY_ROOT, QY_PART_MOVE, NULL);
    patch->failed |= fields->len > 0 && moves == NULL;
    if (fields->len > 0 && moves != NULL)
        qy_patch_insert(patch, moves->start, fields->str);
    g_string_truncate(fields, 0);
}

static guint line_of(const QyPatch *patch, QyNode node)
{
    for (; node != QY_ROOT; node = qy_record_parent(patch->record, node)) {
        const QyPart *line = qy_parsed_next(patch->old, node, QY_PART_VARIATION, NULL);
        if (line != NULL)
            return (guint)g_ascii_strtoull(line->name, NULL, 10);
    }
    return 0;
}

static bool has_same_nodes(const QyRecord *one, const QyRecord *other)
{
    QyNode node = QY_ROOT;
    while (node != QY_NO_NODE &&
           qy_record_walk(one, QY_ROOT, node) == qy_record_walk(other, QY_ROOT, node))
        node = qy_record_walk(one, QY_ROOT, node);
    return node == QY_NO_NODE;
}

static void patch_tree(QyPatch *patch, const QyWriter *writer)
{
    const QyRecord *record = patch->record, *old = patch->old->record;
    if (patch->extent == QY_REWRITE_EDITS && has_same_nodes(record, old)) {
        for (QyNode node = QY_ROOT; node != QY_NO_NODE;
             node = qy_record_walk(record, QY_ROOT, node)) {
            if (g_strcmp0(qy_record_comment(record, node), qy_record_comment(old, node)) == 0)
                continue;
            write_comment(writer, line_of(patch, node), node);
            set_fields(patch, node, QY_PART_NOTE, NULL, writer->out);
        }
        return;
    }
    patch->drops_lines = true;
    write_tree(writer);
    set_fields(patch, QY_ROOT, QY_PART_MOVE, NULL, writer->out);
    g_autofree char *plies =
        g_strdup_printf("%d", qy_record_ply(record, qy_record_line_end(record, QY_ROOT)));
    QY_EACH_PART(part, patch->old, QY_ROOT, QY_PART_FRAME)
    {
        if (g_ascii_strcasecmp(part->name, "length") == 0)
            qy_patch_replace(patch, part->value, part->value_end, plies);
    }
}

void qy_dhtmlxq_patch(QyPatch *patch)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    g_autoptr(GPtrArray) changed = qy_patch_changed_tags(patch);
    for (guint i = 0; i < changed->len; i++) {
        const QyField tag = {changed->pdata[i], NULL};
        const char *value = qy_record_tag(patch->record, tag.name);
        if (value != NULL && qy_dhtmlxq_holds_tag(&tag))
            write_field(fields, qy_dhtmlxq_field_of(tag.name), value);
        set_fields(patch, QY_ROOT, QY_PART_TAG, tag.name, fields);
    }
    if (qy_record_result(patch->record) != qy_record_result(patch->old->record)) {
        write_field(fields, "result", result_of(patch->record));
        set_fields(patch, QY_ROOT, QY_PART_FRAME, "result", fields);
    }
    patch_tree(patch, &(QyWriter){.record = patch->record, .out = fields});
}
