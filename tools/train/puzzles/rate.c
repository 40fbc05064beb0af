/* Rates the puzzles on standard input, and prints them, the easiest first. With --check it instead
 * compares their ratings with the lowest level that solves each, under seeds of its own. */
#include <math.h>
#include <stdio.h>

#include "course/puzzle.h"
#include "games/game.h"
#include "storage/rating.h"

enum {
    LONGEST_TEXT = 4096,
    CHECK_NODES = 5000,
    SEEDS = 10,
    LAST_BLURRED_LEVEL = 6, /* the seed hardly matters above it */
    CHECK_SEED = 1000,

    /* What makes a puzzle hard for people and not for a search. */
    PLAINEST_RATING = -100,
    PER_FURTHER_MOVE = 280,
    PER_PIECE = 28,
    FOR_A_HIDDEN_IDEA = 200,
    FOR_A_DEFENCE = 300
};

static const double SHARE_OF_THE_LEVELS = 0.8, NEGLIGIBLE = 0.02;

typedef struct {
    const QyAnalyst *analyst;
    const QyPuzzle *puzzle;
    GHashTable *verdicts; /* from a move to its QyAnswerKind */
} Trial;

static bool solves(Trial *trial, int level, int seed)
{
    const QyPuzzle *puzzle = trial->puzzle;
    QyReport report;
    qy_searcher_search(trial->analyst->searcher, puzzle->position,
                       &(QyLimits){.level = level,
                                   .seed = (uint64_t)(seed * QY_MAX_LEVEL + level) * G_MAXUINT32,
                                   .fresh = true},
                       &report);
    const gpointer key = GINT_TO_POINTER(report.best);
    if (!g_hash_table_contains(trial->verdicts, key)) {
        const QyAnswer answer =
            qy_puzzle_check(trial->analyst, puzzle->position, &puzzle->solution, report.best);
        g_hash_table_insert(trial->verdicts, key, GINT_TO_POINTER(answer.kind));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(trial->verdicts, key)) >= QY_ANSWER_RIGHT;
}

/* The mean over the seeds of the lowest level that finds the first move. */
static double lowest_level(const QyAnalyst *analyst, const QyPuzzle *puzzle, int first_seed,
                           int seeds)
{
    g_autoptr(GHashTable) verdicts = g_hash_table_new(NULL, NULL);
    Trial trial = {analyst, puzzle, verdicts};
    double mean = 1, unsolved = 1;
    for (int level = 1; level < QY_MAX_LEVEL && unsolved > NEGLIGIBLE; level++) {
        const int tries = level <= LAST_BLURRED_LEVEL ? seeds : 1;
        int misses = 0;
        for (int i = 0; i < tries; i++)
            misses += !solves(&trial, level, first_seed + i);
        unsolved *= (double)misses / tries;
        mean += unsolved;
    }
    return mean;
}

static int rating_of(const QyAnalyst *analyst, const QyPuzzle *puzzle)
{
    const double level = lowest_level(analyst, puzzle, 1, SEEDS);
    const double by_levels =
        qy_rating_of_level(0) + (level - 0.5) * (qy_rating_of_level(1) - qy_rating_of_level(0));
    const QyThemeSet hidden = qy_theme_bit(QY_ABOUT_SACRIFICE) | qy_theme_bit(QY_ABOUT_QUIET_MOVE) |
                              qy_theme_bit(QY_ABOUT_TRAP);
    const int by_looks = PLAINEST_RATING + PER_FURTHER_MOVE * (puzzle->solution.line.length / 2) +
                         PER_PIECE * qy_pieces_on_board(puzzle->position) +
                         (puzzle->themes & hidden ? FOR_A_HIDDEN_IDEA : 0) +
                         (puzzle->themes & qy_theme_bit(QY_ABOUT_DEFENCE) ? FOR_A_DEFENCE : 0);
    return (int)lround(SHARE_OF_THE_LEVELS * by_levels + (1 - SHARE_OF_THE_LEVELS) * by_looks);
}

static int easiest_first(gconstpointer a, gconstpointer b)
{
    return (*(QyPuzzle *const *)a)->rating - (*(QyPuzzle *const *)b)->rating;
}

static void rate(const QyAnalyst *analyst, GPtrArray *puzzles)
{
    for (guint i = 0; i < puzzles->len; i++) {
        QyPuzzle *puzzle = puzzles->pdata[i];
        puzzle->rating = rating_of(analyst, puzzle);
    }
    g_ptr_array_sort(puzzles, easiest_first);
    puts("# Mined from self-play by tools/train/puzzles; docs/learning.md describes the format.");
    for (guint i = 0; i < puzzles->len; i++) {
        g_autofree char *text = qy_puzzle_to_text(puzzles->pdata[i]);
        puts(text);
    }
}

/* Counted from the middle; ties share their mean. */
static double rank_of(const double *values, guint count, guint index)
{
    double rank = 0;
    for (guint i = 0; i < count; i++)
        rank += (values[i] < values[index]) - (values[i] > values[index]);
    return rank;
}

static void check(const QyAnalyst *analyst, const GPtrArray *puzzles)
{
    g_autofree double *ratings = g_new(double, puzzles->len), *levels = g_new(double, puzzles->len);
    for (guint i = 0; i < puzzles->len; i++) {
        const QyPuzzle *puzzle = puzzles->pdata[i];
        ratings[i] = puzzle->rating;
        levels[i] = lowest_level(analyst, puzzle, CHECK_SEED + (int)i, 1);
    }
    double both = 0, first = 0, second = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        const double a = rank_of(ratings, puzzles->len, i), b = rank_of(levels, puzzles->len, i);
        both += a * b;
        first += a * a;
        second += b * b;
    }
    printf("%u puzzles, rank correlation %.2f\n", puzzles->len, both / sqrt(first * second));
}

int main(int argc, char **argv)
{
    const bool checks = argc == 2 && g_str_equal(argv[1], "--check");
    if (argc > 1 && !checks) {
        g_printerr("rate-puzzles [--check] < PUZZLES\n");
        return 2;
    }
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)qy_puzzle_free);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (char text[LONGEST_TEXT]; fgets(text, sizeof text, stdin);) {
        g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(g_strchomp(text));
        if (puzzle && !g_hash_table_contains(ids, puzzle->id)) {
            g_hash_table_add(ids, puzzle->id);
            g_ptr_array_add(puzzles, g_steal_pointer(&puzzle));
        }
    }
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, CHECK_NODES, NULL);
    if (checks)
        check(&analyst, puzzles);
    else
        rate(&analyst, puzzles);
    return 0;
}
