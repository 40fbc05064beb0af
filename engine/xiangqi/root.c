/* Xiangqi as a GameSearch table: the root of the search. */
#include <math.h>

#include "xiangqi/attacks.h"
#include "xiangqi/book.h"
#include "xiangqi/habits.h"
#include "xiangqi/move_picker.h"
#include "xiangqi/node.h"
#include "xiangqi/position.h"

enum {
    MOST_TABLEBASE_POSITIONS = 8 << 20,
    SOLVED_DRAW_DIVISOR = 8,
    NODES_BEFORE_SOLVING = 20000,
    POSITIONS_SOLVED_PER_NODE = 8,
    POSITIONS_PER_POLL = 1024,
    EXPECTED_MOVES = 22
};

static const double LMR_LOG_SCALE = 20.5;

static void *create(void)
{
    xq_network_init();
    XqSearch *search = qy_allocate(sizeof *search);
    search->kernels = kernels_fastest();
    search->policy = xq_policy();
    search->rate_moves = xq_fastest_rating();
    for (int i = 1; i < MAX_REAL_MOVES; i++)
        search->log_table[i] = (int)(LMR_LOG_SCALE * log(i));
    return search;
}

static void drop_tablebase(XqSearch *search)
{
    xq_tablebase_free(search->tablebase);
    search->tablebase = NULL;
}

static void destroy(void *state)
{
    drop_tablebase(state);
    qy_release(state);
}

static void forget(void *state)
{
    XqSearch *search = state;
    memset(&search->history, 0, sizeof search->history);
    drop_tablebase(search);
}

void xq_load_position(XqSearch *search, const QyPosition *root_position)
{
    const XqPosition *position = as_xiangqi(root_position);
    search->board = position->board;
    search->root_steps = min_int(position->step_count, QUIET_PLY_LIMIT);
    for (int i = 0; i < search->root_steps; i++)
        search->steps[i] = position->steps[position->step_count - search->root_steps + i];

    memset(search->frames, 0, sizeof search->frames);
    for (int ply = -FRAMES_BEFORE_ROOT; ply <= 0; ply++)
        frame_at(search, ply)->eval = SCORE_NONE;
    Frame *root = frame_at(search, 0);
    root->plies_since_null = search->root_steps;
    root->accumulated = true;
    xq_accumulate(search->kernels, &search->board, NULL, &search->accumulators[0]);
}

static int prepare(Worker *worker, const QyPosition *position, QyMove *moves)
{
    XqSearch *search = worker->state;
    xq_load_position(search, position);
    if (search->tablebase && !xq_tablebase_covers(search->tablebase, &search->board))
        drop_tablebase(search);
    TableEntry known;
    table_probe(worker->table, search->board.key, 0, &known);
    if (!search->board.in_check)
        frame_at(search, 0)->eval =
            adjusted_evaluation(search, 0, raw_evaluation(worker, 0, &known));

    Picker picker;
    xq_picker_init(&picker, search, 0, known.move, false);
    int count = 0;
    for (QyMove move; (move = xq_picker_next(&picker));)
        if (xq_is_legal(&search->board, move))
            moves[count++] = move;
    return count;
}

/* Solving keeps pace with the search, so that a move is ready whenever the time runs out. */
static void extend_tablebase(Worker *worker, uint64_t nodes_before)
{
    XqSearch *search = worker->state;
    if (worker->level || worker->index > 0 || worker->nodes < NODES_BEFORE_SOLVING)
        return;
    if (!search->tablebase && nodes_before < NODES_BEFORE_SOLVING)
        search->tablebase = xq_tablebase_new(&search->board, MOST_TABLEBASE_POSITIONS);
    const uint64_t due = (worker->nodes - nodes_before) * POSITIONS_SOLVED_PER_NODE;
    for (uint64_t done = 0; search->tablebase && done < due && !worker->stopped;
         done += POSITIONS_PER_POLL) {
        if (xq_tablebase_solve(search->tablebase, POSITIONS_PER_POLL))
            return;
        worker_poll(worker);
    }
}

/* The search still orders the moves of a solved draw, so that the opponent gets chances to err. */
static Score solved_draw_score(Worker *worker, int depth, QyLine *replies)
{
    const XqSearch *search = worker->state;
    const Score score = -xq_negamax(worker, 1, depth - 1, -SCORE_INFINITE, SCORE_INFINITE, false);
    *replies = search->lines[1];
    return is_decisive(score) ? score : score / SOLVED_DRAW_DIVISOR;
}

/* For the first move, just played, if it draws or mates within the move limit; else SCORE_NONE. */
static Score tablebase_score(Worker *worker, int depth, QyLine *replies)
{
    XqSearch *search = worker->state;
    if (worker->level || !search->tablebase || !xq_tablebase_is_solved(search->tablebase))
        return SCORE_NONE;
    const int plies = xq_tablebase_plies_to_mate(search->tablebase, &search->board);
    if (plies == NO_MATE)
        return solved_draw_score(worker, depth, replies);
    if (xq_ruled_score(search, 1) != SCORE_NONE ||
        !xq_tablebase_line(search->tablebase, &search->board, replies))
        return SCORE_NONE;

    /* Where a capture must reset the count, another defence might put it off: claim no mate. */
    const bool certain = search->board.lull.counted + plies <= QUIET_PLY_LIMIT;
    const Score win = certain ? win_in(plies + 1) : 2 * MAX_EVAL - plies;
    return plies % 2 ? -win : win;
}

/* Wins and losses stay what they are. */
static Score shifted(Score score, Score by)
{
    return is_decisive(score) ? score : score + by;
}

static Score search_move(Worker *worker, QyMove move, int depth, Score alpha, Score beta,
                         QyLine *replies)
{
    XqSearch *search = worker->state;
    const bool principal = beta - alpha > 1;
    const uint64_t nodes_before = worker->nodes;
    const Score habit =
        worker->level && worker->level->casual ? xq_habit(&search->board, move, worker->level) : 0;
    push_move(search, 0, move, xq_gives_check(&search->board, move));
    Score score = tablebase_score(worker, depth, replies);
    if (score == SCORE_NONE) {
        score = -xq_negamax(worker, 1, depth - 1, -shifted(beta, -habit), -shifted(alpha, -habit),
                            !principal);
        score = shifted(score, habit);
        if (principal)
            *replies = search->lines[1];
    }
    pop_move(search, 0);
    extend_tablebase(worker, nodes_before);
    return score;
}

static Score window(void)
{
    return tuned(ASPIRATION) ? tuned(ASPIRATION_WINDOW) : 2 * SCORE_INFINITE;
}

const GameSearch xiangqi_search = {
    .create = create,
    .destroy = destroy,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .opening_move = xq_book_move,
    .least_level = xq_least_level,
    .levels = xiangqi_levels,
    .window = window,
    .chance_scale = OUTPUT_SCORE,
    .expected_moves = EXPECTED_MOVES,
};
