/* The main search: negamax with null windows, and the ways in which it spends less on some moves
 * and more on others. */
#include "xiangqi/attacks.h"
#include "xiangqi/node.h"
#include "xiangqi/picker.h"

enum {
    PLY = 1024, /* reductions are reckoned in fractions of a ply */
    MAX_PUNISHED = 32,
    NEAR_MOVE_LIMIT = QUIET_PLY_LIMIT - 12 /* from here the table's scores may be out of reach */
};

typedef struct {
    Worker *worker;
    XqSearch *search;
    XqBoard *board;
    Frame *frame;
    int ply, depth;
    Score alpha, beta;
    bool principal, expects_cut, improving;
    TableEntry known;
    Score raw_eval;
    Score estimate; /* the evaluation, or the table's score where that says more */
    Score best;
    QyMove best_move;
    int move_count;
    int failed_count;
    QyMove failed[MAX_PUNISHED];
} Node;

typedef struct {
    QyMove move;
    bool captures, checks;
    int merit;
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

static Score search_child(const Node *node, int depth, Score alpha, Score beta, bool expects_cut)
{
    return -xq_negamax(node->worker, node->ply + 1, depth, -beta, -alpha, expects_cut);
}

/* Having to move is often the whole trouble of a side with few pieces. */
static bool may_pass(const Node *node)
{
    const XqBoard *board = node->board;
    const int majors = major_pieces(board, board->side);
    return node->frame->plies_since_pass > 0 &&
           (majors >= 2 || (majors == 1 && major_pieces(board, qy_other_side(board->side)) >= 2));
}

static Score try_passing(const Node *node)
{
    if (!tuned(NULL_MOVE) || node->estimate < node->beta ||
        node->frame->eval < node->beta + tuned(NULL_MARGIN) - 14 * node->depth || !may_pass(node))
        return SCORE_NONE;
    const int cut =
        tuned(NULL_REDUCTION) + node->depth / 3 + min_int((node->estimate - node->beta) / 130, 4);
    push_move(node->search, node->ply, QY_MOVE_PASS);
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
    const int depth = node->depth;
    if (tuned(REVERSE_FUTILITY) && depth < 10 && !node->known.was_principal &&
        node->estimate - tuned(REVERSE_FUTILITY_MARGIN) * (depth - node->improving) - 12 >=
            node->beta)
        return (node->estimate + node->beta) / 2;
    return try_passing(node);
}

static int base_reduction(const Node *node)
{
    const int *logs = node->search->log_table;
    const int product = logs[min_int(node->depth, MAX_REAL_MOVES - 1)] * logs[node->move_count];
    return product * (tuned(REDUCTION_SLOPE) + (node->improving ? 0 : 33)) / 100 +
           tuned(BASE_REDUCTION);
}

static bool prune_move(const Node *node, const Candidate *candidate, Picker *picker)
{
    if (node->best <= -SCORE_WON || major_pieces(node->board, node->board->side) == 0)
        return false;
    if (!worker_prunes(node->worker))
        return false;
    const int depth = node->depth;
    if (tuned(COUNT_PRUNING) &&
        node->move_count >= (tuned(MOVES_BEFORE_PRUNING) + depth * depth) / (2 - node->improving))
        picker->skip_quiets = true;

    const Score eval = node->frame->eval; /* in check it is too high to prune by */
    int likely_depth = depth - 1 - candidate->reduction / PLY;
    if (candidate->checks)
        return false; /* many mates begin by giving a piece away with check */
    if (candidate->captures) {
        const int victim = PIECE_WORTH[kind_of(node->board->cells[move_to(candidate->move)])];
        if (tuned(FUTILITY) && likely_depth < 7 &&
            eval + tuned(CAPTURE_FUTILITY_MARGIN) + 150 * max_int(likely_depth, 0) + victim +
                    candidate->merit / 64 <=
                node->alpha)
            return true;
        return tuned(EXCHANGE_PRUNING) &&
               !xq_exchange_wins(node->board, candidate->move,
                                 -tuned(EXCHANGE_SLOPE) * depth - candidate->merit / 128);
    }
    if (tuned(HISTORY_PRUNING) && candidate->merit < -4500 * depth)
        return true;
    likely_depth = max_int(likely_depth + candidate->merit / 7000, 0);
    return tuned(FUTILITY) && likely_depth < 10 &&
           eval + tuned(FUTILITY_MARGIN) + tuned(FUTILITY_SLOPE) * likely_depth <= node->alpha;
}

/* Searches without the table's move, to see whether it stands alone. If another move also beats
 * beta, *cutoff gets a score to return. */
static int singular_extension(Node *node, const Candidate *candidate, Score *cutoff)
{
    const TableEntry *known = &node->known;
    if (!tuned(SINGULAR_EXTENSIONS) || candidate->move != known->move ||
        node->depth < tuned(SINGULAR_DEPTH) || !(known->bound & BOUND_LOWER) ||
        known->depth < node->depth - 3 || is_won_or_lost(known->score) ||
        node->ply >= 2 * node->worker->root_depth)
        return 0;
    const Score bar =
        known->score - node->depth * (2 + (known->was_principal && !node->principal)) / 2;
    node->frame->excluded = candidate->move;
    const Score score =
        xq_negamax(node->worker, node->ply, (node->depth - 1) / 2, bar - 1, bar, node->expects_cut);
    node->frame->excluded = QY_MOVE_NONE;
    if (score < bar)
        return 1 + (!node->principal && score < bar - tuned(DOUBLE_EXTENSION_MARGIN)) +
               (!node->principal && !candidate->captures && score < bar - 80);
    if (score >= node->beta && !is_won_or_lost(score))
        *cutoff = score;
    return known->score >= node->beta || node->expects_cut ? -2 : 0;
}

static int late_reduction(const Node *node, const Candidate *candidate)
{
    const TableEntry *known = &node->known;
    int reduction = candidate->reduction - candidate->merit * PLY / tuned(MERIT_PER_PLY);
    if (known->was_principal)
        reduction -= PLY + node->principal * PLY / 2;
    if (node->expects_cut)
        reduction += tuned(CUT_NODE_REDUCTION);
    if (candidate->captures)
        reduction -= tuned(CAPTURE_RELIEF);
    else if (known->move && is_capture(node->board, known->move))
        reduction += PLY;
    if (candidate->checks || candidate->move == node->frame->killer)
        reduction -= tuned(CHECK_RELIEF);
    if (node->frame[1].cutoffs > 2)
        reduction += 3 * PLY / 4;
    return max_int(reduction / PLY, 0);
}

/* Late moves get a shallow null-window search, and more only for as long as they beat alpha. */
static Score search_move(Node *node, const Candidate *candidate, int depth)
{
    const Score alpha = node->alpha;
    const bool first = node->move_count == 1;
    const bool reducible =
        tuned(LATE_REDUCTIONS) && !first && node->depth >= 2 && worker_prunes(node->worker);
    const int reduced = reducible ? max_int(depth - late_reduction(node, candidate), 1) : depth;
    Score score = alpha + 1;
    node->frame->move_count = node->move_count;
    push_move(node->search, node->ply, candidate->move);
    if (reducible) {
        score = search_child(node, reduced, alpha, alpha + 1, true);
        if (score > alpha && reduced < depth) {
            depth += (score > node->best + 30 + 2 * depth) - (score < node->best + 6);
            if (depth > reduced)
                score = search_child(node, depth, alpha, alpha + 1, !node->expects_cut);
            if (!candidate->captures && score > alpha)
                reward_placement(node->search, node->ply, node->frame->placed, 1200);
        }
    } else if (!node->principal || !first) {
        score = search_child(node, depth, alpha, alpha + 1, !node->expects_cut);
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
        if (node->failed_count < MAX_PUNISHED)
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

static Candidate describe(const Node *node, QyMove move)
{
    XqSearch *search = node->search;
    Candidate candidate = {move, is_capture(node->board, move), xq_gives_check(node->board, move),
                           0, base_reduction(node)};
    if (candidate.captures) {
        candidate.merit = *capture_history(search, move);
    } else {
        const QuietLessons lessons =
            quiet_lessons(search, &accumulator_at(search, node->ply)->control, node->ply);
        candidate.merit = quiet_merit(&lessons, node->board, move);
    }
    return candidate;
}

/* Returns a score that must not be stored or learned from, or SCORE_NONE. */
static Score search_moves(Node *node)
{
    Picker picker;
    xq_picker_init(&picker, node->search, node->ply, node->known.move, false);
    for (QyMove move; node->alpha < node->beta && (move = xq_picker_next(&picker));) {
        if (move == node->frame->excluded || !xq_is_legal(node->board, move))
            continue;
        node->move_count++;
        const Candidate candidate = describe(node, move);
        if (prune_move(node, &candidate, &picker))
            continue;
        if ((candidate.captures || candidate.checks) && !node->board->in_check &&
            is_overlooked(node->worker, node->ply, move))
            continue;
        table_prefetch(node->worker->table, xq_key_after(node->board, move));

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

static void learn(const Node *node)
{
    XqSearch *search = node->search;
    const int bonus = history_bonus(node->depth);
    const bool quiet = !node->best_move || !is_capture(node->board, node->best_move);
    if (node->best_move) {
        reward_move(search, node->ply, node->best_move, bonus);
        for (int i = 0; i < node->failed_count; i++)
            if (quiet || is_capture(node->board, node->failed[i]))
                reward_move(search, node->ply, node->failed[i], -bonus);
        if (tuned(KILLER) && quiet && node->best >= node->beta)
            node->frame->killer = node->best_move;
    }

    /* The quiet move that led here has held against every reply, or was an early choice and fell.
     */
    const Frame *parent = node->frame - 1;
    if (parent->placed && !last_step(search, node->ply)->captured) {
        if (!node->best_move && (node->expects_cut || parent->move_count > 4))
            reward_placement(search, node->ply - 1, parent->placed, bonus / 2);
        else if (node->best_move && parent->move_count == 1)
            reward_placement(search, node->ply - 1, parent->placed, -bonus / 2);
    }

    const Score error = node->best - node->frame->eval;
    if (tuned(CORRECTION_HISTORY) && quiet && !node->board->in_check &&
        !is_won_or_lost(node->best) &&
        (error > 0 ? node->best_move != QY_MOVE_NONE : node->best < node->beta))
        learn_correction(search, node->ply, node->depth, error);
}

/* A score from the rules, the distance to a mate already found, or the table; or SCORE_NONE. */
static Score recall(Node *node)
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
        known->depth >= node->depth + (known->score >= node->beta && node->depth > 4) &&
        node->board->lull.counted < NEAR_MOVE_LIMIT)
        return known->score;
    return SCORE_NONE;
}

Score xq_negamax(Worker *worker, int ply, int depth, Score alpha, Score beta, bool expects_cut)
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
                 .expects_cut = expects_cut,
                 .best = -SCORE_INFINITE};
    Score score = recall(&node);
    if (score != SCORE_NONE)
        return score;
    node.frame[1].killer = QY_MOVE_NONE;
    node.frame[2].cutoffs = 0;
    node.frame->move_count = 0;

    evaluate(&node);
    score = prune_node(&node);
    if (score != SCORE_NONE)
        return score;

    /* Without a move from the table the ordering is poor: a shallower search will supply one. */
    if (tuned(UNKNOWN_NODE_REDUCTION) && !node.known.move && node.depth >= 4 &&
        (node.principal || expects_cut))
        node.depth--;
    score = search_moves(&node);
    if (score != SCORE_NONE)
        return score;

    learn(&node);
    if (tuned(SCORE_DAMPING) && node.best > beta && !is_won_or_lost(node.best) &&
        !is_won_or_lost(beta))
        node.best = (node.best * node.depth + beta) / (node.depth + 1);
    const Bound bound = node.best >= node.beta ? BOUND_LOWER
                        : node.best_move       ? BOUND_EXACT
                                               : BOUND_UPPER;
    store(&node, node.best, node.depth, bound);
    return node.best;
}
