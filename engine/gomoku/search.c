/* Negamax below the first move. Threats narrow the moves to their answers, the network's ratings
 * decide how deeply each of the rest is searched, and at the horizon only fours go on. */
#include "gomoku/state.h"
#include "gomoku/tuning.h"

/* Depths are in quarters of a ply, and the parts of a reduction in the units of the policy gap. */
enum {
    REVERSE_FUTILITY_DEPTH = 32,
    RAZORING_DEPTH = 16,
    NULL_MOVE_DEPTH = 12,
    INTERNAL_REDUCTION_DEPTH = 20,
    PER_MILLE = 1000,
    LMR_TRUSTED_DEPTH = 16,
    LMR_LEAST_TRUST = 700,
    LMR_MOST_SHORTFALL = 400,
    LMR_LEAST = PLY / 2, /* a slighter one would not pay for searching again */
    MAX_FAILED_MOVES = 16,
    TAG_SHIFT = 16, /* past the bits of the key that the table keeps */
    TAG_MASK = 0xFFFF & ~(GRID_CELLS - 1)
};

typedef struct {
    Score alpha, beta, best, eval;
    int depth;
    int tried;
    bool principal, threatened;
    bool failed_high; /* when it was last searched */
    QyMove best_move;
    QyMove failures[MAX_FAILED_MOVES];
} Node;

static Score search(SearchState *state, int depth, Score alpha, Score beta);

/* A wrong mate score does much harm here, so a stored move's spare bits lengthen the key. */
static TableEntry probe(const SearchState *state)
{
    const uint64_t key = board_key(&state->board);
    TableEntry entry;
    if (!table_probe(state->worker->table, key, state->board.ply, &entry) ||
        (entry.move ^ key >> TAG_SHIFT) & TAG_MASK)
        return (TableEntry){.score = SCORE_NONE, .eval = SCORE_NONE, .depth = TABLE_MIN_DEPTH};
    entry.move &= GRID_CELLS - 1;
    return entry;
}

static void store(const SearchState *state, TableEntry entry)
{
    const uint64_t key = board_key(&state->board);
    entry.move |= (QyMove)(key >> TAG_SHIFT & TAG_MASK);
    if (!state->worker->stopped)
        table_store(state->worker->table, key, state->board.ply, entry);
}

/* Depths in quarters seldom meet, so a slightly shallower entry will do. */
static bool entry_settles(const TableEntry *entry, const Node *node)
{
    const bool deep = entry->depth + tuned(TABLE_SLACK) >= node->depth;
    if (entry->score == SCORE_NONE || (!deep && !is_decisive(entry->score)))
        return false;
    if (entry->score >= node->beta)
        return entry->bound & BOUND_LOWER && (deep || entry->score > 0);
    return entry->bound & BOUND_UPPER && (deep || entry->score < 0);
}

static Score static_evaluation(SearchState *state)
{
    return evaluate(&state->evaluator, &state->board) +
           worker_blur(state->worker, board_key(&state->board));
}

static Score ending_with(SearchState *state, QyMove move, Score score)
{
    state->lines[state->board.ply].moves[0] = move;
    state->lines[state->board.ply].length = 1;
    return score;
}

/* Forced-move extension: a four leaves one move, which costs no depth. */
static Score answer_four(SearchState *state, int depth, Score alpha, Score beta)
{
    Board *board = &state->board;
    QyMove block;
    if (count_five_points(board, qy_other_side(board->side), &block) > 1 ||
        !board_allows(board, board->side, block))
        return loss_in(board->ply + 2);
    state->evals[board->ply] = SCORE_NONE;
    board_play(board, block);
    const Score score = -search(state, depth, -beta, -alpha);
    board_undo(board);
    if (beta - alpha > 1)
        line_join(&state->lines[board->ply], block, &state->lines[board->ply + 1]);
    return score;
}

