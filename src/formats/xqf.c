/* XQStudio's format. Every version is read, and saved as it was; a new file is the plain
 * version 10. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/patch.h"
#include "formats/reader.h"
#include "formats/slots.h"

enum {
    HEADER_BYTES = 1024,
    AT_VERSION = 2,
    AT_MASK = 3,
    AT_KEY_BITS = 8,
    AT_KEY_SEEDS = 12,
    AT_PIECES = 16,
    AT_FIRST_MOVER = 50,
    AT_RESULT = 51,
    AT_KIND = 64,
    KIND_MIDDLE_GAME = 2,
    PLAIN_VERSION = 10,
    ROTATED_VERSION = 12,
    FROM_BIAS = 24,
    TO_BIAS = 32,
    STREAM_BYTES = 32
};

static const struct {
    const char *tag;
    size_t offset, size;
} fields[] = {{"Title", 80, 64},      {"Event", 208, 64},       {"Date", 272, 16},
              {"Site", 288, 16},      {"Red", 304, 16},         {"Black", 320, 16},
              {"RedTime", 400, 16},   {"TimeControl", 336, 64}, {"BlackTime", 416, 16},
              {"Annotator", 464, 16}, {"Author", 480, 16}};

/* A file and the keys that scramble it. */
typedef struct {
    const uint8_t *bytes;
    size_t size, offset;
    bool plain;
    uint8_t piece_key, from_key, to_key;
    uint32_t length_key;
    uint8_t stream[STREAM_BYTES];
} Cipher;

typedef struct {
    QyPoint from, to;
    bool has_child, has_sibling;
    bool cut_off; /* within its comment */
} Step;

static uint8_t mix(uint8_t seed, uint8_t factor)
{
    return (uint8_t)((54U * seed * seed + 221U) * factor);
}

static Cipher open_cipher(const char *data, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)data;
    Cipher cipher = {bytes, size, HEADER_BYTES, .plain = bytes[AT_VERSION] <= PLAIN_VERSION};
    if (cipher.plain)
        return cipher;
    const uint8_t *seeds = bytes + AT_KEY_SEEDS;
    cipher.piece_key = mix(seeds[1], seeds[1]);
    cipher.from_key = mix(seeds[2], cipher.piece_key);
    cipher.to_key = mix(seeds[3], cipher.from_key);
    cipher.length_key = (256U * seeds[0] + seeds[1]) % 32000 + 767;
    static const uint8_t phrase[] = "[(C) Copyright Mr. Dong Shiwei.]";
    for (int i = 0; i < STREAM_BYTES; i++)
        cipher.stream[i] =
            phrase[i] & ((seeds[i % 4] & bytes[AT_MASK]) | bytes[AT_KEY_BITS + i % 4]);
    return cipher;
}

static bool decipher(Cipher *cipher, void *out, size_t count)
{
    if (count > cipher->size - cipher->offset)
        return false;
    for (size_t i = 0; i < count; i++, cipher->offset++)
        ((uint8_t *)out)[i] = (uint8_t)(cipher->bytes[cipher->offset] -
                                        cipher->stream[cipher->offset % STREAM_BYTES]);
    return true;
}

static QyPoint point_of(int code)
{
    return (QyPoint){(uint8_t)code / 10, (uint8_t)code % 10};
}

/* False if the file ends before the move is whole. */
static bool read_step(Cipher *cipher, Step *step, GString *comment)
{
    uint8_t bytes[4];
    if (!decipher(cipher, bytes, sizeof bytes))
        return false;
    *step = (Step){.from = point_of(bytes[0] - FROM_BIAS - cipher->from_key),
                   .to = point_of(bytes[1] - TO_BIAS - cipher->to_key),
                   .has_child = (bytes[2] & (cipher->plain ? 0xF0 : 0x80)) != 0,
                   .has_sibling = (bytes[2] & (cipher->plain ? 0x0F : 0x40)) != 0};
    g_string_truncate(comment, 0);
    if (!cipher->plain && (bytes[2] & 0x20) == 0)
        return true;
    step->cut_off = !decipher(cipher, bytes, sizeof bytes);
    const size_t length = step->cut_off ? 0 : (uint32_t)(qy_read_u32(bytes) - cipher->length_key);
    step->cut_off |= length > cipher->size - cipher->offset;
    if (!step->cut_off)
        decipher(cipher, g_string_set_size(comment, length)->str, length);
    return true;
}

