/* Endings in which one attacker hunts a general that has only advisors and elephants left. Their
 * wins are long and hang on single tempi, which a search misses, but they have few enough positions
 * to be solved backwards from the mates while the engine thinks. */
#ifndef QIYUAN_XIANGQI_ENDING_H
#define QIYUAN_XIANGQI_ENDING_H

#include "xiangqi/board.h"

enum { NO_MATE = -1 };

typedef struct XqEnding XqEnding;

/* Unsolved as yet. NULL if the board holds no such ending, or too large a one. */
XqEnding *xq_ending_new(const XqBoard *board);
void xq_ending_free(XqEnding *ending);

/* Whether the board has the ending's pieces, less any of the hunted side's guards. */
bool xq_ending_covers(const XqEnding *ending, const XqBoard *board);

/* Works on for that many positions. True once all are solved. */
bool xq_ending_solve(XqEnding *ending, int positions);
bool xq_ending_is_solved(const XqEnding *ending);

/* Plies until the hunter wins, the move limit aside, or NO_MATE; odd when the hunter is to move. */
int xq_ending_plies_to_mate(const XqEnding *ending, const XqBoard *board);

/* The quickest win against the longest defence, from a position that has one. False if the move
 * limit cuts it short. */
bool xq_ending_line(const XqEnding *ending, const XqBoard *board, QyLine *line);

#endif
