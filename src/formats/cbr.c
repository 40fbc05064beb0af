/* CCBridge's single records. */
#include <glib/gi18n.h>

#include "formats/reader.h"
#include "formats/slots.h"

enum {
    AT_VERSION = 19,
    SQUARES_IN_BLOCK = 8,
    BLOCK_BYTES = 102,
    FILES = 9,
    POINTS = 90,
    NO_CHILD = 1,
    HAS_SIBLING = 2,
    HAS_COMMENT = 4
};

/* Offsets are for versions 1 and 2. */
static const struct {
    const char *tag;
    size_t offsets[2], size;
} fields[] = {
    {"Title", {52, 180}, 128},     {"Event", {564, 692}, 64},   {"Round", {628, 756}, 64},
    {"Date", {756, 884}, 64},      {"Site", {820, 948}, 64},    {"Red", {948, 1076}, 64},
    {"RedTeam", {1012, 1140}, 64}, {"Black", {1172, 1300}, 64}, {"BlackTeam", {1236, 1364}, 64}};
static const size_t result_offsets[2] = {1820, 2076};
static const size_t block_offsets[2] = {1856, 2112};

static QyPosition *read_position(const uint8_t *block)
{
    static const QyKind kinds[16] = {QY_EMPTY,   QY_CHARIOT, QY_HORSE,  QY_ELEPHANT,
                                     QY_ADVISOR, QY_GENERAL, QY_CANNON, QY_SOLDIER};
    QyPosition *position = qy_position_new_fen("9/9/9/9/9/9/9/9/9/9 w", NULL);
    for (int i = 0; i < POINTS; i++) {
        const uint8_t square = block[SQUARES_IN_BLOCK + i];
        if (square != 0)
            qy_position_put(position, (QyPoint){i % FILES, QY_TOP_RANK - i / FILES},
                            (QyPiece){kinds[square % 16], square / 16 == 1 ? QY_FIRST : QY_SECOND});
    }
    qy_position_set_side(position, block[0] == 2 ? QY_SECOND : QY_FIRST);
    return position;
}

static QyPoint point_of(uint8_t square, bool newer)
{
    return newer ? (QyPoint){square % FILES, QY_TOP_RANK - square / FILES}
                 : (QyPoint){square / 16, QY_TOP_RANK - square % 16};
}

static void read_tree(QyReader *reader, const uint8_t *p, bool newer)
{
    for (bool root = true; qy_reader_left(reader, p) >= 4; root = false) {
        const uint8_t flags = p[0];
        const QyNode node =
            root ? QY_ROOT
                 : qy_reader_move_piece(reader, reader->parent, point_of(p[2], newer),
                                        point_of(p[3], newer));
        p += 4;
        if ((flags & HAS_COMMENT) != 0) {
            if (qy_reader_left(reader, p) < 4 || qy_reader_left(reader, p) - 4 < qy_read_u32(p)) {
                reader->parent = node;
                break;
            }
            g_autofree char *comment = qy_decode_field(p + 4, qy_read_u32(p), QY_UTF16LE);
            qy_reader_comment(reader, node, comment);
            p += 4 + (size_t)qy_read_u32(p);
        }
        if (!qy_reader_next_in_order(reader, node, (flags & NO_CHILD) == 0,
                                     (flags & HAS_SIBLING) != 0 && !root))
            return;
    }
    qy_reader_cut_off(reader, reader->parent);
}

void qy_cbr_read(QyReader *reader)
{
    const uint8_t *bytes = (const uint8_t *)reader->start;
    const size_t size = qy_reader_left(reader, bytes);
    const bool newer = size > AT_VERSION && bytes[AT_VERSION] >= 2;
    if (size < block_offsets[newer] + BLOCK_BYTES) {
        qy_reader_fail(reader, _("The file is cut off before its first move."));
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autofree char *value =
            qy_decode_field(bytes + fields[i].offsets[newer], fields[i].size, QY_UTF16LE);
        qy_reader_tag(reader, fields[i].tag, value);
    }
    qy_reader_result(reader, (QyOutcome)bytes[result_offsets[newer]]);
    const uint8_t *block = bytes + block_offsets[newer];
    if (reader->purpose != QY_READER_LISTS && qy_reader_start(reader, read_position(block)))
        read_tree(reader, block + BLOCK_BYTES, newer);
}
