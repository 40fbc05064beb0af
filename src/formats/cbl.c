/* CCBridge's libraries: a directory of CBR records, or in old files one packed stream. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/reader.h"
#include "formats/slots.h"

enum {
    AT_CAPACITY = 60,
    AT_DIRECTORY = 66624,
    ENTRY_BYTES = 276,
    BLOCK_BYTES = 4096,
    STATE_LIVE = 7,
    AT_UNPACKED_SIZE = 16,
    AT_STREAM = 20,
    DATE_BYTES = 19,
    MOVE_BYTES = 6
};

static bool is_directory(const QyListing *listing)
{
    return strncmp(listing->data, "CCBridgeLibrary", strlen("CCBridgeLibrary")) == 0;
}

/* A game that is cut off or missing is listed all the same, so that it can say so. */
static void list_directory(QyListing *listing)
{
    const uint8_t *bytes = (const uint8_t *)listing->data;
    listing->collection->encoding = QY_UTF16LE;
    if (listing->size < AT_DIRECTORY)
        return;
    const uint64_t capacity = qy_read_u32(bytes + AT_CAPACITY);
    uint64_t offset = AT_DIRECTORY + ENTRY_BYTES * capacity;
    for (uint64_t i = 0; i < MIN(capacity, (listing->size - AT_DIRECTORY) / ENTRY_BYTES); i++) {
        const uint8_t *entry = bytes + AT_DIRECTORY + ENTRY_BYTES * i;
        const uint64_t room = (uint64_t)BLOCK_BYTES * qy_read_u32(entry + 8);
        const uint64_t end = offset + MIN(qy_read_u32(entry + 12), room);
        if (qy_read_u32(entry) == STATE_LIVE &&
            !qy_listing_add(listing, listing->data + MIN(offset, listing->size),
                            listing->data + MIN(end, listing->size)))
            return;
        offset = MIN(offset + room, listing->size);
    }
}

/* ---- The old layout ---- */

typedef struct {
    const uint8_t *next;
    size_t left;
} Cursor;

/* NULL if there are not that many bytes, and from then on. */
static const uint8_t *take(Cursor *cursor, size_t count)
{
    const uint8_t *bytes = count <= cursor->left ? cursor->next : NULL;
    *cursor = bytes != NULL ? (Cursor){bytes + count, cursor->left - count} : (Cursor){0};
    return bytes;
}

static uint32_t take_u32(Cursor *cursor)
{
    const uint8_t *bytes = take(cursor, 4);
    return bytes != NULL ? qy_read_u32(bytes) : 0;
}

static char *take_string(Cursor *cursor, const char *encoding)
{
    const uint32_t length = take_u32(cursor);
    const uint8_t *bytes = take(cursor, length);
    return qy_decode_field(bytes, bytes != NULL ? length : 0, encoding);
}

/* Replaces the data with as much of it as unpacks. */
static bool unpack(QyListing *listing)
{
    if (listing->size <= AT_STREAM)
        return false;
    const size_t announced = qy_read_u32((const uint8_t *)listing->data + AT_UNPACKED_SIZE);
    if (announced > QY_MAX_FILE_BYTES) {
        qy_set_size_error(&listing->error);
        return false;
    }
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    GString *unpacked = g_string_new(NULL);
    GConverterResult result = G_CONVERTER_CONVERTED;
    for (size_t used = AT_STREAM; result == G_CONVERTER_CONVERTED && unpacked->len < announced;) {
        char buffer[BLOCK_BYTES];
        gsize read = 0;
        gsize written = 0;
        result =
            g_converter_convert(G_CONVERTER(zlib), listing->data + used, listing->size - used,
                                buffer, sizeof buffer, G_CONVERTER_NO_FLAGS, &read, &written, NULL);
        used += read;
        g_string_append_len(unpacked, buffer, (gssize)written);
    }
    qy_listing_unpack(listing, unpacked);
    return true;
}

