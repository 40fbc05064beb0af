/* What the lower levels know without searching, as a beginner does. */
#ifndef QIYUAN_XIANGQI_HABITS_H
#define QIYUAN_XIANGQI_HABITS_H

#include "core/search.h"
#include "xiangqi/board.h"

/* By how much a casual level likes a first move more than its search does. */
Score xq_habit(const XqBoard *board, QyMove move, const Level *level);

/* A side that has nothing left to fear is played well enough to finish the game. */
int xq_least_level(const QyPosition *position);

#endif