/* In place of a quiescence search: the plies to a win by fours (VCF) or a double three, or 0. */
static int quick_win(SearchState *state, QyMove *move)
{
    Board *board = &state->board;
    if (worker_overlooks(state->worker, board_key(board)))
        return 0;
    const int length = win_by_fours(state, move);
    if (length || board_has(board, qy_other_side(board->side), THREAT_FOUR))
        return length;

    /* One stone cannot stop two threes, and the opponent has no four to gain time with. */
    *move = find_threat(board, board->side, THREAT_DOUBLE_THREE);
    return *move ? PLIES_TO_WIN_BY_THREE : 0;
}

static bool is_threatened(const Board *board)
{
    return board_has(board, qy_other_side(board->side), THREAT_WINNING | THREAT_FOUR_THREE);
}

/* The search picks out the moves that the network overrates, so the last mover's gain is doubted:
 * by a tempo, unless the move made a threat, and by part of what the network had not foreseen. */
static Score wary_evaluation(const SearchState *state, const Node *node)
{
    const Board *board = &state->board;
    if (state->worker->level)
        return node->eval; /* doubt would undo the level's blur */
    const Score before = board->ply > 1 ? state->evals[board->ply - 1] : SCORE_NONE;
    const bool comparable = before != SCORE_NONE && board_frame(board)->move != QY_MOVE_PASS;
    const Score surprise = comparable ? max_int(-node->eval - before, 0) : 0;
    return node->eval + tuned(node->threatened ? THREATENED_TEMPO : TEMPO) +
           surprise * tuned(SURPRISE_DISCOUNT) / 100;
}

/* Reverse futility pruning: near the horizon, an evaluation far above beta will stay above it. */
static bool reverse_futility(const Node *node, Score estimate)
{
    return node->depth <= REVERSE_FUTILITY_DEPTH &&
           estimate - max_int(0, tuned(REVERSE_FUTILITY_BASE) +
                                     tuned(REVERSE_FUTILITY_SLOPE) * node->depth / PLY) >=
               node->beta;
}

/* Razoring: one far below alpha will stay below it, as there is no quick win. */
static bool razoring(const Node *node, Score estimate)
{
    return node->depth <= RAZORING_DEPTH &&
           estimate +
                   max_int(0, tuned(RAZORING_BASE) + tuned(RAZORING_SLOPE) * node->depth / PLY) <=
               node->alpha;
}

static bool prune_node(const Node *node, Score estimate)
{
    if (node->principal || is_decisive(node->beta) || is_decisive(estimate))
        return false;
    const Score danger = node->threatened ? tuned(THREATENED_MARGIN) : 0;
    return reverse_futility(node, estimate - danger) || razoring(node, estimate + danger);
}

/* Null move pruning: a position that is good enough even after a pass needs no move. */
static bool null_move_holds(SearchState *state, const Node *node, Score estimate)
{
    if (!tuned(NULL_MOVE) || node->principal || node->threatened || node->depth < NULL_MOVE_DEPTH ||
        is_decisive(node->beta) || estimate < node->beta + tuned(NULL_MOVE_MARGIN) ||
        board_frame(&state->board)->move == QY_MOVE_PASS)
        return false;
    const int depth = 2 * node->depth / 3 - tuned(NULL_MOVE_REDUCTION);
    return search_after(state, QY_MOVE_PASS, depth, 0, node->beta - 1, node->beta) >= node->beta;
}

/* Threat extension: a move that meets or makes a threat costs less than a ply. */
static int depth_after(const Board *board, const Node *node, QyMove move)
{
    if (node->threatened)
        return node->depth - tuned(ANSWER_COST);
    const bool threatens = board->points[move].threats[board->side] & (THREAT_THREE | THREAT_FOUR);
    return node->depth - (threatens ? tuned(THREAT_COST) : PLY);
}

int late_move_reduction(int depth, int policy_gap)
{
    const int reduction = min_int(PLY * policy_gap / tuned(LMR_GAP_PER_PLY), depth - PLY);
    return reduction >= LMR_LEAST ? reduction : 0;
}

