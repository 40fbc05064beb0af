#include "record/compare.h"

typedef bool (*NodeTest)(const QyRecord *one, QyNode node, const QyRecord *other,
                         QyNode other_node);

static bool same_start(const QyRecord *one, const QyRecord *other)
{
    const QyPosition *a = qy_record_start(one), *b = qy_record_start(other);
    return qy_position_game(a) == qy_position_game(b) && qy_position_key(a) == qy_position_key(b) &&
           qy_position_width(a) == qy_position_width(b);
}

static bool same_tree(const QyRecord *one, const QyRecord *other, NodeTest test)
{
    QyNode a = QY_ROOT, b = QY_ROOT;
    for (; a != QY_NO_NODE && b != QY_NO_NODE;
         a = qy_record_walk(one, QY_ROOT, a), b = qy_record_walk(other, QY_ROOT, b))
        if (qy_record_move(one, a) != qy_record_move(other, b) ||
            qy_record_ply(one, a) != qy_record_ply(other, b) ||
            (test != NULL && !test(one, a, other, b)))
            return false;
    return a == b && same_start(one, other);
}

bool qy_record_same_moves(const QyRecord *one, const QyRecord *other)
{
    return same_tree(one, other, NULL);
}

static bool same_comment(const QyRecord *one, QyNode node, const QyRecord *other, QyNode other_node)
{
    return g_strcmp0(qy_record_comment(one, node), qy_record_comment(other, other_node)) == 0;
}

bool qy_record_same_comments(const QyRecord *one, const QyRecord *other)
{
    return same_tree(one, other, same_comment);
}

bool qy_record_same_annotations(const QyRecord *one, QyNode node, const QyRecord *other,
                                QyNode other_node)
{
    size_t count = 0, other_count = 0;
    const QyField *fields = qy_record_annotations(one, node, &count);
    qy_record_annotations(other, other_node, &other_count);
    for (size_t i = 0; i < count; i++)
        if (g_strcmp0(fields[i].value, qy_record_annotation(other, other_node, fields[i].name)) !=
            0)
            return false;
    return count == other_count;
}

bool qy_record_same_notes(const QyRecord *one, QyNode node, const QyRecord *other,
                          QyNode other_node)
{
    return same_comment(one, node, other, other_node) &&
           qy_record_same_annotations(one, node, other, other_node);
}

static bool has_tags_of(const QyRecord *whole, const QyRecord *part)
{
    size_t count = 0;
    const QyField *tags = qy_record_tags(part, &count);
    for (size_t i = 0; i < count; i++)
        if (*tags[i].value != '\0' &&
            g_strcmp0(tags[i].value, qy_record_tag(whole, tags[i].name)) != 0)
            return false;
    return true;
}

static QyRule rule_of(const QyRecord *record)
{
    return qy_position_rule(qy_record_start(record));
}

bool qy_record_equal(const QyRecord *one, const QyRecord *other)
{
    return qy_record_result(one) == qy_record_result(other) && rule_of(one) == rule_of(other) &&
           has_tags_of(one, other) && has_tags_of(other, one) &&
           same_tree(one, other, qy_record_same_notes);
}

static bool has_notes_of(const QyRecord *whole, QyNode node, const QyRecord *part, QyNode part_node)
{
    size_t count = 0;
    const QyField *fields = qy_record_annotations(part, part_node, &count);
    for (size_t i = 0; i < count; i++)
        if (qy_record_annotation(whole, node, fields[i].name) == NULL)
            return false;
    const char *comment = qy_record_comment(part, part_node);
    return comment == NULL || g_strcmp0(comment, qy_record_comment(whole, node)) == 0;
}

/* The child that answers to the part's node: files may hold equal siblings. */
static QyNode counterpart(const QyRecord *whole, QyNode parent, const QyRecord *part, QyNode node)
{
    const QyMove move = qy_record_move(part, node);
    int namesakes = 0;
    while ((node = qy_record_previous_sibling(part, node)) != QY_NO_NODE)
        namesakes += qy_record_move(part, node) == move;
    QyNode child = qy_record_child(whole, parent);
    while (child != QY_NO_NODE && (qy_record_move(whole, child) != move || namesakes-- > 0))
        child = qy_record_next_sibling(whole, child);
    return child;
}

bool qy_record_contains(const QyRecord *whole, const QyRecord *part)
{
    QyNode match = QY_ROOT;
    for (QyNode node = QY_ROOT; node != QY_NO_NODE; node = qy_record_walk(part, QY_ROOT, node)) {
        while (match != QY_ROOT && qy_record_ply(whole, match) >= qy_record_ply(part, node))
            match = qy_record_parent(whole, match);
        if (node != QY_ROOT)
            match = counterpart(whole, match, part, node);
        if (match == QY_NO_NODE || !has_notes_of(whole, match, part, node))
            return false;
    }
    const QyOutcome result = qy_record_result(part);
    return same_start(whole, part) && has_tags_of(whole, part) &&
           (result == QY_UNDECIDED || result == qy_record_result(whole));
}
