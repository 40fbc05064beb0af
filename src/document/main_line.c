#include "document/main_line.h"

#include "document/document_private.h"

static void put_back(const GArray *waiting, QyRecord *record)
{
    for (guint i = 0; i < waiting->len; i++)
        qy_record_reattach(record, g_array_index(waiting, QyNode, i), G_MAXINT);
}

/* What follows the new end waits. */
static QyNode end_at(QyDocument *document, QyNode end)
{
    QyRecord *record = document->record;
    g_array_set_size(document->taken_back, 0);
    for (QyNode node; (node = qy_record_child(record, end)) != QY_NO_NODE;) {
        qy_record_detach(record, node);
        g_array_append_val(document->taken_back, node);
    }
    return end;
}

QyNode qy_document_play(QyDocument *document, QyNode end, QyMove move)
{
    put_back(document->taken_back, document->record);
    const QyNode node = qy_record_add(document->record, end, move);
    qy_record_promote(document->record, node);
    return end_at(document, node);
}

QyNode qy_document_take_back(QyDocument *document, QyNode end)
{
    put_back(document->taken_back, document->record);
    return end_at(document, qy_record_parent(document->record, end));
}

void qy_document_set_cursor(QyDocument *document, QyNode node)
{
    qy_document_place_cursor(document, node);
    document->news &= ~(unsigned)QY_DOCUMENT_CURSOR_MOVED;
}

QyRecord *qy_document_snapshot(QyDocument *document)
{
    QyRecord *copy = qy_record_copy(document->record);
    const GArray *waiting = document->taken_back;
    const QyNode end = qy_record_line_end(copy, QY_ROOT);
    if (end == QY_ROOT || waiting->len == 0) {
        put_back(waiting, copy);
        return copy;
    }
    const QyNode twin =
        qy_record_append(copy, qy_record_parent(copy, end), qy_record_move(copy, end));
    for (guint i = 0; i < waiting->len; i++)
        qy_record_graft(copy, g_array_index(waiting, QyNode, i), twin);
    return copy;
}