static size_t field_length(const char *header, size_t field)
{
    return MIN((uint8_t)header[fields[field].offset], fields[field].size - 1);
}

static QyPosition *read_position(const Cipher *cipher)
{
    const int turn = cipher->bytes[AT_VERSION] >= ROTATED_VERSION ? cipher->piece_key + 1 : 0;
    QyPoint points[QY_SLOTS];
    for (int i = 0; i < QY_SLOTS; i++)
        points[(i + turn) % QY_SLOTS] = point_of(cipher->bytes[AT_PIECES + i] - cipher->piece_key);
    QyPosition *position = qy_slots_position(points);
    qy_position_set_side(position, cipher->bytes[AT_FIRST_MOVER] == 1 ? QY_SECOND : QY_FIRST);
    return position;
}

static void read_tree(QyReader *reader, Cipher *cipher)
{
    g_autoptr(GString) raw = g_string_new(NULL);
    Step step;
    const char *start = reader->start + cipher->offset;
    for (bool root = true; read_step(cipher, &step, raw); root = false) {
        const QyNode node =
            root ? QY_ROOT : qy_reader_move_piece(reader, reader->parent, step.from, step.to);
        qy_reader_part(reader, (QyPart){.kind = QY_PART_MOVE,
                                        .node = node,
                                        .start = start,
                                        .end = reader->start + cipher->offset});
        start = reader->start + cipher->offset;
        if (raw->len > 0 && node != QY_NO_NODE) {
            g_autofree char *comment =
                qy_decode_field(raw->str, raw->len, reader->collection->encoding);
            qy_reader_comment(reader, node, comment);
        }
        if (step.cut_off) {
            reader->parent = node;
            break;
        }
        if (!qy_reader_next_in_order(reader, node, step.has_child, step.has_sibling && !root))
            return;
    }
    qy_reader_cut_off(reader, reader->parent);
}

void qy_xqf_read(QyReader *reader)
{
    const size_t size = qy_reader_left(reader, reader->start);
    if (size < HEADER_BYTES) {
        qy_reader_fail(reader, _("The file is cut off before its first move."));
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autofree char *value =
            qy_decode_field(reader->start + fields[i].offset + 1, field_length(reader->start, i),
                            reader->collection->encoding);
        if (g_str_has_suffix(value, "\xEF\xBF\xBD")) /* XQStudio cuts characters in half */
            value[strlen(value) - 3] = '\0';
        qy_reader_tag(reader, fields[i].tag, value);
    }
    Cipher cipher = open_cipher(reader->start, size);
    qy_reader_result(reader, (QyOutcome)cipher.bytes[AT_RESULT]);
    if (qy_reader_start(reader, read_position(&cipher)))
        read_tree(reader, &cipher);
}

/* ---- Writing ---- */

static GString *encoded(QyEncoder *encoder, const char *text)
{
    GString *bytes = g_string_new(NULL);
    qy_encode(encoder, text != NULL ? text : "", bytes);
    return bytes;
}

bool qy_xqf_holds_tag(const QyField *tag)
{
    g_autoptr(GString) bytes = encoded(&(QyEncoder){QY_GBK, "\r\n", false, 0}, tag->value);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        if (g_str_equal(tag->name, fields[i].tag))
            return bytes->len < fields[i].size;
    return false;
}

/* As many whole characters as fit. */
static void write_field(QyEncoder *encoder, uint8_t *field, size_t size, const char *value)
{
    memset(field, 0, size);
    for (glong length = value ? MIN(g_utf8_strlen(value, -1), (glong)size) : 0; length > 0;
         length--) {
        g_autofree char *part = g_utf8_substring(value, 0, length);
        g_autoptr(GString) bytes = encoded(encoder, part);
        if (bytes->len < size) {
            field[0] = (uint8_t)bytes->len;
            memcpy(field + 1, bytes->str, bytes->len);
            return;
        }
    }
}

static uint8_t code_of(QyPoint point, int bias)
{
    return (uint8_t)(10 * point.x + point.y + bias);
}

static void encipher(const Cipher *cipher, GString *out, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_string_append_c(
            out, (char)(((const uint8_t *)bytes)[i] + cipher->stream[out->len % STREAM_BYTES]));
}

