/* DhtmlXQ's field names, and its writer. */
#include <string.h>

#include "formats/dhtmlxq.h"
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

void qy_dhtmlxq_write(QyWriter *writer)
{
    static const char *const results[] = {"未知", "红胜", "黑胜", "和局"};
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
    write_field(writer->out, "result", results[qy_record_result(record)]);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int i = 0; i < QY_SLOTS; i++)
        append_point(digits, points[i]);
    write_field(writer->out, "binit", digits->str);
    write_comment(writer, 0, QY_ROOT);

    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    const Line main_line = {qy_record_child(record, QY_ROOT), 0};
    g_array_append_val(lines, main_line);
    for (guint number = 0; number < lines->len; number++)
        write_line(writer, lines, number);
    g_string_append(writer->out, "[/DhtmlXQ]\n");
}
