/* How good a position is, and how likely each move is to be the best. */
#ifndef QIYUAN_GOMOKU_EVALUATION_H
#define QIYUAN_GOMOKU_EVALUATION_H

#include "core/table.h"
#include "gomoku/board.h"

enum {
    CHANCE_SCALE = 200, /* the score at which the odds of winning are e to 1 */
    MAX_EVALUATION = 4000,
    RATING_SCALE = 256 /* a move rated this much higher is e times as likely */
};

typedef struct {
    int unused;
} Evaluator;

/* Call after each board_load(). */
void evaluator_reset(Evaluator *evaluator, const Board *board);

/* For the side to move. */
Score evaluate(Evaluator *evaluator, const Board *board);
void rate_moves(Evaluator *evaluator, const Board *board, const QyMove *moves, int count,
                int *ratings);

#endif
