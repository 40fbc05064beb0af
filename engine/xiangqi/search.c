/* The main search: principal variation search, with its pruning, reductions and extensions. */
#include "xiangqi/attacks.h"
#include "xiangqi/move_picker.h"
#include "xiangqi/node.h"

enum {
    PLY = 1024, /* reductions are reckoned in fractions of a ply */
    MAX_FAILED_MOVES = 32,
    NEAR_MOVE_LIMIT = QUIET_PLY_LIMIT - 12 /* from here the table's scores may be out of reach */
};

/* The margins that xiangqi-tune varies are in tuning.h.  */
enum {
    TABLE_CUTOFF_STRICT_DEPTH = 4, /* above it, failing high takes an entry one ply deeper */
    REVERSE_FUTILITY_DEPTH = 10,
    REVERSE_FUTILITY_BASE = 12,
    NULL_MOVE_MARGIN_SLOPE = 14,
    NULL_MOVE_DEPTH_DIVISOR = 3,
    NULL_MOVE_EVAL_DIVISOR = 130,
    NULL_MOVE_MOST_FOR_EVAL = 4,
    INTERNAL_REDUCTION_DEPTH = 4,

    RAZORING_DEPTH = 4,
    FUTILITY_DEPTH = 10,
    FUTILITY_HISTORY_PER_PLY = 7000,
    CAPTURE_FUTILITY_DEPTH = 7,
    CAPTURE_FUTILITY_SLOPE = 150,
    CAPTURE_FUTILITY_HISTORY_DIVISOR = 64,
    SEE_PRUNING_HISTORY_DIVISOR = 128,

    SINGULAR_ENTRY_SHORTFALL = 3, /* plies by which the table's entry may be shallower */
    TRIPLE_EXTENSION_MARGIN = 80,
    NEGATIVE_EXTENSION = -2,

    LMR_DEPTH = 2,
    LMR_NOT_IMPROVING = 33, /* per cent, like LMR_SLOPE */
    LMR_WAS_PRINCIPAL = PLY,
    LMR_PRINCIPAL = PLY / 2,
    LMR_TABLE_CAPTURE = PLY,
    LMR_FEW_CUTOFFS = 2,
    LMR_MANY_CUTOFFS = 3 * PLY / 4,
    RESEARCH_DEEPER_MARGIN = 30,
    RESEARCH_DEEPER_SLOPE = 2,
    RESEARCH_SHALLOWER_MARGIN = 6,
    RESEARCH_HISTORY_BONUS = 1200,
    EARLY_MOVES = 4 /* a later one that holds is a surprise, and earns a bonus */
};

typedef struct {
    Worker *worker;
    XqSearch *search;
    XqBoard *board;
    Frame *frame;
    int ply, depth;
    Score alpha, beta;
    bool principal, cut_node, improving;
    TableEntry known;
    Score raw_eval;
    Score estimate; /* the evaluation, or the table's score where that says more */
    Score best;
    QyMove best_move;
    int move_count;
    int failed_count;
    QyMove failed[MAX_FAILED_MOVES];
} Node;

typedef struct {
    QyMove move;
    bool captures, checks;
    int history;
    int policy_gap;
    int reduction;
} Candidate;

static void evaluate(Node *node)
{
    Frame *frame = node->frame;
    node->raw_eval = node->estimate = frame->eval = SCORE_NONE;
    node->improving = false;
    if (node->board->in_check)
        return;
    node->raw_eval = raw_evaluation(node->worker, node->ply, &node->known);
    node->estimate = frame->eval = adjusted_evaluation(node->search, node->ply, node->raw_eval);
    if (frame->excluded)
        node->known.bound = BOUND_NONE;
    if (!is_won_or_lost(node->known.score) && entry_settles(&node->known, frame->eval))
        node->estimate = node->known.score;
    const Score earlier = frame[-2].eval != SCORE_NONE ? frame[-2].eval : frame[-4].eval;
    node->improving = earlier == SCORE_NONE || frame->eval > earlier;
}

static void store(const Node *node, Score score, int depth, Bound bound)
{
    table_store(node->worker->table, node->board->key, node->ply,
                (TableEntry){node->best_move, score, node->raw_eval, depth, bound,
                             node->known.was_principal});
}

static Score search_child(const Node *node, int depth, Score alpha, Score beta, bool cut_node)
{
    return -xq_negamax(node->worker, node->ply + 1, depth, -beta, -alpha, cut_node);
}

