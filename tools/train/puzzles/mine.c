/* Looks through self-play games for positions that make verified puzzles, and prints them, as yet
 * unrated. Games played with few nodes suit best: they are full of mistakes. */
#include <stdio.h>

#include "games/game.h"
#include "shard.h"
#include "verify.h"

enum {
    SWING = 250,       /* in score, over one move, that is worth a look */
    UNNOTICED_WIN = 4, /* plies for which a win may have been there before the players saw it */
    BOARD_SIZE = 15,
    LEAST_STONES = 16, /* a gomoku puzzle may have these, and so many more for each move to find */
    STONES_PER_MOVE = 6,
    MOST_STONES_TO_DEFEND = 40,
    TRIES_OF_A_LEVEL = 4,
    OF_EACH_PATTERN = 25,
    OF_SPARSE_MATES = 130, /* of each length, beside the others */
    OF_PLAIN_BLOCKS = 120
};

/* How many to find of each main theme, so that no one trick fills the set. */
static const int WANTED[QY_GAMES][QY_PUZZLE_THEMES] = {[QY_XIANGQI] = {[QY_ABOUT_MATE_IN_1] = 130,
                                                                       [QY_ABOUT_MATE_IN_2] = 220,
                                                                       [QY_ABOUT_MATE_IN_3] = 240,
                                                                       [QY_ABOUT_LONG_MATE] = 200,
                                                                       [QY_ABOUT_HANGING] = 100,
                                                                       [QY_ABOUT_FORK] = 120,
                                                                       [QY_ABOUT_PIN] = 100,
                                                                       [QY_ABOUT_DISCOVERY] = 120,
                                                                       [QY_ABOUT_COMBINATION] = 260,
                                                                       [QY_ABOUT_DEFENCE] = 250},
                                                       [QY_GOMOKU] = {[QY_ABOUT_OPEN_FOUR] = 140,
                                                                      [QY_ABOUT_FOUR_THREE] = 330,
                                                                      [QY_ABOUT_DOUBLE_THREE] = 200,
                                                                      [QY_ABOUT_DOUBLE_FOUR] = 90,
                                                                      [QY_ABOUT_FOURS] = 400,
                                                                      [QY_ABOUT_THREATS] = 480,
                                                                      [QY_ABOUT_TRAP] = 150,
                                                                      [QY_ABOUT_DEFENCE] = 450}};

typedef struct {
    QyGame game;
    int beyond_level; /* if not 0, any puzzle that this level misses is wanted, and no other */
    QyAnalyst glance, deep;
    GHashTable *seen;
    int counts[QY_PUZZLE_THEMES], sparse_counts[QY_PUZZLE_THEMES];
    int plain_blocks;
    int total;
} Miner;

static bool is_wanted(const Miner *miner, QyPuzzleTheme theme)
{
    return miner->counts[theme] < WANTED[miner->game][theme];
}

static bool is_sparse_mate(const QyPuzzle *puzzle)
{
    return puzzle->solution.kind == QY_PROOF_MATE &&
           (puzzle->themes & qy_theme_bit(QY_ABOUT_ENDING));
}

static bool stumps_level(const Miner *miner, const QyPuzzle *puzzle)
{
    for (uint64_t seed = 1; seed <= TRIES_OF_A_LEVEL; seed++) {
        QyReport report;
        qy_searcher_search(miner->glance.searcher, puzzle->position,
                           &(QyLimits){.level = miner->beyond_level, .seed = seed, .fresh = true},
                           &report);
        if (report.best == puzzle->solution.line.moves[0] ||
            report.lines[0].score >= QY_SCORE_DECISIVE)
            return false;
    }
    return true;
}

static bool has_room(const Miner *miner, const QyPuzzle *puzzle)
{
    const QyPuzzleTheme theme = qy_first_theme(puzzle->themes);
    const QyThemeSet pattern = puzzle->themes >> QY_ABOUT_FIRST_PATTERN << QY_ABOUT_FIRST_PATTERN;
    const int moves = (puzzle->solution.line.length + 1) / 2;
    if (miner->game == QY_GOMOKU && theme != QY_ABOUT_TRAP &&
        qy_pieces_on_board(puzzle->position) > LEAST_STONES + STONES_PER_MOVE * moves)
        return false;
    if (miner->beyond_level > 0)
        return stumps_level(miner, puzzle);
    if (pattern != 0 && miner->counts[qy_first_theme(pattern)] < OF_EACH_PATTERN)
        return true;
    return is_sparse_mate(puzzle) ? miner->sparse_counts[theme] < OF_SPARSE_MATES
                                  : is_wanted(miner, theme);
}

static void count(Miner *miner, const QyPuzzle *puzzle)
{
    QyThemeSet themes = puzzle->themes;
    if (is_sparse_mate(puzzle)) {
        miner->sparse_counts[qy_first_theme(themes)]++;
        themes &= themes - 1;
    }
    for (; themes != 0; themes &= themes - 1)
        miner->counts[qy_first_theme(themes)]++;
    miner->total++;
}

static bool is_new(Miner *miner, const QyPuzzle *puzzle)
{
    return g_hash_table_add(miner->seen, g_strdup(puzzle->id));
}

static void keep(Miner *miner, const QyPuzzle *puzzle)
{
    g_autofree char *text = qy_puzzle_to_text(puzzle);
    puts(text);
    (void)fflush(stdout);
    count(miner, puzzle);
}

