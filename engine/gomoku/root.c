/* Gomoku as a GameSearch table: the root of the search. */
#include "gomoku/state.h"
#include "gomoku/tuning.h"

enum {
    ROOT_RADIUS = 3,
    ROOT_POLICY_PRUNING_SLOPE = 120,
    LEVEL_MOST_POLICY_GAP = 4 * RATING_SCALE,
    LEVEL_LEAST_MOVES = 3,
    EXPECTED_MOVES = 18
};

static void *create(void)
{
    return qy_allocate(sizeof(SearchState));
}

static void forget(void *data)
{
    SearchState *state = data;
    memset(state->history, 0, sizeof state->history);
}

static int list_candidates(Board *board, QyMove *moves)
{
    const int size = board->grid.size;
    if (board->empty_count == size * size) {
        moves[0] = (QyMove)cell_at(size / 2, size / 2);
        return 1;
    }
    if (count_five_points(board, board->side, moves))
        return 1;
    int count = 0;
    if (count_five_points(board, qy_other_side(board->side), moves)) {
        count = board_can_play(board, moves[0]);
    } else if ((count = list_answers_to_three(board, moves)) == 0) {
        /* All is lost, but a block looks better than wandering off. */
        moves[0] = find_threat(board, qy_other_side(board->side), THREAT_WINNING);
        count = board_can_play(board, moves[0]);
    }
    return count > 0 ? count : list_nearby(board, ROOT_RADIUS, moves);
}

/* A beginner answers the board that they see, and may not notice the stone that made a three. */
static bool misses_last_stone(const SearchState *state)
{
    const Board *board = &state->board;
    const QySide opponent = qy_other_side(board->side);
    return board->grid.stones[board_frame(board)->move] == opponent &&
           board_has(board, opponent, THREAT_WINNING) && !board_has(board, opponent, THREAT_FIVE) &&
           worker_overlooks(state->worker, board_frame(board)->move);
}

/* Loads the position without its last stone, and lists moves that the real one allows too. */
static int list_unaware(SearchState *state, const QyPosition *position, QyMove *moves)
{
    GomokuPosition seen = *as_gomoku(position);
    seen.grid.stones[recent_move(&seen, 0)] = STONE_NONE;
    seen.plies = 0;
    board_load(&state->board, &seen);
    int kept = 0;
    for (int i = 0, count = list_candidates(&state->board, moves); i < count; i++)
        if (gomoku_rules.refusal(position, moves[i]) == QY_ALLOWED)
            moves[kept++] = moves[i];
    return kept;
}

static int prepare(Worker *worker, const QyPosition *position, QyMove *moves)
{
    SearchState *state = worker->state;
    state->worker = worker;
    board_load(&state->board, as_gomoku(position));
    int count = misses_last_stone(state) ? list_unaware(state, position, moves) : 0;
    if (count == 0) {
        board_load(&state->board, as_gomoku(position));
        count = list_candidates(&state->board, moves);
    }
    if (count == 0 && state->board.empty_count > 0) {
        /* Only forbidden points are left. */
        moves[0] = QY_MOVE_PASS;
        state->root_policy_gaps[QY_MOVE_PASS] = 0;
        evaluator_reset(&state->evaluator, &state->board);
        return 1;
    }

    evaluator_reset(&state->evaluator, &state->board);
    Picker picker;
    picker_init(&picker, state, moves, count);
    for (int i = 0; i < count; i++) {
        int policy_gap;
        moves[i] = picker_next(&picker, &policy_gap);
        state->root_policy_gaps[moves[i]] = policy_gap;

        /* A level that misjudges positions must still choose among sensible moves. */
        if (worker->level && worker->level->blur && policy_gap > LEVEL_MOST_POLICY_GAP &&
            i >= LEVEL_LEAST_MOVES)
            return i;
    }
    return count;
}

static Score search_move(Worker *worker, QyMove move, int depth, Score alpha, Score beta,
                         QyLine *replies)
{
    SearchState *state = worker->state;
    const Board *board = &state->board;
    if (move != QY_MOVE_PASS && board->points[move].threats[board->side] & THREAT_FIVE)
        return win_in(1);

    const int depth_after = min_int(depth - 1, MOST_DEPTH) * PLY;
    int reduction = 0;
    if (beta - alpha == 1) {
        const int policy_gap = state->root_policy_gaps[move];
        if (alpha > -QY_SCORE_DECISIVE && depth > 1 &&
            policy_gap > tuned(ROOT_POLICY_PRUNING_BASE) + ROOT_POLICY_PRUNING_SLOPE * depth)
            return alpha;
        reduction = late_move_reduction(depth_after, policy_gap - tuned(ROOT_LMR_FREE_GAP));
    }
    const Score score = search_after(state, move, depth_after, reduction, alpha, beta);
    if (beta - alpha > 1 && score > alpha) {
        /* A move that has once been the best is never pruned or reduced again. */
        state->root_policy_gaps[move] = 0;
        *replies = state->lines[1];
    }
    return score;
}

static Score window(void)
{
    return tuned(ASPIRATION_WINDOW);
}

const GameSearch gomoku_search = {
    .create = create,
    .destroy = qy_release,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .opening_move = gomoku_opening_move,
    .levels = gomoku_levels,
    .window = window,
    .chance_scale = CHANCE_SCALE,
    .expected_moves = EXPECTED_MOVES,
};
