/* How good a position is, and how likely each move is to be the best. */
#ifndef QIYUAN_GOMOKU_EVALUATION_H
#define QIYUAN_GOMOKU_EVALUATION_H

#include "core/transposition_table.h"
#include "gomoku/network.h"

enum {
    CHANCE_SCALE = 200, /* the score at which the odds of winning are e to 1 */
    MAX_EVALUATION = 4000,
    RATING_SCALE = 1 << UNIT_BITS /* a move rated this much higher is e times as likely */
};

enum { NEAR_OFFSETS = 2 * GRID_CELLS };

/* Follows the board lazily: the totals of a ply are worked out when first needed. */
typedef struct {
    _Alignas(CACHE_LINE) Totals totals[BOARD_MAX_PLY + 1];
    uint64_t keys[BOARD_MAX_PLY + 1]; /* of the positions that the totals are for */
    Links links[GRID_CELLS];
    LinkChanges link_changes[BOARD_MAX_PLY + 1];
    int ply;                    /* that the links are for, and the last whose totals are known */
    int16_t first[LAYER_WIDTH]; /* the first layer, for the position with this key */
    uint64_t first_key;
    Views views;
    const NetworkKernels *kernels;
    int16_t nearness[2][2][NEAR_OFFSETS]; /* by mover, age of the move and difference of cells */
} Evaluator;

/* Call after each board_load(). */
void evaluator_reset(Evaluator *evaluator, const Board *board);

/* For the side to move. */
Score evaluate(Evaluator *evaluator, const Board *board);
void rate_moves(Evaluator *evaluator, const Board *board, const QyMove *moves, int count,
                int *ratings);

#endif
