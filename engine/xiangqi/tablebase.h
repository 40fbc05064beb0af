/* Endings in which one or two attackers hunt a general that has only advisors and elephants left.
 * Their wins are long and hang on single tempi, which a search misses, but they have few enough
 * positions for a tablebase to be built while the engine thinks, by retrograde analysis from the
 * mates. */
#ifndef QIYUAN_XIANGQI_TABLEBASE_H
#define QIYUAN_XIANGQI_TABLEBASE_H

#include "xiangqi/board.h"

enum { NO_MATE = -1 };

typedef struct XqTablebase XqTablebase;

/* Unsolved as yet. NULL if the board holds no such ending, or one of more positions than the most.
 * Each takes a byte with either side to move. */
XqTablebase *xq_tablebase_new(const XqBoard *board, int most_positions);
void xq_tablebase_free(XqTablebase *table);

/* Whether the board has the ending's pieces, less any that can be captured. */
bool xq_tablebase_covers(const XqTablebase *table, const XqBoard *board);

/* Works on for that many positions. True once all are solved. */
bool xq_tablebase_solve(XqTablebase *table, int positions);
bool xq_tablebase_is_solved(const XqTablebase *table);

/* Plies until the hunter wins, the move limit aside, or NO_MATE; odd when the hunter is to move. */
int xq_tablebase_plies_to_mate(const XqTablebase *table, const XqBoard *board);

/* The quickest win against the longest defence, from a position that has one. False if the move
 * limit cuts it short. */
bool xq_tablebase_line(const XqTablebase *table, const XqBoard *board, QyLine *line);

#endif
