/* Xiangqi as a GameSearch table: the root of the search, and the levels. */
#include <math.h>

#include "xiangqi/attacks.h"
#include "xiangqi/book.h"
#include "xiangqi/node.h"
#include "xiangqi/picker.h"
#include "xiangqi/position.h"

static const double LOG_SCALE = 20.5;

static void *create(void)
{
    xq_network_init();
    XqSearch *search = qy_allocate(sizeof *search);
    search->kernels = kernels_fastest();
    for (int i = 1; i < MAX_REAL_MOVES; i++)
        search->log_table[i] = (int)(LOG_SCALE * log(i));
    return search;
}

static void forget(void *state)
{
    XqSearch *search = state;
    memset(&search->history, 0, sizeof search->history);
}

static void load_position(XqSearch *search, const XqPosition *position)
{
    search->board = position->board;
    search->root_steps = min_int(position->step_count, QUIET_PLY_LIMIT);
    for (int i = 0; i < search->root_steps; i++)
        search->steps[i] = position->steps[position->step_count - search->root_steps + i];

    memset(search->frames, 0, sizeof search->frames);
    for (int ply = -FRAMES_BEFORE_ROOT; ply <= 0; ply++)
        frame_at(search, ply)->eval = SCORE_NONE;
    Frame *root = frame_at(search, 0);
    root->plies_since_pass = search->root_steps;
    root->accumulated = true;
    xq_accumulate(search->kernels, &search->board, NULL, &search->accumulators[0]);
}

static int prepare(Worker *worker, const QyPosition *position, QyMove *moves)
{
    XqSearch *search = worker->state;
    load_position(search, as_xiangqi(position));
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

static Score search_move(Worker *worker, QyMove move, int depth, Score alpha, Score beta,
                         QyLine *replies)
{
    XqSearch *search = worker->state;
    const bool principal = beta - alpha > 1;
    push_move(search, 0, move);
    const Score score = -xq_negamax(worker, 1, depth - 1, -beta, -alpha, !principal);
    pop_move(search, 0);
    if (principal)
        *replies = search->lines[1];
    return score;
}

static const Level LEVELS[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 400, .blur = 390, .oversight = 72},
    {.depth = 1, .nodes = 800, .blur = 230, .oversight = 44},
    {.depth = 2, .nodes = 2000, .blur = 135, .oversight = 17},
    {.depth = 2, .nodes = 4000, .blur = 70, .oversight = 6},
    {.depth = 3, .nodes = 4000, .blur = 85, .oversight = 4},
    {.depth = 5, .nodes = 4500, .blur = 40, .oversight = 1},
    {.depth = 7, .nodes = 12000, .blur = 22},
    {.depth = 12, .nodes = 45000, .blur = 6},
    {.depth = 30, .nodes = 200000},
};

const GameSearch xiangqi_search = {
    .create = create,
    .destroy = qy_release,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .opening_move = xq_book_move,
    .levels = LEVELS,
    .window = 10,
    .chance_scale = OUTPUT_SCORE,
    .expected_moves = 22,
};