static bool try_position(Miner *miner, const QyPosition *position)
{
    const QyLine assessed = qy_analyst_assess(&miner->glance, position, NULL);
    g_autoptr(QyPuzzle) puzzle = propose_puzzle(&miner->glance, position, &assessed);
    if (!puzzle || !has_room(miner, puzzle) || !is_new(miner, puzzle) ||
        !verify_puzzle(&miner->deep, puzzle))
        return false;
    keep(miner, puzzle);
    return true;
}

static bool try_defence(Miner *miner, const QyPosition *position)
{
    QyLine threat;
    if (qy_pieces_on_board(position) > MOST_STONES_TO_DEFEND ||
        !qy_threatened_win(position, &threat))
        return false;
    const bool is_plain = miner->game == QY_GOMOKU && threat.length <= 3;
    if (is_plain && miner->plain_blocks >= OF_PLAIN_BLOCKS)
        return false;
    g_autoptr(QyPuzzle) puzzle = find_defence_puzzle(&miner->deep, position);
    if (!puzzle || !is_new(miner, puzzle))
        return false;
    miner->plain_blocks += is_plain;
    keep(miner, puzzle);
    return true;
}

/* NULL for a board that people seldom play on. */
static QyPosition *start_of(QyGame game, const char *start)
{
    if (game == QY_XIANGQI)
        return qy_position_new_fen(start, NULL);
    const bool is_renju = g_str_equal(start, "renju 15");
    return is_renju || g_str_equal(start, "freestyle 15")
               ? qy_position_new_gomoku(BOARD_SIZE, is_renju ? QY_RENJU : QY_FREESTYLE)
               : NULL;
}

static bool is_worth_a_look(const Miner *miner, const PlayedGame *game, int ply)
{
    const int *scores = game->scores;
    for (int later = ply; later <= ply + UNNOTICED_WIN && later < game->plies; later += 2)
        if (scores[later] >= QY_SCORE_DECISIVE)
            return true;
    if (miner->game == QY_GOMOKU || ply < 1 || ply + 2 >= game->plies ||
        scores[ply - 1] == UNSCORED)
        return false;
    return ABS(scores[ply - 1]) < SWING &&
           MAX(scores[ply], scores[ply + 2]) + scores[ply - 1] >= SWING;
}

/* One puzzle at most, so that no two are alike. */
static void mine_game(Miner *miner, const PlayedGame *game)
{
    g_autoptr(QyPosition) position = start_of(miner->game, game->start);
    for (int ply = 0; position && ply < game->plies; ply++) {
        if (is_worth_a_look(miner, game, ply) && try_position(miner, position))
            return;
        if (miner->beyond_level == 0 && is_wanted(miner, QY_ABOUT_DEFENCE) &&
            ABS(game->scores[ply]) < SWING && try_defence(miner, position))
            return;
        qy_position_play(position, game->moves[ply]);
    }

    /* A game that was stopped when the win was certain still has its easiest puzzles to come. */
    if (!position || game->plies == 0 || game->scores[game->plies - 1] < QY_SCORE_DECISIVE)
        return;
    const QyLine rest = qy_analyst_assess(&miner->glance, position, NULL);
    for (int ply = 0; ply < rest.length; ply++) {
        if (ply % 2 && try_position(miner, position))
            return;
        qy_position_play(position, rest.moves[ply]);
    }
}

/* Counts the puzzles of an earlier run, so that this one only adds to them. */
static bool count_known(Miner *miner, const char *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        g_printerr("%s cannot be read\n", path);
        return false;
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++) {
        g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(*line);
        if (puzzle && is_new(miner, puzzle))
            count(miner, puzzle);
    }
    return true;
}

static bool mine_shard(Miner *miner, const char *path)
{
    FILE *file = shard_open(path);
    if (!file) {
        g_printerr("%s is not a file of self-play games\n", path);
        return false;
    }
    PlayedGame game;
    while (shard_read_game(file, &game))
        mine_game(miner, &game);
    (void)fclose(file);
    return true;
}

int main(int argc, char **argv)
{
    int glance = 3000, deep = 40000, level = 0;
    g_autofree char *known = NULL;
    const GOptionEntry entries[] = {
        {"known", 0, 0, G_OPTION_ARG_FILENAME, &known, "Puzzles to add to", "FILE"},
        {"beyond", 0, 0, G_OPTION_ARG_INT, &level, "Only puzzles that this level misses", "LEVEL"},
        {"glance", 0, 0, G_OPTION_ARG_INT, &glance, "Nodes to notice a puzzle (3000)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &deep, "Nodes of each verifying search (40000)", "N"},
        G_OPTION_ENTRY_NULL};
    g_autoptr(GOptionContext) context = g_option_context_new("xiangqi|gomoku SHARD…");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc < 3 || MIN(glance, deep) < 1 ||
        !g_strv_contains((const char *const[]){"xiangqi", "gomoku", NULL}, argv[1])) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return 2;
    }

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Miner miner = {.game = g_str_equal(argv[1], "xiangqi") ? QY_XIANGQI : QY_GOMOKU,
                   .beyond_level = CLAMP(level, 0, QY_MAX_LEVEL - 1),
                   .seen = seen};
    qy_analyst_init(&miner.glance, (uint64_t)glance, NULL);
    qy_analyst_init(&miner.deep, (uint64_t)deep, NULL);
    bool all_read = !known || count_known(&miner, known);
    for (int i = 2; i < argc && all_read; i++)
        all_read = mine_shard(&miner, argv[i]);
    g_printerr("%d puzzles\n", miner.total);
    qy_analyst_clear(&miner.glance);
    qy_analyst_clear(&miner.deep);
    return all_read ? 0 : 1;
}
