/* Gomoku wins, proved with the engine's threat solver and put in the plainest order. */
#ifndef QIYUAN_COACH_ROWS_H
#define QIYUAN_COACH_ROWS_H

#include "coach/lines.h"

/* The points where a side would make five. Returns how many, at most two. */
int qy_five_points(const QyPosition *position, QySide side, QyPoint points[2]);

/* Any win by threats for the side to move, with its score. */
bool qy_solve_row(const QyPosition *position, uint64_t nodes, QyLine *line);

/* A win for the side to move, by the simplest shape that there is. */
bool qy_prove_row(const QyPosition *position, uint64_t nodes, QyLine *line);

/* Whether the side to move loses to threats whatever it does; nodes is the budget for each defence.
 * The line starts with the longest defence, or else with one that may hold. */
bool qy_prove_row_lost(const QyPosition *position, uint64_t nodes, QyLine *line);

/* The search stops its line where a win is plain. This plays it out, if that is quickly done. */
void qy_complete_row(const QyPosition *position, QyLine *line);

#endif
