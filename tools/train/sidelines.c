/* xiangqi-sidelines: scores positions a few moves off those of self-play games. They are what a
 * search meets, and each costs a fraction of a game's move. */
#include "arguments.h"
#include "core/iterative_deepening.h"
#include "replay.h"
#include "xiangqi/attacks.h"
#include "xiangqi/move_picker.h"
#include "xiangqi/node.h"

enum {
    HASH_MB = 1,
    STILL_OPEN = 700, /* a score up to which a game is worth leaving */
    HOPELESS = 1500,
    LONGEST_LULL = 30,
    MOST_STRAYS = 4,
    STRAY_CHOICES = 12,
    MOST_SETTLING = 3, /* captures and answers to check, until the position is quiet */
    LEAST_DEPTH = 3,
    MOST_DEPTH = 20
};

typedef struct {
    Worker worker;
    uint64_t nodes; /* after which a position gets no deeper search */
    uint64_t chance;
} Explorer;

/* One of the moves that the search would try first, the earlier the likelier. */
static QyMove stray(Explorer *explorer, int ply, QyMove avoided)
{
    XqSearch *search = explorer->worker.state;
    Picker picker;
    xq_picker_init(&picker, search, ply, QY_MOVE_NONE, false);
    QyMove chosen = QY_MOVE_NONE;
    const int choices = 1 + random_below(&explorer->chance, STRAY_CHOICES);
    int left = 1 + random_below(&explorer->chance, choices);
    for (QyMove move; left > 0 && (move = xq_picker_next(&picker));)
        if (move != avoided && xq_is_legal(&search->board, move)) {
            chosen = move;
            left--;
        }
    return chosen;
}

static bool is_quiet(const XqBoard *board, QyMove best)
{
    return !board->in_check && !is_capture(board, best);
}

/* Deepens only while the best move is quiet. QY_MOVE_NONE if the game is as good as over. */
static QyMove best_move(Explorer *explorer, int ply, Score *score)
{
    const XqSearch *search = explorer->worker.state;
    const QyLine *line = &search->lines[ply];
    const uint64_t enough = explorer->worker.nodes + explorer->nodes;
    for (int depth = 1; depth <= MOST_DEPTH; depth = max_int(depth + 1, LEAST_DEPTH)) {
        *score = xq_negamax(&explorer->worker, ply, depth, -SCORE_INFINITE, SCORE_INFINITE, false);
        if (line->length == 0 || abs(*score) > HOPELESS)
            return QY_MOVE_NONE;
        if (!is_quiet(&search->board, line->moves[0]) ||
            (depth >= LEAST_DEPTH && explorer->worker.nodes >= enough))
            break;
    }
    return line->moves[0];
}

/* Only its last move gets a score. False if it does not come to a quiet position. */
static bool find_sideline(Explorer *explorer, const QyPosition *position, QyMove played,
                          PlayedGame *sideline)
{
    XqSearch *search = explorer->worker.state;
    xq_load_position(search, position);
    if (search->board.lull.plies > LONGEST_LULL)
        return false;
    qy_xiangqi_fen(position, sideline->start);
    const int strays = 1 + random_below(&explorer->chance, MOST_STRAYS);
    for (int at = 0; at <= strays + MOST_SETTLING; at++) {
        Score score = 0;
        const QyMove move = at < strays ? stray(explorer, at, at ? QY_MOVE_NONE : played)
                                        : best_move(explorer, at, &score);
        if (!move)
            return false;
        const bool settled = at >= strays && is_quiet(&search->board, move);
        sideline->moves[at] = move;
        sideline->scores[at] = settled ? score : UNSCORED;
        sideline->plies = at + 1;
        if (settled)
            return true;
        push_move(search, at, move, xq_gives_check(&search->board, move));
    }
    return false;
}

static void explore(void *data, const PlayedGame *game, int ply, const QyPosition *position)
{
    Explorer *explorer = data;
    if (ply == 0)
        table_start_search(explorer->worker.table);
    PlayedGame sideline = {.outcome = QY_UNDECIDED};
    if (abs(game->scores[ply]) <= STILL_OPEN &&
        find_sideline(explorer, position, game->moves[ply], &sideline))
        shard_write_game(stdout, &sideline);
}

int main(int argc, char **argv)
{
    double nodes = 40, seed = 1;
    const Option options[] = {
        {"--nodes", "after which a position gets no deeper search", &nodes, 1, 1e9, NULL},
        {"--seed", "for the moves that leave a game", &seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const int first_shard =
        parse_options(argc, argv, "xiangqi-sidelines [OPTIONS] SHARD... > SHARD", options);
    if (first_shard == argc)
        give_up("Name some shards of games; see --help");

    Table table = {0};
    SearchSignals signals;
    SearchJob job = {.signals = &signals};
    table_resize(&table, HASH_MB);
    signals_init(&signals);
    Explorer explorer = {.worker = {.state = xiangqi_search.create(), .table = &table, .job = &job},
                         .nodes = (uint64_t)nodes,
                         .chance = scramble((uint64_t)seed)};
    fputs(SHARD_HEADER, stdout);
    for (int i = first_shard; i < argc; i++)
        replay_shard(argv[i], explore, &explorer);
    xiangqi_search.destroy(explorer.worker.state);
    signals_destroy(&signals);
    table_release(&table);
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("Cannot write the sidelines");
    return 0;
}