/* Zugzwang is often the whole trouble of a side with few pieces. */
static bool null_move_is_safe(const Node *node)
{
    const XqBoard *board = node->board;
    const int majors = major_pieces(board, board->side);
    return node->frame->plies_since_null > 0 &&
           (majors >= 2 || (majors == 1 && major_pieces(board, qy_other_side(board->side)) >= 2));
}

/* Reverse futility pruning: near the horizon, an evaluation far above beta will stay above it. */
static bool reverse_futility(const Node *node)
{
    const Score margin =
        REVERSE_FUTILITY_BASE + tuned(REVERSE_FUTILITY_MARGIN) * (node->depth - node->improving);
    return tuned(REVERSE_FUTILITY) && node->depth < REVERSE_FUTILITY_DEPTH &&
           !node->known.was_principal && node->estimate - margin >= node->beta;
}

/* Null move pruning: if a shallow search beats beta even after a pass, a real move will too. */
static Score null_move_pruning(const Node *node)
{
    if (!tuned(NULL_MOVE) || node->estimate < node->beta ||
        node->frame->eval <
            node->beta + tuned(NULL_MOVE_MARGIN) - NULL_MOVE_MARGIN_SLOPE * node->depth ||
        !null_move_is_safe(node))
        return SCORE_NONE;
    const int cut =
        tuned(NULL_MOVE_REDUCTION) + node->depth / NULL_MOVE_DEPTH_DIVISOR +
        min_int((node->estimate - node->beta) / NULL_MOVE_EVAL_DIVISOR, NULL_MOVE_MOST_FOR_EVAL);
    push_move(node->search, node->ply, QY_MOVE_PASS, false);
    const Score score = search_child(node, node->depth - cut, node->beta - 1, node->beta, false);
    pop_move(node->search, node->ply);
    if (score < node->beta)
        return SCORE_NONE;
    return is_won_or_lost(score) ? node->beta : score;
}

/* A score that makes looking at the moves needless, or SCORE_NONE. */
static Score prune_node(const Node *node)
{
    if (node->principal || node->board->in_check || node->frame->excluded ||
        is_won_or_lost(node->beta) || !worker_prunes(node->worker))
        return SCORE_NONE;
    if (reverse_futility(node))
        return (node->estimate + node->beta) / 2;
    return null_move_pruning(node);
}

static int base_reduction(const Node *node)
{
    const int *logs = node->search->log_table;
    const int product = logs[min_int(node->depth, MAX_REAL_MOVES - 1)] * logs[node->move_count];
    return product * (tuned(LMR_SLOPE) + (node->improving ? 0 : LMR_NOT_IMPROVING)) / 100 +
           tuned(LMR_BASE);
}

/* Late move pruning: near the horizon, the quiet moves after the first few are not tried. */
static bool late_move_pruning(const Node *node)
{
    const int allowed = tuned(LATE_MOVE_PRUNING_BASE) + node->depth * node->depth;
    return tuned(LATE_MOVE_PRUNING) && node->move_count >= allowed / (node->improving ? 1 : 2);
}

/* Futility pruning: even with its victim, the capture leaves the evaluation far below alpha. */
static bool capture_futility(const Node *node, const Candidate *candidate, int reduced_depth)
{
    const int victim = PIECE_WORTH[kind_of(node->board->cells[move_to(candidate->move)])];
    const Score margin = tuned(CAPTURE_FUTILITY_MARGIN) +
                         CAPTURE_FUTILITY_SLOPE * max_int(reduced_depth, 0) +
                         candidate->history / CAPTURE_FUTILITY_HISTORY_DIVISOR;
    return tuned(FUTILITY) && reduced_depth < CAPTURE_FUTILITY_DEPTH &&
           node->frame->eval + victim + margin <= node->alpha;
}

/* SEE pruning: the static exchange loses more than the depth left could win back. */
static bool see_pruning(const Node *node, const Candidate *candidate)
{
    const int threshold =
        -tuned(SEE_PRUNING_SLOPE) * node->depth - candidate->history / SEE_PRUNING_HISTORY_DIVISOR;
    return tuned(SEE_PRUNING) && !xq_see_at_least(node->board, candidate->move, threshold);
}

/* Policy pruning: the network rates the quiet move far below the best, and it has not done well. */
static bool policy_pruning(const Node *node, const Candidate *candidate)
{
    return candidate->policy_gap - candidate->history / tuned(POLICY_PRUNING_HISTORY) >
           tuned(POLICY_PRUNING_BASE) + tuned(POLICY_PRUNING_SLOPE) * node->depth;
}

