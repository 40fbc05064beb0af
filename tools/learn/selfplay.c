/* xiangqi-selfplay: the engine plays itself. A game depends only on its shard's seed and its
 * number, so a shard comes out the same on any machine, in one run or many. */
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "arguments.h"
#include "core/driver.h"
#include "shard.h"
#include "starts.h"

enum {
    HASH_MB = 1,
    NODE_OVERRUN = 6,
    LOPSIDED_START = 450,
    HOPELESS =
        1400, /* a score that ends most games once both sides have agreed on it for a while */
    AGREEING_PLIES = 6,
    PLAYED_OUT_ONE_IN = 4,
    DEAD_LEVEL = 25, /* likewise for a draw, well into the game */
    DEAD_PLIES = 16,
    DEAD_FROM_PLY = 70,
    PATH_SIZE = 4096
};

typedef struct {
    const char *folder;
    double first_seed, shards, games, nodes, endings, threads;
    atomic_int next_shard;
} Plan;

static void record_move(PlayedGame *game, QyPosition *position, QyMove move, int score)
{
    game->moves[game->plies] = move;
    game->scores[game->plies++] = score;
    qy_position_play(position, move);
}

/* Mostly the loose moves of a low level, which keep the opening natural, and a few wild ones. */
static void play_opening(QySearcher *searcher, PlayedGame *game, QyPosition *position,
                         uint64_t *chance)
{
    for (int plies = 4 + random_below(chance, 9); plies > 0; plies--) {
        QyMove moves[QY_MAX_MOVES];
        const int count = qy_position_moves(position, moves);
        if (count == 0)
            return;
        QyReport report = {.best = moves[random_below(chance, count)]};
        if (random_below(chance, 5))
            qy_searcher_search(searcher, position,
                               &(QyLimits){.level = 5, .depth = 1, .seed = random_next(chance)},
                               &report);
        record_move(game, position, report.best, UNSCORED);
    }
}

static int streak(const PlayedGame *game, int least, int most)
{
    int length = 0;
    for (int ply = game->plies - 1; ply >= 0 && game->scores[ply] != UNSCORED; ply--, length++) {
        const int score = length % 2 ? -game->scores[ply] : game->scores[ply];
        if (score < least || score > most)
            break;
    }
    return length;
}

static QyOutcome adjudicate(const PlayedGame *game, const QyPosition *position, bool played_out)
{
    const QyOutcome ruled = qy_position_ruling(position).outcome;
    if (ruled != QY_UNDECIDED)
        return ruled;
    if (streak(game, played_out ? QY_SCORE_DECISIVE : HOPELESS, QY_SCORE_MATE) >= AGREEING_PLIES)
        return qy_win_for(qy_other_side(qy_position_side(position)));
    const bool late = game->plies >= DEAD_FROM_PLY || game->scores[0] != UNSCORED;
    if (game->plies == MAX_GAME_PLIES ||
        (late && streak(game, -DEAD_LEVEL, DEAD_LEVEL) >= DEAD_PLIES))
        return QY_DRAWN;
    return QY_UNDECIDED;
}

/* False if the opening has already decided the game. */
static bool play_game(const Plan *plan, QySearcher *searcher, PlayedGame *game, uint64_t *chance)
{
    const bool ending = random_below(chance, 100) < plan->endings;
    const bool played_out = ending || random_below(chance, PLAYED_OUT_ONE_IN) == 0;
    QyPosition *position = ending ? random_ending(chance) : qy_position_new_xiangqi();
    qy_xiangqi_fen(position, game->start);
    game->plies = 0;
    if (!ending)
        play_opening(searcher, game, position, chance);

    QyLimits limits = {.enough_nodes = (uint64_t)plan->nodes,
                       .nodes = NODE_OVERRUN * (uint64_t)plan->nodes,
                       .fresh = true};
    game->outcome = QY_UNDECIDED;
    while (game->outcome == QY_UNDECIDED) {
        QyReport report;
        qy_searcher_search(searcher, position, &limits, &report);
        if (!report.best ||
            (limits.fresh && !ending && abs(report.lines[0].score) > LOPSIDED_START))
            break;
        limits.fresh = false;
        record_move(game, position, report.best, report.lines[0].score);
        game->outcome = adjudicate(game, position, played_out);
    }
    qy_position_free(position);
    return game->outcome != QY_UNDECIDED;
}

/* Opens a shard to add to it, after its last whole game. */
static FILE *resume_shard(const char *path, int *games)
{
    long whole = 0;
    FILE *file = shard_open(path);
    if (file) {
        PlayedGame game;
        for (whole = ftell(file); shard_read_game(file, &game); whole = ftell(file))
            ++*games;
        fclose(file);
    }
    file = fopen(path, "ab");
    if (!file || ftruncate(fileno(file), whole) != 0)
        give_up("Cannot write %s", path);
    if (whole == 0)
        fputs(SHARD_HEADER, file);
    return file;
}

static void play_shard(const Plan *plan, QySearcher *searcher, uint64_t seed)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%" PRIu64 ".games", plan->folder, seed);
    int number = 0, plies = 0, draws = 0;
    FILE *file = resume_shard(path, &number);
    const int kept = number;
    const int64_t started = qy_now_us();
    for (; number < plan->games; number++) {
        uint64_t chance = scramble(scramble(seed) + (uint64_t)number);
        PlayedGame game;
        while (!play_game(plan, searcher, &game, &chance))
            continue;
        shard_write_game(file, &game);
        if (fflush(file) != 0)
            give_up("Cannot write %s", path);
        plies += game.plies;
        draws += game.outcome == QY_DRAWN;
    }
    fclose(file);
    printf("%s: %d games kept, %d played, %d drawn, %d moves in %.1f s\n", path, kept,
           number - kept, draws, plies, (double)(qy_now_us() - started) / 1e6);
    fflush(stdout);
}

static void *play_shards(void *data)
{
    Plan *plan = data;
    QySearcher *searcher = qy_searcher_new();
    qy_searcher_set_hash(searcher, HASH_MB);
    for (int shard; (shard = atomic_fetch_add(&plan->next_shard, 1)) < plan->shards;)
        play_shard(plan, searcher, (uint64_t)plan->first_seed + (uint64_t)shard);
    qy_searcher_free(searcher);
    return NULL;
}

int main(int argc, char **argv)
{
    Plan plan = {
        .first_seed = 1, .shards = 1, .games = 500, .nodes = 1000, .endings = 15, .threads = 1};
    const Option options[] = {
        {"--seed", "of the first shard", &plan.first_seed, 0, 1e15, NULL},
        {"--shards", "how many, with seeds counting up", &plan.shards, 1, 1e9, NULL},
        {"--games", "in a shard", &plan.games, 1, 1e6, NULL},
        {"--nodes", "after which a move starts no deeper search", &plan.nodes, 1, 1e9, NULL},
        {"--endings", "per cent of games that start in an ending", &plan.endings, 0, 100, NULL},
        {"--threads", "shards played at once", &plan.threads, 1, QY_MAX_THREADS, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const char *usage = "xiangqi-selfplay [OPTIONS] FOLDER\nWrites or finishes FOLDER/SEED.games.";
    if (parse_options(argc, argv, usage, options) != argc - 1)
        give_up("Name one folder for the games; see --help");
    plan.folder = argv[argc - 1];

    pthread_t threads[QY_MAX_THREADS];
    for (int i = 0; i < (int)plan.threads; i++)
        if (!start_search_thread(&threads[i], play_shards, &plan))
            give_up("Cannot start thread %d", i + 1);
    for (int i = 0; i < (int)plan.threads; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