/* Late move reductions: a move gets less depth the lower the policy rates it, the later it comes
 * and the further the evaluation is below alpha. The policy counts for less far from the horizon.
 */
static int reduction_for(const Node *node, int depth, int policy_gap)
{
    if (node->tried == 0)
        return 0;
    const int lateness = bit_length(node->tried) * bit_length(max_int(node->depth, 0) / PLY + 1);
    const int shortfall =
        clamp_int(node->alpha - node->eval, -LMR_MOST_SHORTFALL, LMR_MOST_SHORTFALL);
    const int trust = max_int(PER_MILLE - (node->depth - LMR_TRUSTED_DEPTH) * tuned(LMR_DISTRUST),
                              LMR_LEAST_TRUST);
    return late_move_reduction(depth, policy_gap * trust / PER_MILLE + tuned(LMR_BASE) +
                                          (node->threatened ? tuned(LMR_THREATENED) : 0) +
                                          (node->failed_high ? tuned(LMR_FAILED_HIGH) : 0) +
                                          tuned(LMR_LATENESS) * lateness +
                                          shortfall * tuned(LMR_SHORTFALL_PER_CENT) / 100 -
                                          (node->principal ? tuned(LMR_PRINCIPAL) : 0));
}

Score search_after(SearchState *state, QyMove move, int depth, int reduction, Score alpha,
                   Score beta)
{
    table_prefetch(state->worker->table, board_key_after(&state->board, move));
    board_play(&state->board, move);
    Score score = alpha + 1;
    if (reduction > 0)
        score = -search(state, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha)
        score = -search(state, depth, -beta, -alpha);
    board_undo(&state->board);
    return score;
}

/* Principal variation search: later moves must beat alpha with a null window first. True if the
 * node needs no more moves. */
static bool try_move(SearchState *state, Node *node, QyMove move, int policy_gap)
{
    const int ply = state->board.ply;
    const int depth = depth_after(&state->board, node, move);
    const bool first = node->tried == 0;
    Score score = node->alpha + 1;
    if (!first || !node->principal)
        score = search_after(state, move, depth, reduction_for(node, depth, policy_gap),
                             node->alpha, node->alpha + 1);
    if (node->principal && score > node->alpha && (first || score < node->beta))
        score = search_after(state, move, depth, 0, node->alpha, node->beta);
    if (state->worker->stopped)
        return true;

    node->best = max_int(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
        if (node->principal)
            line_join(&state->lines[ply], move, &state->lines[ply + 1]);
    }
    if (score >= node->beta) {
        update_history(state, move, node->failures, min_int(node->tried, MAX_FAILED_MOVES),
                       max_int(1, (node->depth + PLY - 1) / PLY));
        return true;
    }
    if (node->tried < MAX_FAILED_MOVES)
        node->failures[node->tried] = move;
    node->tried++;
    return false;
}

/* Late move pruning: near the horizon, only the first few moves are tried. */
static bool late_move_pruning(const Node *node)
{
    return PLY * node->tried >= tuned(LATE_MOVE_PRUNING_BASE) +
                                    tuned(LATE_MOVE_PRUNING_SLOPE) * max_int(0, node->depth) / PLY;
}

/* Policy pruning: nor are those that the network rates far below the best. */
static bool policy_pruning(const Node *node, int policy_gap)
{
    return policy_gap >
           tuned(POLICY_PRUNING_BASE) + tuned(POLICY_PRUNING_SLOPE) * max_int(0, node->depth) / PLY;
}

/* Moves are left out only once some move is known not to lose, so that a loss is proved. */
static bool prune_move(const Node *node, int policy_gap)
{
    return node->best > -QY_SCORE_DECISIVE &&
           (late_move_pruning(node) || policy_pruning(node, policy_gap));
}