/* Futility pruning: a quiet move will not lift an evaluation far below alpha. In check the
 * evaluation is SCORE_NONE, which is too high to prune by. */
static bool quiet_futility(const Node *node, const Candidate *candidate, int reduced_depth)
{
    const int depth = max_int(reduced_depth + candidate->history / FUTILITY_HISTORY_PER_PLY, 0);
    return tuned(FUTILITY) && depth < FUTILITY_DEPTH &&
           node->frame->eval + tuned(FUTILITY_MARGIN) + tuned(FUTILITY_SLOPE) * depth <=
               node->alpha;
}

static bool may_prune_moves(const Node *node)
{
    return worker_prunes(node->worker) && major_pieces(node->board, node->board->side) > 0;
}

/* Razoring: the most that a quiet move is expected to reach, or SCORE_NONE. Where that is no more
 * than alpha, only captures and checks are tried, and the policy need not be asked. */
static Score quiet_hope(const Node *node)
{
    if (!tuned(RAZORING) || node->principal || node->board->in_check || node->frame->excluded ||
        node->depth >= RAZORING_DEPTH || is_won_or_lost(node->alpha) || !may_prune_moves(node))
        return SCORE_NONE;
    return node->frame->eval + tuned(RAZORING_MARGIN) + tuned(FUTILITY_SLOPE) * (node->depth - 1);
}

static bool prune_move(const Node *node, const Candidate *candidate, Picker *picker)
{
    if (node->best <= -SCORE_WON || !may_prune_moves(node))
        return false;
    if (late_move_pruning(node))
        picker->skip_quiets = true;
    if (candidate->checks)
        return false; /* many mates begin by giving a piece away with check */
    const int reduced_depth = node->depth - 1 - candidate->reduction / PLY;
    if (candidate->captures)
        return capture_futility(node, candidate, reduced_depth) || see_pruning(node, candidate);
    return policy_pruning(node, candidate) || quiet_futility(node, candidate, reduced_depth);
}

/* Singular extension: a table move that no other comes near is searched deeper, since all hangs on
 * it. Multi-cut: if another move also beats beta, *cutoff gets a score to return. */
static int singular_extension(Node *node, const Candidate *candidate, Score *cutoff)
{
    const TableEntry *known = &node->known;
    if (!tuned(SINGULAR_EXTENSIONS) || candidate->move != known->move ||
        node->depth < tuned(SINGULAR_DEPTH) || !(known->bound & BOUND_LOWER) ||
        known->depth < node->depth - SINGULAR_ENTRY_SHORTFALL || is_won_or_lost(known->score) ||
        node->ply >= 2 * node->worker->root_depth)
        return 0;
    const Score singular_beta =
        known->score - node->depth * (2 + (known->was_principal && !node->principal)) / 2;
    node->frame->excluded = candidate->move;
    const Score score = xq_negamax(node->worker, node->ply, (node->depth - 1) / 2,
                                   singular_beta - 1, singular_beta, node->cut_node);
    node->frame->excluded = QY_MOVE_NONE;
    if (score < singular_beta)
        return 1 + (!node->principal && score < singular_beta - tuned(DOUBLE_EXTENSION_MARGIN)) +
               (!node->principal && !candidate->captures &&
                score < singular_beta - TRIPLE_EXTENSION_MARGIN);
    if (score >= node->beta && !is_won_or_lost(score))
        *cutoff = score;
    return known->score >= node->beta || node->cut_node ? NEGATIVE_EXTENSION : 0;
}

/* Late move reductions: with good ordering a late move is seldom best, so it gets less depth. */
static int late_move_reduction(const Node *node, const Candidate *candidate)
{
    const TableEntry *known = &node->known;
    int reduction = candidate->reduction - candidate->history * PLY / tuned(LMR_HISTORY_PER_PLY);
    if (known->was_principal)
        reduction -= LMR_WAS_PRINCIPAL + node->principal * LMR_PRINCIPAL;
    if (node->cut_node)
        reduction += tuned(LMR_CUT_NODE);
    if (candidate->captures)
        reduction -= tuned(LMR_CAPTURE);
    else if (known->move && is_capture(node->board, known->move))
        reduction += LMR_TABLE_CAPTURE;
    if (candidate->checks || candidate->move == node->frame->killer)
        reduction -= tuned(LMR_CHECK);
    if (node->frame[1].cutoffs > LMR_FEW_CUTOFFS)
        reduction += LMR_MANY_CUTOFFS;
    return max_int(reduction / PLY, 0);
}

