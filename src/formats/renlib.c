/* RenLib's opening libraries. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/labels.h"
#include "formats/reader.h"
#include "formats/stones.h"

enum {
    SIZE = 15,
    HEADER_BYTES = 20,
    SAMPLE_BYTES = 8192,
    HAS_SIBLING = 0x80,
    NO_CHILD = 0x40,
    OLD_COMMENT = 0x20,
    MARKED = 0x10,
    HAS_COMMENT = 0x08,
    NOT_A_MOVE = 0x02,
    EXTENDED = 0x01,
    HAS_LABEL = 0x01 /* in the last byte of the extension */
};

static const char MARK[] = "mark";

typedef struct {
    const uint8_t *next, *end;
} Cursor;

typedef struct {
    uint8_t point, flags;
    Cursor comment, label;
    bool cut_off;
} Node;

static Cursor open_cursor(const char *start, const char *end)
{
    const size_t header = (uint8_t)*start == 0xFF ? MIN(HEADER_BYTES, (size_t)(end - start)) : 0;
    return (Cursor){(const uint8_t *)start + header, (const uint8_t *)end};
}

/* Text comes in pairs of bytes, up to a pair with a zero or, in the old style, a high byte. */
static Cursor take_text(Cursor *cursor, bool old_style, Node *node)
{
    Cursor text = {cursor->next, cursor->next};
    while (cursor->end - cursor->next >= 2) {
        const uint8_t *pair = cursor->next;
        cursor->next += 2;
        for (text.end = pair; text.end < cursor->next; text.end++)
            if (old_style ? *text.end >= 0x80 : *text.end == 0)
                return text;
    }
    node->cut_off = true;
    return text;
}

static bool take_node(Cursor *cursor, Node *node)
{
    if (cursor->end - cursor->next < 2)
        return false;
    *node = (Node){.point = cursor->next[0], .flags = cursor->next[1]};
    cursor->next += 2;
    bool labelled = false;
    if ((node->flags & EXTENDED) != 0) {
        if ((node->cut_off = cursor->end - cursor->next < 2))
            return true;
        labelled = (cursor->next[1] & HAS_LABEL) != 0;
        cursor->next += 2;
    }
    if ((node->flags & (HAS_COMMENT | OLD_COMMENT)) != 0)
        node->comment = take_text(cursor, (node->flags & HAS_COMMENT) == 0, node);
    if (labelled)
        node->label = take_text(cursor, false, node);
    return true;
}

void qy_renlib_list(QyListing *listing)
{
    QyCollection *file = listing->collection;
    g_autoptr(GString) sample = g_string_new(NULL);
    Cursor cursor = open_cursor(file->data, file->data + MIN(file->size, 1024 * SAMPLE_BYTES));
    for (Node node; sample->len < SAMPLE_BYTES && take_node(&cursor, &node);) {
        const Cursor texts[] = {node.comment, node.label};
        for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
            if (texts[i].next != NULL && *texts[i].next != 0)
                g_string_append_printf(sample, "%.*s ", (int)(texts[i].end - texts[i].next),
                                       (const char *)texts[i].next);
    }
    if (file->encoding == QY_ENCODING_AUTO)
        file->encoding = qy_encoding_of_fields(sample->str, sample->len);
    qy_listing_add(listing, file->data, file->data + file->size);
}

static char *decode(const QyReader *reader, Cursor text)
{
    return qy_decode_field(text.next, (size_t)(text.end - text.next), reader->collection->encoding);
}

static void keep_notes(QyReader *reader, QyNode node, const Node *stored)
{
    if (stored->comment.next != NULL) {
        g_autofree char *comment = decode(reader, stored->comment);
        const bool untitled = *comment == '\b';
        qy_reader_comment(reader, node, g_strdelimit(comment + untitled, "\b", '\n'));
    }
    if (stored->label.next != NULL) {
        g_autofree char *label = decode(reader, stored->label);
        /* A label that is on no move is kept the way SGF has it. */
        g_autofree char *placed = g_strdup_printf("%c%c:%s", 'a' + (stored->point + 15) % 16,
                                                  'a' + stored->point / 16, label);
        const bool carried = (stored->flags & NOT_A_MOVE) != 0;
        qy_reader_annotate(reader, node, carried ? "LB" : QY_MOVE_LABEL, carried ? placed : label);
    }
    if ((stored->flags & MARKED) != 0)
        qy_reader_annotate(reader, node, MARK, "1");
}

