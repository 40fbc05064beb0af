/* POS: a count, and a byte for each move. */
#include "formats/reader.h"

enum { SIZE = 15 };

void qy_pos_read(QyReader *reader)
{
    if (!qy_reader_start_gomoku(reader, SIZE, QY_FREESTYLE))
        return;
    const uint8_t *bytes = (const uint8_t *)reader->start;
    const size_t size = qy_reader_left(reader, bytes);
    QyNode node = QY_ROOT;
    for (size_t i = 1; i < size; i++) {
        const QyPoint point = {bytes[i] % SIZE, SIZE - 1 - bytes[i] / SIZE};
        node = qy_reader_play(reader, node, point.y >= 0 ? qy_gomoku_move(point) : QY_MOVE_PASS);
    }
    if (size <= bytes[0])
        qy_reader_cut_off(reader, node);
}
