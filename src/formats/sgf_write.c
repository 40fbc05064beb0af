/* Writes SGF. */
#include <string.h>

#include "formats/sgf.h"

enum { MOVES_PER_LINE = 10 };

static void append_escaped(GString *out, const char *text)
{
    for (; *text != '\0'; text++) {
        /* At the start of a line it could be taken for the next game after a lost bracket. */
        const bool opens_line = *text == '(' && out->str[out->len - 1] == '\n';
        if (*text == ']' || *text == '\\' || *text == '\b' || opens_line)
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
}

static void write_property(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, "%s[", name);
    append_escaped(out, value);
    g_string_append_c(out, ']');
}

/* All of a node's pairs go in one property, as SGF does not let a property repeat. */
static void add_pair(GString *pairs, const char *property, const QyField *field)
{
    g_autofree char *pair = g_strconcat(field->name, ":", field->value, NULL);
    write_property(pairs, pairs->len == 0 ? property : "", pair);
}

static void write_point(GString *out, QyPoint point, int size)
{
    g_string_append_printf(out, "[%c%c]", 'a' + point.x, 'a' + size - 1 - point.y);
}

static bool is_foreign_property(const char *name)
{
    const size_t length = strspn(name, G_CSET_A_2_Z);
    return name[length] == '\0' && length < QY_SGF_NAME_SIZE && !qy_sgf_is_understood(name);
}

static void write_notes(GString *out, const QyRecord *record, QyNode node)
{
    if (qy_record_comment(record, node) != NULL)
        write_property(out, "C", qy_record_comment(record, node));
    size_t count = 0;
    const QyField *annotations = qy_record_annotations(record, node, &count);
    if (count == 0)
        return;
    g_autoptr(GString) pairs = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        if (!is_foreign_property(annotations[i].name)) {
            add_pair(pairs, QY_SGF_ANNOTATION, &annotations[i]);
            continue;
        }
        g_autoptr(GString) values = g_string_new(NULL);
        write_property(values, annotations[i].name, annotations[i].value);
        g_string_replace(values, QY_SGF_SEPARATOR, "][", 0);
        g_string_append(out, values->str);
    }
    g_string_append(out, pairs->str);
}

static void write_details(GString *out, const QyRecord *record)
{
    const QyRule rule = qy_position_rule(qy_record_start(record));
    const char *rule_text = qy_sgf_rule_text(rule);
    const QyOutcome result = qy_record_result(record);
    const char *result_text = result != QY_UNDECIDED ? qy_sgf_result_text(result) : NULL;

    g_autoptr(GString) pairs = g_string_new(NULL);
    size_t count = 0;
    const QyField *tags = qy_record_tags(record, &count);
    for (const QyField *tag = tags; count > 0; tag++, count--) {
        if (g_str_equal(tag->name, QY_SGF_RULE_TAG) && qy_sgf_rule_of(tag->value) == rule)
            rule_text = tag->value;
        else if (g_str_equal(tag->name, QY_SGF_RESULT_TAG) &&
                 qy_sgf_result_of(tag->value) == result)
            result_text = tag->value;
        else if (qy_sgf_property_of(tag->name) != NULL)
            write_property(out, qy_sgf_property_of(tag->name), tag->value);
        else
            add_pair(pairs, QY_SGF_TAG, tag);
    }
    write_property(out, "RU", rule_text);
    if (result_text != NULL)
        write_property(out, "RE", result_text);
    g_string_append(out, pairs->str);
}

static void write_set_up(GString *out, const QyPosition *start)
{
    const int size = qy_position_width(start);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
        const char *property = side == QY_FIRST ? "AB" : "AW";
        for (int i = 0; i < size * size; i++) {
            const QyPoint point = {i % size, i / size};
            const QyPiece stone = qy_position_piece(start, point);
            if (stone.kind == QY_EMPTY || stone.side != side)
                continue;
            write_point(g_string_append(out, property), point, size);
            property = "";
        }
    }
    write_property(out, "PL", qy_position_side(start) == QY_FIRST ? "B" : "W");
}

static bool has_siblings(const QyRecord *record, QyNode node)
{
    return qy_record_next_sibling(record, node) != QY_NO_NODE ||
           qy_record_previous_sibling(record, node) != QY_NO_NODE;
}

static void write_node(GString *out, const QyRecord *record, QyNode node, bool bracketed)
{
    const int size = qy_position_width(qy_record_start(record));
    const QyMove move = qy_record_move(record, node);
    if (bracketed)
        g_string_append(out, "\n(");
    else if (qy_record_ply(record, node) % MOVES_PER_LINE == 1)
        g_string_append_c(out, '\n');
    g_string_append(out, qy_record_side_to_move(record, node) == QY_FIRST ? ";W" : ";B");
    if (move == QY_MOVE_PASS)
        g_string_append(out, "[]");
    else
        write_point(out, qy_move_to(QY_GOMOKU, move), size);
    write_notes(out, record, node);
}

void qy_sgf_write_properties(GString *out, const QyRecord *record, QyNode node)
{
    if (node == QY_ROOT)
        write_details(out, record);
    write_notes(out, record, node);
}

void qy_sgf_write_line(GString *out, const QyRecord *record, QyNode parent)
{
    for (QyNode node = qy_record_child(record, parent); node != QY_NO_NODE;) {
        write_node(out, record, node, has_siblings(record, node));
        const QyNode next = qy_record_walk(record, parent, node);
        const QyNode fork = next != QY_NO_NODE ? qy_record_parent(record, next) : parent;
        for (; node != fork; node = qy_record_parent(record, node))
            if (has_siblings(record, node))
                g_string_append_c(out, ')');
        node = next;
    }
}

void qy_sgf_write_variation(GString *out, const QyRecord *record, QyNode node)
{
    write_node(out, record, node, true);
    qy_sgf_write_line(out, record, node);
    g_string_append_c(out, ')');
}

void qy_sgf_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    const char *encoding = writer->encoder.encoding;
    g_autofree char *charset =
        qy_encoding_title(qy_encoding_is_wide(encoding) ? QY_UTF8 : encoding);
    g_string_append_printf(writer->out, "(;GM[4]FF[4]CA[%s]AP[Qiyuan:%s]SZ[%d]", charset,
                           QY_VERSION, qy_position_width(qy_record_start(record)));
    write_details(writer->out, record);
    if (qy_record_is_set_up(record))
        write_set_up(writer->out, qy_record_start(record));
    write_notes(writer->out, record, QY_ROOT);
    qy_sgf_write_line(writer->out, record, QY_ROOT);
    g_string_append(writer->out, ")\n");
}
