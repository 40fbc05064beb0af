/* Proves xiangqi mates against every defence, with the rules alone and no evaluation. */
#ifndef QIYUAN_COACH_MATE_H
#define QIYUAN_COACH_MATE_H

#include "coach/lines.h"

typedef struct {
    int moves;           /* the longest mate to look for */
    int wide_moves;      /* mates this short may use any move; longer ones checks and the guide's */
    const QyLine *guide; /* may be NULL */
    int64_t budget;      /* moves that may be tried */
} QyMateSearch;

/* The number of moves in which the side to move wins, or 0 if none was proved. The line, if given,
 * shows the longest defence. */
int qy_prove_mate(const QyPosition *position, const QyMateSearch *search, QyLine *line);

/* Whether the side to move is mated now or within search->moves, whatever it does. The line starts
 * with its longest defence. */
bool qy_prove_mated(const QyPosition *position, const QyMateSearch *search, QyLine *line);

#endif