/* Principal variation search: later moves get a reduced null-window search, and are searched
 * again only for as long as they beat alpha. */
static Score search_move(Node *node, const Candidate *candidate, int depth)
{
    const Score alpha = node->alpha;
    const bool first = node->move_count == 1;
    const bool reducible = tuned(LATE_MOVE_REDUCTIONS) && !first && node->depth >= LMR_DEPTH &&
                           worker_prunes(node->worker);
    const int reduced =
        reducible ? max_int(depth - late_move_reduction(node, candidate), 1) : depth;
    Score score = alpha + 1;
    node->frame->move_count = node->move_count;
    push_move(node->search, node->ply, candidate->move, candidate->checks);
    if (reducible) {
        score = search_child(node, reduced, alpha, alpha + 1, true);
        if (score > alpha && reduced < depth) {
            depth += (score > node->best + RESEARCH_DEEPER_MARGIN + RESEARCH_DEEPER_SLOPE * depth) -
                     (score < node->best + RESEARCH_SHALLOWER_MARGIN);
            if (depth > reduced)
                score = search_child(node, depth, alpha, alpha + 1, !node->cut_node);
            if (!candidate->captures && score > alpha)
                update_continuation_history(node->search, node->ply, node->frame->placed,
                                            RESEARCH_HISTORY_BONUS);
        }
    } else if (!node->principal || !first) {
        score = search_child(node, depth, alpha, alpha + 1, !node->cut_node);
    }
    if (node->principal && score > alpha)
        score = search_child(node, depth, alpha, node->beta, false);
    pop_move(node->search, node->ply);
    return score;
}

static void record_score(Node *node, QyMove move, Score score)
{
    node->best = max_int(node->best, score);
    if (score <= node->alpha) {
        if (node->failed_count < MAX_FAILED_MOVES)
            node->failed[node->failed_count++] = move;
        return;
    }
    node->best_move = move;
    node->alpha = score;
    if (node->principal) {
        QyLine *lines = &node->search->lines[node->ply];
        line_join(lines, move, lines + 1);
    }
    if (score >= node->beta)
        node->frame->cutoffs++;
}

static Candidate describe(const Node *node, QyMove move, int policy_gap)
{
    XqSearch *search = node->search;
    Candidate candidate = {.move = move,
                           .captures = is_capture(node->board, move),
                           .checks = xq_gives_check(node->board, move),
                           .policy_gap = policy_gap,
                           .reduction = base_reduction(node)};
    if (candidate.captures) {
        candidate.history = *capture_history(search, move);
    } else {
        const QuietHistories histories = quiet_histories(search, node->ply);
        candidate.history = quiet_history_score(&histories, node->board, move);
        if (!node->board->in_check)
            candidate.reduction +=
                (policy_gap - tuned(LMR_FREE_GAP)) * tuned(LMR_GAP_SLOPE) / RATING_ONE;
    }
    return candidate;
}

/* Returns a score that must not be stored or learned from, or SCORE_NONE. */
static Score search_moves(Node *node)
{
    Picker picker;
    xq_picker_init(&picker, node->search, node->ply, node->known.move, false);
    const Score hope = quiet_hope(node);
    if (hope <= node->alpha) {
        node->best = hope;
        picker.checks_only = true;
    }
    for (QyMove move; node->alpha < node->beta && (move = xq_picker_next(&picker));) {
        table_prefetch(node->worker->table, xq_key_after(node->board, move));
        if (move == node->frame->excluded || !xq_is_legal(node->board, move))
            continue;
        node->move_count++;
        const Candidate candidate = describe(node, move, picker.policy_gap);
        if (prune_move(node, &candidate, &picker))
            continue;
        if ((candidate.captures || candidate.checks) && !node->board->in_check &&
            is_overlooked(node->worker, node->ply, move))
            continue;

        Score cutoff = SCORE_NONE;
        const int extension = singular_extension(node, &candidate, &cutoff);
        if (cutoff != SCORE_NONE)
            return cutoff;
        const Score score = search_move(node, &candidate, node->depth - 1 + extension);
        if (node->worker->stopped)
            return 0;
        record_score(node, move, score);
    }
    if (node->best > -SCORE_INFINITE)
        return node->frame->excluded ? node->best : SCORE_NONE;
    if (node->frame->excluded || node->move_count)
        return node->alpha;
    return loss_in(node->ply); /* stalemate loses too */
}

