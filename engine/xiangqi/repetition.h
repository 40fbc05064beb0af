/* The WXF rules on repetition, for the referee and the search alike. History is given as the
 * steps that led to the board: count of them, the latest last. */
#ifndef QIYUAN_XIANGQI_REPETITION_H
#define QIYUAN_XIANGQI_REPETITION_H

#include "xiangqi/board.h"

/* How many plies ago the board last stood so, looking further back than after plies; or 0. */
int xq_earlier_occurrence(const XqBoard *board, const XqStep *steps, int count, int after);

/* Judges the last plies, which lead from the board's position back to it. */
QyRuling xq_judge_cycle(const XqBoard *board, const XqStep *steps, int count, int plies);

#endif
