#include "gomoku/evaluation.h"

#include <stdlib.h>

static void spread_nearness(Evaluator *evaluator)
{
    for (int side = 0; side < 2; side++)
        for (int age = 0; age < 2; age++)
            for (int dy = -NEAR_REACH; dy <= NEAR_REACH; dy++)
                for (int dx = -NEAR_REACH; dx <= NEAR_REACH; dx++)
                    evaluator->nearness[side][age][GRID_CELLS + dy * GRID_STRIDE + dx] =
                        evaluator->views.of[side]->nearness[age][abs(dy)][abs(dx)];
}

void evaluator_reset(Evaluator *evaluator, const Board *board)
{
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        evaluator->views.of[side] = &network_weights()[role_of(board->grid.rule, side)];
    evaluator->kernels = fastest_network_kernels();
    spread_nearness(evaluator);
    evaluator->totals[0] = (Totals){0};
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->grid.stones[cell] == STONE_NONE)
            pool_point(evaluator->views, board->points[cell].codes, 1, &evaluator->totals[0]);
}

static const Totals *catch_up(Evaluator *evaluator, const Board *board)
{
    int ply = board->ply;
    while (ply > 0 && evaluator->keys[ply] != board->frames[ply].key)
        ply--;
    while (++ply <= board->ply) {
        const Frame *frame = &board->frames[ply];
        evaluator->keys[ply] = frame->key;
        evaluator->totals[ply] = evaluator->totals[ply - 1];
        if (frame->move != QY_MOVE_PASS)
            evaluator->kernels->follow_move(evaluator->views, board, frame,
                                            &evaluator->totals[ply]);
    }
    return &evaluator->totals[board->ply];
}

static void first_layer(Evaluator *evaluator, const Board *board, int16_t out[LAYER_WIDTH])
{
    const Totals *totals = catch_up(evaluator, board);
    int16_t in[2][POOLED];
    for (unsigned view = 0; view < 2; view++)
        for (int i = 0; i < POOLED; i++)
            in[view][i] =
                (int16_t)clamp_int(totals->of[view ^ board->side][i] >> (UNIT_BITS + POOL_BITS),
                                   -MOST_ACTIVATION, MOST_ACTIVATION);
    evaluator->kernels->apply_layer(&evaluator->views.of[board->side]->first, (const int16_t *)in,
                                    out, 0);
}

Score evaluate(Evaluator *evaluator, const Board *board)
{
    const RoleWeights *mover = evaluator->views.of[board->side];
    int16_t first[LAYER_WIDTH], second[LAYER_WIDTH];
    first_layer(evaluator, board, first);
    evaluator->kernels->apply_layer(&mover->second, first, second, 0);
    int32_t sum = mover->output_bias;
    for (int i = 0; i < LAYER_WIDTH; i++)
        sum += second[i] * mover->output[i];
    const Score score = (sum >> WEIGHT_BITS) * CHANCE_SCALE >> UNIT_BITS;
    return clamp_int(score, -MAX_EVALUATION, MAX_EVALUATION);
}

void rate_moves(Evaluator *evaluator, const Board *board, const QyMove *moves, int count,
                int *ratings)
{
    const QySide side = board->side;
    int16_t first[LAYER_WIDTH];
    first_layer(evaluator, board, first);
    PolicyWeights weights;
    for (unsigned view = 0; view < 2; view++)
        evaluator->kernels->apply_layer(&evaluator->views.of[side]->policy[view], first,
                                        weights.of[view ^ side], -MOST_ACTIVATION);
    evaluator->kernels->rate_points(evaluator->views, &weights, board, moves, count, ratings);

    const int16_t *to_last = evaluator->nearness[side][0] + GRID_CELLS - board_frame(board)->move;
    const int16_t *to_own = evaluator->nearness[side][1] + GRID_CELLS - board_earlier_move(board);
    for (int i = 0; i < count; i++)
        ratings[i] += to_last[moves[i]] + to_own[moves[i]];
}
