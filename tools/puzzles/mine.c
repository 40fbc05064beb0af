/* Lets the engine play itself at its middle levels, where tactics arise as they do between people,
 * and prints the positions that make verified puzzles, in the format of assets/puzzles. */
#include <stdio.h>

#include "verify.h"

enum { LOWEST_LEVEL = 2, HIGHEST_LEVEL = 5, MAX_PLIES = 140, MAX_PER_GAME = 2, SPACING = 8 };

/* Each grade gets its share of every sort, so that no one trick fills it. */
enum { SORTS = 2 };

typedef struct {
    QyGame game;
    int per_grade;
    QyAnalyst glance, deep;
    GRand *random;
    GHashTable *seen;
    int counts[QY_PUZZLE_GRADES + 1][SORTS];
    int total;
} Miner;

/* Mates and material in xiangqi; renju and the other rules in gomoku. */
static int sort_of(const QyPuzzle *puzzle)
{
    if (qy_position_game(puzzle->position) == QY_GOMOKU)
        return qy_position_rule(puzzle->position) == QY_RENJU;
    return puzzle->solution.kind == QY_PROOF_MATERIAL;
}

static bool has_room(const Miner *miner, const QyPuzzle *puzzle)
{
    const int *counts = miner->counts[puzzle->grade];
    const bool is_rare = miner->game == QY_XIANGQI && puzzle->grade == QY_PUZZLE_GRADES;
    const int share = is_rare ? miner->per_grade : miner->per_grade * 2 / 3;
    return counts[0] + counts[1] < miner->per_grade && counts[sort_of(puzzle)] < MAX(share, 1);
}

static bool try_position(Miner *miner, const QyPosition *position, const QyLine *assessed)
{
    g_autoptr(QyPuzzle) puzzle = propose_puzzle(&miner->glance, position, assessed);
    if (!puzzle || !has_room(miner, puzzle) ||
        !g_hash_table_add(miner->seen, g_strdup(puzzle->id)) ||
        !verify_puzzle(&miner->deep, puzzle))
        return false;
    g_autofree char *text = qy_puzzle_to_text(puzzle);
    puts(text);
    (void)fflush(stdout);
    miner->counts[puzzle->grade][sort_of(puzzle)]++;
    miner->total++;
    return true;
}

static void mine_game(Miner *miner)
{
    const QyRule rule = g_rand_int_range(miner->random, 0, 3) == 0 ? QY_RENJU : QY_FREESTYLE;
    g_autoptr(QyPosition) position =
        miner->game == QY_XIANGQI ? qy_position_new_xiangqi() : qy_position_new_gomoku(15, rule);
    const int levels[2] = {g_rand_int_range(miner->random, LOWEST_LEVEL, HIGHEST_LEVEL + 1),
                           g_rand_int_range(miner->random, LOWEST_LEVEL, HIGHEST_LEVEL + 1)};
    int found = 0, next_ply = SPACING;
    for (int ply = 0; ply < MAX_PLIES && found < MAX_PER_GAME && !qy_position_is_over(position);
         ply++) {
        if (ply >= next_ply) {
            const QyLine assessed = qy_analyst_assess(&miner->glance, position, NULL);
            if (try_position(miner, position, &assessed)) {
                found++;
                next_ply = ply + SPACING + assessed.length;
            }
        }
        const QyLimits limits = {.level = levels[ply % 2],
                                 .nodes = miner->glance.nodes,
                                 .vary_opening = true,
                                 .seed = g_rand_int(miner->random)};
        QyReport report;
        qy_searcher_search(miner->glance.searcher, position, &limits, &report);
        if (!qy_position_play(position, report.best))
            break;
    }
}

int main(int argc, char **argv)
{
    int per_grade = 50, games = 5000, seed = 1, glance = 4000, deep = 200000;
    const GOptionEntry entries[] = {
        {"per-grade", 0, 0, G_OPTION_ARG_INT, &per_grade, "Puzzles of each grade (50)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &games, "Give up after this many games (5000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the games (1)", "N"},
        {"glance", 0, 0, G_OPTION_ARG_INT, &glance, "Nodes to notice a puzzle (4000)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &deep, "Nodes of each verifying search (200000)", "N"},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("xiangqi|gomoku");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 2 ||
        MIN(glance, deep) < 1 ||
        !g_strv_contains((const char *const[]){"xiangqi", "gomoku", NULL}, argv[1])) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return 2;
    }

    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Miner miner = {.game = g_str_equal(argv[1], "xiangqi") ? QY_XIANGQI : QY_GOMOKU,
                   .per_grade = per_grade,
                   .random = random,
                   .seen = seen};
    qy_analyst_init(&miner.glance, (uint64_t)glance, NULL);
    qy_analyst_init(&miner.deep, (uint64_t)deep, NULL);
    int played = 0;
    for (; played < games && miner.total < per_grade * QY_PUZZLE_GRADES; played++)
        mine_game(&miner);
    g_printerr("%d puzzles from %d games\n", miner.total, played);
    qy_analyst_clear(&miner.glance);
    qy_analyst_clear(&miner.deep);
    return 0;
}
