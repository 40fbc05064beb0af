#include <stdlib.h>

#include "gomoku/state.h"
#include "gomoku/tuning.h"

enum {
    MOVE_BITS = 10,
    RATING_LIMIT = 1 << 19,
    HISTORY_LIMIT = 8192,
    HISTORY_BONUS_LIMIT = 1400,
    WHOLE_WEIGHT = 1024
};

void picker_init(Picker *picker, SearchState *state, const QyMove *moves, int count)
{
    const Board *board = &state->board;
    const History *history = &state->history[board->side];
    const QyMove countermove = history->countermoves[board_frame(board)->move];
    const QyMove follow_up = history->follow_ups[board_earlier_move(board)];
    const QyMove killer = history->killers[board->ply];
    int ratings[QY_MAX_MOVES];
    rate_moves(&state->evaluator, board, moves, count, ratings);
    int best = 0;
    for (int i = 0; i < count; i++) {
        const int rating = RATING_LIMIT + ratings[i] +
                           history->points[moves[i]] * tuned(HISTORY_WEIGHT) / WHOLE_WEIGHT +
                           (moves[i] == countermove ? tuned(COUNTERMOVE_BONUS) : 0) +
                           (moves[i] == follow_up ? tuned(FOLLOW_UP_BONUS) : 0) +
                           (moves[i] == killer ? tuned(KILLER_BONUS) : 0);
        picker->entries[i] = rating << MOVE_BITS | moves[i];
        best = max_int(best, rating);
    }
    picker->count = count;
    picker->last = INT32_MAX;
    picker->best_rating = best;
}

/* The entries differ, so the next is the highest below the last. Compilers vectorise the search. */
QyMove picker_next(Picker *picker, int *policy_gap)
{
    int32_t best = 0;
    for (int i = 0; i < picker->count; i++)
        best = max_int(best, picker->entries[i] < picker->last ? picker->entries[i] : 0);
    picker->last = best;
    *policy_gap = picker->best_rating - (best >> MOVE_BITS);
    return (QyMove)(best & (GRID_CELLS - 1));
}

static void apply_gravity(int16_t *value, int step)
{
    *value = (int16_t)(*value + step - *value * abs(step) / HISTORY_LIMIT);
}

void update_history(SearchState *state, QyMove best, const QyMove *others, int count, int depth)
{
    const Board *board = &state->board;
    History *history = &state->history[board->side];
    const int step = min_int(tuned(HISTORY_BONUS_SLOPE) * depth, HISTORY_BONUS_LIMIT);
    apply_gravity(&history->points[best], step);
    for (int i = 0; i < count; i++)
        apply_gravity(&history->points[others[i]], -step);
    history->countermoves[board_frame(board)->move] = best;
    history->follow_ups[board_earlier_move(board)] = best;
    history->killers[board->ply] = best;
}
