#include "gomoku/evaluation.h"

#include <stdlib.h>
#include <string.h>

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
    evaluator->ply = 0;
    evaluator->first_key = ~board_key(board);
    evaluator->totals[0] = (Totals){0};
    memset(evaluator->links, 0, sizeof evaluator->links);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->grid.stones[cell] == STONE_NONE)
            add_point(evaluator->views, &board->points[cell], evaluator->links,
                      &evaluator->totals[0]);
}

static void take_back(Evaluator *evaluator)
{
    const LinkChanges *changes = &evaluator->link_changes[evaluator->ply--];
    for (int i = 0, count = changes->count; i < count; i++)
        evaluator->links[changes->cells[i]] = changes->before[i];
}

static void follow(Evaluator *evaluator, const Board *board)
{
    const int ply = ++evaluator->ply;
    const Frame *frame = &board->frames[ply];
    Totals *totals = &evaluator->totals[ply];
    evaluator->keys[ply] = frame->key;
    evaluator->link_changes[ply].count = 0;
    *totals = evaluator->totals[ply - 1];
    if (frame->move == QY_MOVE_PASS)
        return;
    evaluator->kernels->follow_move(evaluator->views, board, frame, totals);
    evaluator->kernels->follow_links(evaluator->views, frame, evaluator->links,
                                     &evaluator->link_changes[ply], totals);
}

static const Totals *catch_up(Evaluator *evaluator, const Board *board)
{
    while (evaluator->ply > board->ply ||
           (evaluator->ply > 0 &&
            evaluator->keys[evaluator->ply] != board->frames[evaluator->ply].key))
        take_back(evaluator);
    while (evaluator->ply < board->ply)
        follow(evaluator, board);
    return &evaluator->totals[board->ply];
}

static inline void activate(int16_t *restrict to, const int32_t *totals, int count, int bits)
{
    for (int i = 0; i < count; i++)
        to[i] =
            (int16_t)clamp_int(totals[i] >> (UNIT_BITS + bits), -MOST_ACTIVATION, MOST_ACTIVATION);
}

/* A position's moves are mostly rated right after it has been evaluated. */
static const int16_t *first_layer(Evaluator *evaluator, const Board *board)
{
    const Totals *totals = catch_up(evaluator, board);
    if (evaluator->first_key == board_key(board))
        return evaluator->first;
    int16_t in[FIRST_INPUTS];
    for (size_t view = 0; view < 2; view++) {
        const size_t side = view ^ board->side;
        activate(in + view * POOLED, totals->of[side], POOLED, POOL_BITS);
        activate(in + (size_t)2 * POOLED + view * LINK_PAIRS, totals->linked[side], LINK_PAIRS,
                 LINK_POOL_BITS);
    }
    evaluator->kernels->apply_layer(&evaluator->views.of[board->side]->first, in, FIRST_INPUTS,
                                    evaluator->first, 0);
    evaluator->first_key = board_key(board);
    return evaluator->first;
}

Score evaluate(Evaluator *evaluator, const Board *board)
{
    const RoleWeights *mover = evaluator->views.of[board->side];
    const int16_t *first = first_layer(evaluator, board);
    int16_t second[LAYER_WIDTH];
    evaluator->kernels->apply_layer(&mover->second, first, LAYER_WIDTH, second, 0);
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
    const int16_t *first = first_layer(evaluator, board);
    const RoleWeights *mover = evaluator->views.of[side];
    int16_t of_links[2][2][LINKS];
    evaluator->kernels->apply_layer(&mover->link_policy, first, LAYER_WIDTH, (int16_t *)of_links,
                                    -MOST_ACTIVATION);
    PolicyWeights weights;
    for (unsigned view = 0; view < 2; view++) {
        evaluator->kernels->apply_layer(&mover->policy[view], first, LAYER_WIDTH,
                                        weights.of[view ^ side], -MOST_ACTIVATION);
        memcpy(weights.by_own.of[view ^ side], of_links[0][view], sizeof of_links[0][view]);
        memcpy(weights.by_nearby.of[view ^ side], of_links[1][view], sizeof of_links[1][view]);
    }
    evaluator->kernels->rate_points(evaluator->views, &weights, board, evaluator->links, moves,
                                    count, ratings);

    const int16_t *to_last = evaluator->nearness[side][0] + GRID_CELLS - board_frame(board)->move;
    const int16_t *to_own = evaluator->nearness[side][1] + GRID_CELLS - board_earlier_move(board);
    for (int i = 0; i < count; i++)
        ratings[i] += to_last[moves[i]] + to_own[moves[i]];
}
