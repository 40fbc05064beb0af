#include "formats/stones.h"

/* The side's next stone from that index on, or a pass when it has no more. */
static QyMove next_stone(const QyPosition *start, QySide side, int *index)
{
    const int size = qy_position_width(start);
    while (*index < size * size) {
        const QyPoint point = {*index % size, *index / size};
        const QyPiece stone = qy_position_piece(start, point);
        ++*index;
        if (stone.kind != QY_EMPTY && stone.side == side)
            return qy_gomoku_move(point);
    }
    return QY_MOVE_PASS;
}

GArray *qy_stones_of_set_up(const QyRecord *record)
{
    const QyPosition *start = qy_record_start(record);
    GArray *moves = g_array_new(false, false, sizeof(QyMove));
    int indexes[2] = {0};
    guint needed = 0;
    while (moves->len < needed + 2) {
        const QySide side = moves->len % 2 == 0 ? QY_FIRST : QY_SECOND;
        const QyMove move = next_stone(start, side, &indexes[side]);
        g_array_append_val(moves, move);
        if (move != QY_MOVE_PASS)
            needed = moves->len;
    }
    return g_array_set_size(moves, needed + (needed % 2 != qy_position_side(start)));
}

GArray *qy_stones_of_game(const QyRecord *record)
{
    GArray *moves = qy_stones_of_set_up(record);
    for (QyNode node = QY_ROOT; (node = qy_record_child(record, node)) != QY_NO_NODE;) {
        const QyMove move = qy_record_move(record, node);
        g_array_append_val(moves, move);
    }
    return moves;
}
