/* xiangqi-tune and gomoku-tune: what each step and margin of the search is worth. Every pair of
 * games varies them all at random, so that each game says something of each. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "arguments.h"
#include "core/iterative_deepening.h"
#include "trial_games.h"
#include "trials.h"

enum { HASH_MB = 2, REPORT_EVERY = 50 };

typedef struct {
    const char *name;
    int value, reach;
} Range;

#define SETTING_RANGE(name, value, reach) {#name, value, reach},
static const Range RANGES[SETTING_COUNT] = {SEARCH_SETTINGS(SETTING_RANGE)};
static const int USUAL[SETTING_COUNT] = {SEARCH_SETTINGS(SETTING_VALUE)};

_Thread_local const int *search_settings = USUAL;

typedef struct {
    double pairs, nodes, threads, seed;
    bool held[SETTING_COUNT];
    FILE *file;
    pthread_mutex_t lock;
    atomic_int next_pair;
} Plan;

typedef struct {
    QySearcher *searcher;
    int settings[SETTING_COUNT];
} Player;

/* A step is left alone in half the pairs, so that a player has most of them. */
static Trial draw_trial(const Plan *plan, Player players[2], uint64_t *chance)
{
    Trial trial = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Range *range = &RANGES[i];
        if (!plan->held[i] && (range->reach || random_below(chance, 2)))
            trial.signs[i] = 2 * random_below(chance, 2) - 1;
        for (int player = 0; player < 2; player++) {
            const int sign = player ? -trial.signs[i] : trial.signs[i];
            players[player].settings[i] =
                range->reach ? range->value + sign * range->reach : sign >= 0;
        }
    }
    return trial;
}

/* The points of the first player, who has that side. */
static int play(const Player players[2], QySide side, const PlayedGame *opening, uint64_t nodes)
{
    PlayedGame game = *opening;
    QyPosition *position = trial_board(opening);
    for (int ply = 0; ply < game.plies; ply++)
        qy_position_play(position, game.moves[ply]);
    QyOutcome outcome = QY_UNDECIDED;
    while (outcome == QY_UNDECIDED) {
        const Player *mover = &players[qy_position_side(position) != side];
        const QyLimits limits = {.nodes = nodes, .fresh = game.plies < opening->plies + 2};
        QyReport report;
        search_settings = mover->settings;
        qy_searcher_search(mover->searcher, position, &limits, &report);
        record_move(&game, position, report.best, report.lines[0].score);
        outcome = trial_outcome(&game, position);
    }
    qy_position_free(position);
    return outcome == QY_DRAWN ? 1 : 2 * (outcome == qy_win_for(side));
}

static void *play_trials(void *data)
{
    Plan *plan = data;
    Player players[2];
    for (int i = 0; i < 2; i++) {
        players[i].searcher = qy_searcher_new();
        qy_searcher_set_hash(players[i].searcher, HASH_MB);
    }
    for (int pair; (pair = atomic_fetch_add(&plan->next_pair, 1)) < plan->pairs;) {
        uint64_t chance = scramble(scramble((uint64_t)plan->seed) + (uint64_t)pair);
        PlayedGame opening;
        search_settings = USUAL;
        find_opening(players[0].searcher, &opening, &chance);
        Trial trial = draw_trial(plan, players, &chance);
        for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
            trial.points += play(players, side, &opening, (uint64_t)plan->nodes);
        pthread_mutex_lock(&plan->lock);
        trial_write(plan->file, &trial);
        if (fflush(plan->file) != 0)
            give_up("Cannot write the trials");
        pthread_mutex_unlock(&plan->lock);
        if ((pair + 1) % REPORT_EVERY == 0)
            fprintf(stderr, "%d of %.0f pairs\n", pair + 1, plan->pairs);
    }
    search_settings = USUAL;
    for (int i = 0; i < 2; i++)
        qy_searcher_free(players[i].searcher);
    return NULL;
}

static void hold(Plan *plan, const char *names)
{
    while (*names) {
        const size_t length = strcspn(names, ",");
        int i = 0;
        while (i < SETTING_COUNT &&
               (strlen(RANGES[i].name) != length || strncmp(RANGES[i].name, names, length) != 0))
            i++;
        if (i == SETTING_COUNT)
            give_up("No setting is called %.*s", (int)length, names);
        plan->held[i] = true;
        names += length + (names[length] == ',');
    }
}

/* Leaves the file at its first trial. */
static void pass_header(FILE *file, const char *path)
{
    if (fseek(file, 0, SEEK_SET) != 0)
        give_up("Cannot read %s", path);
    for (const char *expected = TRIALS_HEADER; *expected; expected++)
        if (fgetc(file) != *expected)
            give_up("%s does not hold trials of these settings; name a new file", path);
}

static void resume(Plan *plan, const char *path)
{
    plan->file = fopen(path, "a+b");
    if (!plan->file || fseek(plan->file, 0, SEEK_END) != 0)
        give_up("Cannot write %s", path);
    if (ftell(plan->file) == 0)
        fputs(TRIALS_HEADER, plan->file);
    pass_header(plan->file, path);
    int count;
    free(trials_read(plan->file, &count));
    if (count < plan->pairs && (ftruncate(fileno(plan->file), ftell(plan->file)) != 0 ||
                                fseek(plan->file, 0, SEEK_END) != 0))
        give_up("Cannot write %s", path);
    atomic_store(&plan->next_pair, count);
}

static void print_effects(FILE *file)
{
    int count;
    Trial *trials = trials_read(file, &count);
    Effect effects[SETTING_COUNT];
    trials_fit(trials, count, effects);
    free(trials);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Range *range = &RANGES[i];
        printf("%-24s %+6.1f Elo +- %4.1f in %5d games: ", range->name, effects[i].elo,
               effects[i].error, effects[i].games);
        if (range->reach)
            printf("%d against %d\n", range->value + range->reach, range->value - range->reach);
        else
            puts("on against off");
    }
}

int main(int argc, char **argv)
{
    Plan plan = {
        .pairs = 2000, .nodes = 8000, .threads = 1, .seed = 1, .lock = PTHREAD_MUTEX_INITIALIZER};
    const char *held = "";
    const Option options[] = {
        {"--pairs", "of games that the file is to hold; 0 only reports", &plan.pairs, 0, 1e7, NULL},
        {"--nodes", "for each move", &plan.nodes, 1, 1e9, NULL},
        {"--hold", "settings not to vary, with commas between", NULL, 0, 0, &held},
        {"--threads", "pairs played at once", &plan.threads, 1, QY_MAX_THREADS, NULL},
        {"--seed", "for the openings and the settings", &plan.seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    if (parse_options(argc, argv, trial_usage, options) != argc - 1)
        give_up("Name one file for the trials; see --help");
    const char *path = argv[argc - 1];
    hold(&plan, held);
    resume(&plan, path);

    pthread_t threads[QY_MAX_THREADS];
    for (int i = 0; i < (int)plan.threads; i++)
        if (!start_search_thread(&threads[i], play_trials, &plan))
            give_up("Cannot start thread %d", i + 1);
    for (int i = 0; i < (int)plan.threads; i++)
        pthread_join(threads[i], NULL);
    pass_header(plan.file, path);
    print_effects(plan.file);
    fclose(plan.file);
    return 0;
}