static void update_histories(const Node *node)
{
    XqSearch *search = node->search;
    const int bonus = history_bonus(node->depth);
    const bool quiet = !node->best_move || !is_capture(node->board, node->best_move);
    if (node->best_move) {
        update_move_history(search, node->ply, node->best_move, bonus);
        for (int i = 0; i < node->failed_count; i++)
            if (quiet || is_capture(node->board, node->failed[i]))
                update_move_history(search, node->ply, node->failed[i], -bonus);
        if (tuned(KILLER) && quiet && node->best >= node->beta)
            node->frame->killer = node->best_move;
    }

    /* The quiet move that led here has held against every reply, or was an early choice and fell.
     */
    const Frame *parent = node->frame - 1;
    if (parent->placed && !last_step(search, node->ply)->captured) {
        if (!node->best_move && (node->cut_node || parent->move_count > EARLY_MOVES))
            update_continuation_history(search, node->ply - 1, parent->placed, bonus / 2);
        else if (node->best_move && parent->move_count == 1)
            update_continuation_history(search, node->ply - 1, parent->placed, -bonus / 2);
    }

    const Score error = node->best - node->frame->eval;
    if (tuned(CORRECTION_HISTORY) && quiet && !node->board->in_check &&
        !is_won_or_lost(node->best) &&
        (error > 0 ? node->best_move != QY_MOVE_NONE : node->best < node->beta))
        update_correction_history(search, node->ply, node->depth, error);
}

/* A score from the rules, mate distance pruning or a transposition table cutoff; or SCORE_NONE. */
static Score probe(Node *node)
{
    if (!node->frame->excluded) {
        const Score ruled = xq_ruled_score(node->search, node->ply);
        if (ruled != SCORE_NONE)
            return ruled;
        node->alpha = max_int(node->alpha, loss_in(node->ply));
        node->beta = min_int(node->beta, win_in(node->ply + 1));
        if (node->alpha >= node->beta)
            return node->alpha;
    }
    TableEntry *known = &node->known;
    table_probe(node->worker->table, node->board->key, node->ply, known);
    known->was_principal |= node->principal;
    if (!node->principal && !node->frame->excluded && entry_settles(known, node->beta) &&
        known->depth >=
            node->depth + (known->score >= node->beta && node->depth > TABLE_CUTOFF_STRICT_DEPTH) &&
        node->board->lull.counted < NEAR_MOVE_LIMIT)
        return known->score;
    return SCORE_NONE;
}

Score xq_negamax(Worker *worker, int ply, int depth, Score alpha, Score beta, bool cut_node)
{
    if (depth <= 0)
        return xq_quiesce(worker, ply, alpha, beta);
    XqSearch *search = worker->state;
    search->lines[ply].length = 0;
    if (worker_count_node(worker) || ply >= MAX_PLY)
        return 0;
    worker->selective_depth = max_int(worker->selective_depth, ply);

    Node node = {.worker = worker,
                 .search = search,
                 .board = &search->board,
                 .frame = frame_at(search, ply),
                 .ply = ply,
                 .depth = min_int(depth, MAX_DEPTH),
                 .alpha = alpha,
                 .beta = beta,
                 .principal = beta - alpha > 1,
                 .cut_node = cut_node,
                 .best = -SCORE_INFINITE};
    prefetch_corrections(search);
    Score score = probe(&node);
    if (score != SCORE_NONE)
        return score;
    node.frame[1].killer = QY_MOVE_NONE;
    node.frame[2].cutoffs = 0;
    node.frame->move_count = 0;

    evaluate(&node);
    score = prune_node(&node);
    if (score != SCORE_NONE)
        return score;

    /* Internal iterative reduction: without a table move the ordering is poor, and a shallower
     * search will supply one. */
    if (tuned(INTERNAL_ITERATIVE_REDUCTIONS) && !node.known.move &&
        node.depth >= INTERNAL_REDUCTION_DEPTH && (node.principal || cut_node))
        node.depth--;
    score = search_moves(&node);
    if (score != SCORE_NONE)
        return score;

    update_histories(&node);
    /* Fail-high damping: a shallow score far above beta is seldom all true. */
    if (tuned(FAIL_HIGH_DAMPING) && node.best > beta && !is_won_or_lost(node.best) &&
        !is_won_or_lost(beta))
        node.best = (node.best * node.depth + beta) / (node.depth + 1);
    const Bound bound = node.best >= node.beta ? BOUND_LOWER
                        : node.best_move       ? BOUND_EXACT
                                               : BOUND_UPPER;
    store(&node, node.best, node.depth, bound);
    return node.best;
}