static QyMove move_of(uint8_t point)
{
    return point == 0 ? QY_MOVE_PASS
                      : qy_gomoku_move((QyPoint){point % 16 - 1, SIZE - 1 - point / 16});
}

/* A saved position just ends, whatever its flags promise, so only half a node is damage. */
void qy_renlib_read(QyReader *reader)
{
    if ((uint8_t)*reader->start == 0xFF && qy_reader_left(reader, reader->start) < HEADER_BYTES)
        qy_reader_fail(reader, _("The file is cut off before its first move."));
    if (!qy_reader_start_gomoku(reader, SIZE, QY_FREESTYLE))
        return;
    Cursor cursor = open_cursor(reader->start, reader->end);
    Node stored = {0};
    for (bool first = true; take_node(&cursor, &stored); first = false) {
        QyNode node = reader->parent;
        if ((stored.flags & NOT_A_MOVE) != 0)
            qy_reader_count(reader);
        else if (!first || stored.point != 0)
            node = qy_reader_play(reader, reader->parent, move_of(stored.point));
        keep_notes(reader, node, &stored);
        if (stored.cut_off) {
            qy_reader_cut_off(reader, node);
            return;
        }
        if (!qy_reader_next_in_order(reader, node, (stored.flags & NO_CHILD) == 0,
                                     (stored.flags & HAS_SIBLING) != 0))
            return;
    }
    if (cursor.next != cursor.end)
        qy_reader_cut_off(reader, reader->parent);
}

/* ---- Writing ---- */

bool qy_renlib_holds_annotation(const QyField *annotation)
{
    return g_str_equal(annotation->name, QY_MOVE_LABEL) || g_str_equal(annotation->name, MARK);
}

static void write_text(GString *out, const char *text)
{
    g_autofree char *encoded = qy_encode_field(text);
    g_string_append(out, encoded);
    g_string_append_len(out, "\0", strlen(encoded) % 2 == 0 ? 2 : 1);
}

static void write_point(QyWriter *writer, QyMove move, int flags)
{
    const QyPoint point = qy_move_to(QY_GOMOKU, move);
    if (point.x >= SIZE || point.y >= SIZE)
        writer->refusal = _("it has stones outside a board of 15 lines");
    g_string_append_c(writer->out,
                      (char)(point.x < 0 ? 0 : 16 * (SIZE - 1 - point.y) + point.x + 1));
    g_string_append_c(writer->out, (char)flags);
}

static void write_node(QyWriter *writer, QyNode node, QyMove move)
{
    const QyRecord *record = writer->record;
    const char *comment = qy_record_comment(record, node);
    const char *label = qy_record_annotation(record, node, QY_MOVE_LABEL);
    write_point(writer, move,
                (qy_record_next_sibling(record, node) != QY_NO_NODE ? HAS_SIBLING : 0) |
                    (qy_record_child(record, node) == QY_NO_NODE ? NO_CHILD : 0) |
                    (qy_record_annotation(record, node, MARK) != NULL ? MARKED : 0) |
                    (comment != NULL ? HAS_COMMENT : 0) | (label != NULL ? EXTENDED : 0));
    if (label != NULL)
        g_string_append_len(writer->out, "\0\1", 2);
    if (comment != NULL) {
        /* The first line becomes the title. */
        g_autofree char *text = g_strconcat(*comment == '\n' ? "\b" : "", comment, NULL);
        if (*comment != '\n' && strchr(text, '\n') != NULL)
            *strchr(text, '\n') = '\b';
        write_text(writer->out, text);
    }
    if (label != NULL)
        write_text(writer->out, label);
}

void qy_renlib_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    g_string_append(writer->out, "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF");
    g_autoptr(GArray) set_up = qy_stones_of_set_up(record);
    QyMove move = QY_MOVE_NONE; /* the root */
    for (guint i = 0; i < set_up->len; i++) {
        write_point(writer, move, 0);
        move = g_array_index(set_up, QyMove, i);
    }
    write_node(writer, QY_ROOT, move);
    for (QyNode node = QY_ROOT; (node = qy_record_walk(record, QY_ROOT, node)) != QY_NO_NODE;)
        write_node(writer, node, qy_record_move(record, node));
}
