#include "coach/xiangqi_board.h"

QyPoint qy_general_point(const QyPosition *position, QySide side)
{
    for (int y = 0; y < QY_XIANGQI_RANKS; y++)
        for (int x = 0; x < QY_XIANGQI_FILES; x++) {
            const QyPiece piece = qy_position_piece(position, (QyPoint){x, y});
            if (piece.kind == QY_GENERAL && piece.side == side)
                return (QyPoint){x, y};
        }
    return (QyPoint){-1, -1};
}

bool qy_bears_on(const QyPosition *position, QyPoint from, QyPoint target)
{
    QyPoint attackers[QY_MAX_ATTACKERS];
    const int count =
        qy_xiangqi_attackers(position, target, qy_position_piece(position, from).side, attackers);
    for (int i = 0; i < count; i++)
        if (qy_points_equal(attackers[i], from))
            return true;
    return false;
}

int qy_pieces_between(const QyPosition *position, QyPoint from, QyPoint to, QyPoint *screen)
{
    if ((from.x == to.x) == (from.y == to.y))
        return -1;
    const int dx = CLAMP(to.x - from.x, -1, 1), dy = CLAMP(to.y - from.y, -1, 1);
    int count = 0;
    for (QyPoint at = {from.x + dx, from.y + dy}; !qy_points_equal(at, to); at.x += dx, at.y += dy)
        if (qy_position_piece(position, at).kind != QY_EMPTY) {
            *screen = at;
            count++;
        }
    return count;
}
