#include "xiangqi/habits.h"

#include <stdlib.h>

#include "xiangqi/position.h"

enum {
    OPENING_PIECES = 11, /* chariots, horses and cannons, of 12 */
    HORSE_WORTH = 450,   /* which a level that overlooks the recapture believes it wins */
    FINISHING_LEVEL = 7,
    CENTRE = FILES / 2
};

static int advance(QySide side, int cell)
{
    return side == QY_FIRST ? rank_of(cell) : RANKS - 1 - rank_of(cell);
}

static int from_centre(int cell)
{
    return abs(file_of(cell) - CENTRE);
}

static bool trades_for_unmoved_horse(const XqBoard *board, int from, int to)
{
    const QySide other = qy_other_side(board->side);
    const int corner = to + (file_of(to) < CENTRE ? -1 : 1);
    return kind_of(board->cells[from]) == QY_CANNON && advance(other, to) == 0 &&
           from_centre(to) == CENTRE - 1 && board->cells[to] == piece_code(other, QY_HORSE) &&
           board->cells[corner] == piece_code(other, QY_CHARIOT);
}

static bool deserts_horse(const XqBoard *board, int from)
{
    const int beside = from + (file_of(from) < CENTRE ? 1 : -1);
    return kind_of(board->cells[from]) == QY_CHARIOT && advance(board->side, from) == 0 &&
           from_centre(from) == CENTRE && board->cells[beside] == piece_code(board->side, QY_HORSE);
}

static bool develops(const XqBoard *board, int from, int to)
{
    const int home = advance(board->side, from), reached = advance(board->side, to);
    switch (kind_of(board->cells[from])) {
    case QY_HORSE:
        return home == 0 && reached == 2 && from_centre(to) == 2;
    case QY_CHARIOT:
        return home == 0 && from_centre(from) == CENTRE;
    case QY_SOLDIER:
        return home == 3 && from_centre(from) == 2;
    default:
        return false;
    }
}

Score xq_habit(const XqBoard *board, QyMove move, const Level *level)
{
    const int from = move_from(move), to = move_to(move);
    if (trades_for_unmoved_horse(board, from, to))
        return -HORSE_WORTH - level->blur;
    if (major_pieces(board, QY_FIRST) + major_pieces(board, QY_SECOND) < OPENING_PIECES ||
        board->in_check || is_capture(board, move))
        return 0;
    if (kind_of(board->cells[from]) == QY_GENERAL || deserts_horse(board, from))
        return -level->blur;
    return develops(board, from, to) ? level->blur / 3 : 0;
}

int xq_least_level(const QyPosition *position)
{
    const XqBoard *board = &as_xiangqi(position)->board;
    const QySide other = qy_other_side(board->side);
    const bool is_hunting = !has_attackers(board, other) && living(board, board->side, QY_CHARIOT);
    return is_hunting ? FINISHING_LEVEL : 1;
}
