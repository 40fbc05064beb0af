/* Negamax below the first move. Threats narrow the moves to their answers, the network's ratings
 * decide how deeply each of the rest is searched, and at the horizon only fours go on. */
#include "gomoku/state.h"

/* Depths here are in quarters of a ply; the margins are for each whole one. */
enum {
    STANDING_DEPTH = 32, /* up to which a position may be judged as it stands */
    STANDING_MARGIN = 70,
    STANDING_BASE = 0,
    THREATENED_MARGIN = 200,
    HOPELESS_DEPTH = 16,
    HOPELESS_MARGIN = 130,
    HOPELESS_BASE = 0,
    UNTRIED_DEPTH = 20, /* from which a node with no stored move is searched less deeply */
    ANSWER_COST = 1,    /* of a move that meets a threat */
    DOUBT_ALLOWED = 240,
    DOUBT_PER_DEPTH = 140,
    MOVES_ALLOWED = 11, /* in quarters too */
    MOVES_PER_DEPTH = 7,
    /* Parts of a reduction, which count like doubt. */
    DOUBT_PER_REDUCTION = 190,
    REDUCTION_HEAD_START = 0,
    REDUCTION_BY_LATENESS = 8,
    PRINCIPAL_RELIEF = 220,
    SHORTFALL_PER_CENT = 80,
    MOST_SHORTFALL = 400,
    MOST_REMEMBERED = 16,
    TAG_MASK = 0xFFFF & ~(GRID_CELLS - 1)
};

typedef struct {
    Score alpha, beta, best, eval;
    int depth;
    int depth_after; /* for a move that is not reduced */
    int tried;
    bool principal;
    QyMove best_move;
    QyMove failures[MOST_REMEMBERED];
} Node;

static Score search(SearchState *state, int depth, Score alpha, Score beta);

/* A wrong mate score does much harm here, so a stored move's spare bits lengthen the key. */
static TableEntry recall(const SearchState *state)
{
    const uint64_t key = board_key(&state->board);
    TableEntry entry;
    if (!table_probe(state->worker->table, key, state->board.ply, &entry) ||
        (entry.move ^ key >> 16) & TAG_MASK)
        return (TableEntry){.score = SCORE_NONE, .eval = SCORE_NONE, .depth = TABLE_MIN_DEPTH};
    entry.move &= GRID_CELLS - 1;
    return entry;
}

static void remember(const SearchState *state, TableEntry entry)
{
    const uint64_t key = board_key(&state->board);
    entry.move |= (QyMove)(key >> 16 & TAG_MASK);
    if (!state->worker->stopped)
        table_store(state->worker->table, key, state->board.ply, entry);
}

static bool entry_settles(const TableEntry *entry, const Node *node)
{
    if (entry->score == SCORE_NONE || (entry->depth < node->depth && !is_decisive(entry->score)))
        return false;
    if (entry->score >= node->beta)
        return entry->bound & BOUND_LOWER && (entry->depth >= node->depth || entry->score > 0);
    return entry->bound & BOUND_UPPER && (entry->depth >= node->depth || entry->score < 0);
}

static Score judge(SearchState *state)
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

/* A four leaves one move, which costs no depth. */
static Score answer_four(SearchState *state, int depth, Score alpha, Score beta)
{
    Board *board = &state->board;
    QyMove block;
    if (count_five_points(board, qy_other_side(board->side), &block) > 1 ||
        !board_allows(board, board->side, block))
        return loss_in(board->ply + 2);
    board_play(board, block);
    const Score score = -search(state, depth, -beta, -alpha);
    board_undo(board);
    if (beta - alpha > 1)
        line_join(&state->lines[board->ply], block, &state->lines[board->ply + 1]);
    return score;
}

/* The plies to a win that needs no search, or 0. */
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
    return *move ? 5 : 0;
}

static bool is_threatened(const Board *board)
{
    return board_has(board, qy_other_side(board->side), THREAT_WINNING | THREAT_FOUR_THREE);
}

/* Near the horizon a position far outside the window is taken at its face value. */
static bool stands_as_it_is(const Board *board, const Node *node, Score estimate)
{
    if (node->principal || is_decisive(node->beta) || is_decisive(estimate))
        return false;
    const Score danger = is_threatened(board) ? THREATENED_MARGIN : 0;
    if (node->depth <= STANDING_DEPTH &&
        estimate - STANDING_BASE - STANDING_MARGIN * node->depth / PLY - danger >= node->beta)
        return true;
    return node->depth <= HOPELESS_DEPTH &&
           estimate + HOPELESS_BASE + HOPELESS_MARGIN * node->depth / PLY + danger <= node->alpha;
}