/* The step as the file had it, and its comment's bytes if that is unchanged; otherwise NULL. */
static GString *recall_step(const QyWriter *writer, Cipher cipher, QyNode node, uint8_t step[4])
{
    const QyPatch *patch = writer->patch;
    const QyPart *part = patch != NULL && qy_patch_is_old(patch, node)
                             ? qy_parsed_next(patch->old, node, QY_PART_MOVE, NULL)
                             : NULL;
    if (part == NULL)
        return NULL;
    cipher.offset = (size_t)(part->start - patch->old->start);
    Cipher ahead = cipher;
    decipher(&ahead, step, 4);
    if (g_strcmp0(qy_record_comment(patch->old->record, node),
                  qy_record_comment(writer->record, node)) != 0)
        return NULL;
    GString *comment = g_string_new(NULL);
    read_step(&cipher, &(Step){0}, comment);
    return comment;
}

/* Sets or clears the bits, unless they already say the same. */
static void set_flag(uint8_t *flags, uint8_t bits, bool set)
{
    if (((*flags & bits) != 0) != set)
        *flags = set ? *flags | bits : *flags & (uint8_t)~bits;
}

static void write_step(QyWriter *writer, const Cipher *cipher, QyNode node)
{
    const QyRecord *record = writer->record;
    const QyMove move = qy_record_move(record, node);
    uint8_t step[4] = {FROM_BIAS, TO_BIAS, 0, 0xFF};
    if (node != QY_ROOT) {
        step[0] = code_of(qy_move_from(QY_XIANGQI, move), FROM_BIAS + cipher->from_key);
        step[1] = code_of(qy_move_to(QY_XIANGQI, move), TO_BIAS + cipher->to_key);
        step[3] = 0;
    }
    g_autoptr(GString) comment = recall_step(writer, *cipher, node, step);
    if (comment == NULL)
        comment = encoded(&writer->encoder, qy_record_comment(record, node));
    set_flag(&step[2], cipher->plain ? 0xF0 : 0x80, qy_record_child(record, node) != QY_NO_NODE);
    if (node != QY_ROOT)
        set_flag(&step[2], cipher->plain ? 0x0F : 0x40,
                 qy_record_next_sibling(record, node) != QY_NO_NODE);
    if (!cipher->plain)
        set_flag(&step[2], 0x20, comment->len > 0);
    encipher(cipher, writer->out, step, sizeof step);
    const uint32_t length = GUINT32_TO_LE((uint32_t)comment->len + cipher->length_key);
    if (cipher->plain || comment->len > 0)
        encipher(cipher, writer->out, &length, sizeof length);
    encipher(cipher, writer->out, comment->str, comment->len);
}

static bool begin_header(QyWriter *writer, uint8_t header[HEADER_BYTES])
{
    QyPoint points[QY_SLOTS];
    if (!qy_slots_fill(writer, points))
        return false;
    for (int i = 0; i < QY_SLOTS; i++)
        header[AT_PIECES + i] = points[i].x >= 0 ? code_of(points[i], 0) : 0xFF;
    header[AT_KIND] = qy_record_is_set_up(writer->record) ? KIND_MIDDLE_GAME : 0;
    if (writer->model != NULL && writer->model->length >= HEADER_BYTES)
        header[AT_KIND] = (uint8_t)writer->model->bytes[AT_KIND];
    return true;
}

void qy_xqf_write(QyWriter *writer)
{
    const QyRecord *record = writer->record;
    const QyParsed *old = writer->patch != NULL ? writer->patch->old : NULL;
    uint8_t header[HEADER_BYTES] = {'X', 'Q', PLAIN_VERSION};
    if (old != NULL)
        memcpy(header, old->start, sizeof header);
    else if (!begin_header(writer, header))
        return;
    if (old == NULL || qy_record_child(record, QY_ROOT) != qy_record_child(old->record, QY_ROOT))
        header[AT_FIRST_MOVER] = (uint8_t)qy_record_side_to_move(record, QY_ROOT);
    if (old == NULL || qy_record_result(record) != qy_record_result(old->record))
        header[AT_RESULT] = (uint8_t)qy_record_result(record);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        const char *value = qy_record_tag(record, fields[i].tag);
        if (old == NULL || g_strcmp0(value, qy_record_tag(old->record, fields[i].tag)) != 0)
            write_field(&writer->encoder, header + fields[i].offset, fields[i].size, value);
    }
    g_string_append_len(writer->out, (const char *)header, sizeof header);
    const Cipher cipher = old != NULL ? open_cipher(old->start, (size_t)(old->end - old->start))
                                      : open_cipher((const char *)header, sizeof header);
    for (QyNode node = QY_ROOT; node != QY_NO_NODE; node = qy_record_walk(record, QY_ROOT, node))
        write_step(writer, &cipher, node);
}