static void list_packed(QyListing *listing)
{
    if (!unpack(listing))
        return;
    if (listing->collection->encoding == NULL)
        listing->collection->encoding = QY_GBK;
    Cursor cursor = {(const uint8_t *)listing->data, listing->size};
    for (int i = 0; i < 5; i++)
        take(&cursor, take_u32(&cursor));
    take(&cursor, 2 * DATE_BYTES);
    const uint32_t games = take_u32(&cursor);
    take(&cursor, take_u32(&cursor));
    for (uint32_t i = 0; i < games && cursor.left > 4; i++) {
        const size_t size = CLAMP(qy_read_u32(cursor.next), 4, cursor.left);
        const char *game = (const char *)take(&cursor, size);
        if (!qy_listing_add(listing, game + 4, game + size))
            return;
    }
}

static void take_comment(QyReader *reader, QyNode node, const char *text)
{
    g_autoptr(GString) lines = g_string_new(text);
    g_string_replace(lines, "||", "\n", 0);
    qy_reader_comment(reader, node, lines->str);
}

static QyPoint point_of(int square)
{
    return (QyPoint){square / 16, QY_TOP_RANK - square % 16};
}

static void read_packed_moves(QyReader *reader, Cursor moves)
{
    const size_t announced = take_u32(&moves);
    Cursor comments = moves;
    take(&comments, MIN(announced, moves.left) * MOVE_BYTES);
    GArray *line = reader->forks; /* the latest node of each ply */
    QyNode node = QY_ROOT;
    g_array_append_val(line, node);
    for (size_t i = 0; i < announced && qy_reader_going(reader); i++) {
        const uint8_t *move = take(&moves, MOVE_BYTES);
        const guint ply = move != NULL ? move[0] + 256U * move[1] : 0;
        if (ply == 0 || ply > line->len) {
            qy_reader_cut_off(reader, node);
            return;
        }
        node = qy_reader_move_piece(reader, g_array_index(line, QyNode, ply - 1), point_of(move[2]),
                                    point_of(move[3]));
        g_array_append_val(g_array_set_size(line, ply), node);

        const uint8_t *end = comments.left > 0 ? memchr(comments.next, '\n', comments.left) : NULL;
        const size_t length = end != NULL ? (size_t)(end - comments.next) + 1 : comments.left;
        g_autofree char *comment =
            qy_decode_field(take(&comments, length), length, reader->collection->encoding);
        take_comment(reader, node, g_strchomp(comment));
    }
}

static void read_packed(QyReader *reader)
{
    static const char *const leading[] = {"Title", NULL, NULL, NULL, NULL, "Red", "Black"};
    static const char *const trailing[] = {"Annotator", NULL, NULL, NULL};
    const char *encoding = reader->collection->encoding;
    Cursor cursor = {(const uint8_t *)reader->start, qy_reader_left(reader, reader->start)};
    const uint8_t *pieces = take(&cursor, QY_SLOTS + 3 * 4);
    for (size_t i = 0; i < G_N_ELEMENTS(leading) + G_N_ELEMENTS(trailing); i++) {
        if (i == G_N_ELEMENTS(leading))
            qy_reader_result(reader, (QyOutcome)take_u32(&cursor));
        const char *tag =
            i < G_N_ELEMENTS(leading) ? leading[i] : trailing[i - G_N_ELEMENTS(leading)];
        g_autofree char *value = take_string(&cursor, encoding);
        if (tag != NULL)
            qy_reader_tag(reader, tag, value);
    }
    g_autofree char *comment = take_string(&cursor, encoding);
    const uint8_t *first_mover = take(&cursor, 1 + 2 * DATE_BYTES);
    if (first_mover == NULL) {
        qy_reader_fail(reader, _("The file is cut off before its first move."));
        return;
    }
    QyPoint points[QY_SLOTS];
    for (int i = 0; i < QY_SLOTS; i++)
        points[i] = (QyPoint){pieces[i] / 16 - 1, QY_TOP_RANK + 1 - pieces[i] % 16};
    if (!qy_reader_start(reader, qy_slots_position(points)))
        return;
    qy_reader_set_first_mover(reader, *first_mover == 0 ? QY_SECOND : QY_FIRST);
    take_comment(reader, QY_ROOT, comment);
    read_packed_moves(reader, cursor);
}

void qy_cbl_list(QyListing *listing)
{
    (is_directory(listing) ? list_directory : list_packed)(listing);
}

void qy_cbl_read(QyReader *reader)
{
    (reader->collection->packed ? read_packed : qy_cbr_read)(reader);
}
