/* Questions about a xiangqi board that tactics and mating patterns share. */
#ifndef QIYUAN_COACH_XIANGQI_BOARD_H
#define QIYUAN_COACH_XIANGQI_BOARD_H

#include "coach/claim.h"

enum { QY_XIANGQI_FILES = 9, QY_XIANGQI_RANKS = 10, QY_MAX_ATTACKERS = 16 };

static inline QyPlaced qy_placed_at(const QyPosition *position, QyPoint point)
{
    return (QyPlaced){qy_position_piece(position, point), point};
}

QyPoint qy_general_point(const QyPosition *position, QySide side);

/* Whether the piece on from bears on target. */
bool qy_bears_on(const QyPosition *position, QyPoint from, QyPoint target);

/* How many pieces stand between two points of a rank or file, or -1 if they share none. The last
 * of them goes to *screen. */
int qy_pieces_between(const QyPosition *position, QyPoint from, QyPoint to, QyPoint *screen);

#endif