static void try_moves(SearchState *state, Node *node, QyMove stored)
{
    Board *board = &state->board;
    if (board_can_play(board, stored) && try_move(state, node, stored, 0))
        return;

    QyMove moves[QY_MAX_MOVES];
    int plies_to_loss;
    const int count = list_moves(board, moves, &plies_to_loss);
    if (plies_to_loss)
        node->best = max_int(node->best, loss_in(board->ply + plies_to_loss));
    else if (count == 0)
        node->best = 0;

    Picker picker;
    picker_init(&picker, state, moves, count);
    int policy_gap;
    for (QyMove move; (move = picker_next(&picker, &policy_gap));)
        if (move != stored &&
            (prune_move(node, policy_gap) || try_move(state, node, move, policy_gap)))
            return;
}

/* For a position in which neither side has a five to make. */
static Score search_calm(SearchState *state, Node *node)
{
    const Board *board = &state->board;
    const TableEntry known = probe(state);
    if (!node->principal && entry_settles(&known, node))
        return known.score;

    /* Whoever stored this position has looked for a quick win already. */
    QyMove move;
    const bool was_calm = known.eval != SCORE_NONE;
    const int length = was_calm ? 0 : quick_win(state, &move);
    if (length)
        return ending_with(state, move, win_in(board->ply + length));

    node->eval = was_calm ? known.eval : static_evaluation(state);
    node->threatened = is_threatened(board);
    node->failed_high = !node->principal && known.bound == BOUND_LOWER;
    state->evals[board->ply] = node->eval;
    const Score own = wary_evaluation(state, node);
    const Bound improving = known.score > own ? BOUND_LOWER : BOUND_UPPER;
    const Score estimate = known.bound & improving ? known.score : own;
    const int horizon = node->threatened ? tuned(THREATENED_HORIZON) : 0;
    if (node->depth <= horizon || prune_node(node, estimate)) {
        if (!was_calm)
            store(state, (TableEntry){.score = SCORE_NONE, .eval = node->eval, .depth = -1});
        return estimate;
    }
    if (null_move_holds(state, node, estimate))
        return node->beta;
    /* Internal iterative reduction: a shallower search will supply the missing table move. */
    if (tuned(INTERNAL_ITERATIVE_REDUCTIONS) && node->depth >= INTERNAL_REDUCTION_DEPTH &&
        known.move == QY_MOVE_NONE)
        node->depth -= PLY;

    try_moves(state, node, known.move);
    const Bound bound = node->best >= node->beta ? BOUND_LOWER
                        : node->best_move        ? BOUND_EXACT
                                                 : BOUND_UPPER;
    store(state, (TableEntry){.move = node->best_move ? node->best_move : known.move,
                              .score = node->best,
                              .eval = node->eval,
                              .depth = max_int(0, node->depth),
                              .bound = bound});
    return node->best;
}

static Score search(SearchState *state, int depth, Score alpha, Score beta)
{
    Board *board = &state->board;
    const int ply = board->ply;
    state->lines[ply].length = 0;
    state->worker->selective_depth = max_int(state->worker->selective_depth, ply);
    if (worker_count_node(state->worker) || board->empty_count == 0)
        return 0;

    QyMove move;
    if (count_five_points(board, board->side, &move))
        return ending_with(state, move, win_in(ply + 1));
    if (ply >= MAX_PLY)
        return static_evaluation(state);
    if (board_has(board, qy_other_side(board->side), THREAT_FIVE))
        return answer_four(state, depth, alpha, beta);
    if ((move = find_threat(board, board->side, THREAT_WINNING)))
        return ending_with(state, move, win_in(ply + PLIES_TO_WIN_BY_FOUR));

    /* Mate distance pruning: no result from here can beat a shorter one that is in hand. */
    if (alpha >= win_in(ply + PLIES_TO_WIN_BY_FOUR))
        return alpha;
    if (beta <= loss_in(ply + 1 + PLIES_TO_WIN_BY_FOUR))
        return beta;

    Node node = {.alpha = alpha,
                 .beta = beta,
                 .best = -SCORE_INFINITE,
                 .depth = depth,
                 .principal = beta - alpha > 1};
    return search_calm(state, &node);
}