int late_reduction(int depth, int doubt)
{
    const int reduction =
        min_int(PLY * (doubt + REDUCTION_HEAD_START) / DOUBT_PER_REDUCTION, depth - PLY);

    /* A slight one would not pay for searching again. */
    return reduction >= PLY / 2 ? reduction : 0;
}

static int bit_length(int value)
{
    return 32 - __builtin_clz((unsigned)value);
}

static int reduction_for(const Node *node, int doubt)
{
    if (node->tried == 0)
        return 0;
    const int lateness = bit_length(node->tried) * bit_length(node->depth / PLY + 1);
    const int shortfall = clamp_int(node->alpha - node->eval, -MOST_SHORTFALL, MOST_SHORTFALL);
    return late_reduction(node->depth_after, doubt + REDUCTION_BY_LATENESS * lateness +
                                                 shortfall * SHORTFALL_PER_CENT / 100 -
                                                 (node->principal ? PRINCIPAL_RELIEF : 0));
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

/* True if the node needs no more moves. */
static bool try_move(SearchState *state, Node *node, QyMove move, int doubt)
{
    const int ply = state->board.ply;
    const bool first = node->tried == 0;
    Score score = node->alpha + 1;
    if (!first || !node->principal)
        score = search_after(state, move, node->depth_after, reduction_for(node, doubt),
                             node->alpha, node->alpha + 1);
    if (node->principal && score > node->alpha && (first || score < node->beta))
        score = search_after(state, move, node->depth_after, 0, node->alpha, node->beta);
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
        reward_move(state, move, node->failures, min_int(node->tried, MOST_REMEMBERED),
                    (node->depth + PLY - 1) / PLY);
        return true;
    }
    if (node->tried < MOST_REMEMBERED)
        node->failures[node->tried] = move;
    node->tried++;
    return false;
}

/* Unlikely moves are left out only once some move is known not to lose, so a loss is proved. */
static bool is_too_unlikely(const Node *node, int doubt)
{
    return node->best > -QY_SCORE_DECISIVE &&
           (PLY * node->tried >= MOVES_ALLOWED + MOVES_PER_DEPTH * node->depth / PLY ||
            doubt > DOUBT_ALLOWED + DOUBT_PER_DEPTH * node->depth / PLY);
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
    int doubt;
    for (QyMove move; (move = picker_next(&picker, &doubt));)
        if (move != stored && (is_too_unlikely(node, doubt) || try_move(state, node, move, doubt)))
            return;
}

/* For a position in which neither side has a five to make. */
static Score search_calm(SearchState *state, Node *node)
{
    const Board *board = &state->board;
    const TableEntry known = recall(state);
    if (!node->principal && entry_settles(&known, node))
        return known.score;

    /* Whoever stored this position has looked for a quick win already. */
    QyMove move;
    const bool was_calm = known.eval != SCORE_NONE;
    const int length = was_calm ? 0 : quick_win(state, &move);
    if (length)
        return ending_with(state, move, win_in(board->ply + length));

    node->eval = was_calm ? known.eval : judge(state);
    const Bound improving = known.score > node->eval ? BOUND_LOWER : BOUND_UPPER;
    const Score estimate = known.bound & improving ? known.score : node->eval;
    if (node->depth <= 0 || stands_as_it_is(board, node, estimate)) {
        if (!was_calm)
            remember(state, (TableEntry){.score = SCORE_NONE, .eval = node->eval, .depth = -1});
        return estimate;
    }
    if (node->depth >= UNTRIED_DEPTH && known.move == QY_MOVE_NONE)
        node->depth -= PLY;
    node->depth_after = node->depth - (is_threatened(board) ? ANSWER_COST : PLY);

    try_moves(state, node, known.move);
    const Bound bound = node->best >= node->beta ? BOUND_LOWER
                        : node->best_move        ? BOUND_EXACT
                                                 : BOUND_UPPER;
    remember(state, (TableEntry){.move = node->best_move ? node->best_move : known.move,
                                 .score = node->best,
                                 .eval = node->eval,
                                 .depth = node->depth,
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
        return judge(state);
    if (board_has(board, qy_other_side(board->side), THREAT_FIVE))
        return answer_four(state, depth, alpha, beta);
    if ((move = find_threat(board, board->side, THREAT_WINNING)))
        return ending_with(state, move, win_in(ply + 3));

    /* No result from here can beat a shorter one that is already in hand. */
    if (alpha >= win_in(ply + 3))
        return alpha;
    if (beta <= loss_in(ply + 4))
        return beta;

    Node node = {.alpha = alpha,
                 .beta = beta,
                 .best = -SCORE_INFINITE,
                 .depth = depth,
                 .principal = beta - alpha > 1};
    return search_calm(state, &node);
}
