/* The games of gomoku-selfplay: each from a few scattered stones or a renju opening. */
#include "games.h"

#include <stdlib.h>

#include "boards.h"
#include "core/search.h"
#include "selfplay.h"

enum {
    NODE_OVERRUN = 4,
    LARGE_ONE_IN = 5,      /* of the freestyle games */
    TOURNAMENT_ONE_IN = 3, /* of the renju games */
    TOURNAMENT_STONES = 5,
    MOST_SCATTERED = 8,
    EVEN_START = 120,
    UNEVEN_START = 300,
    UNEVEN_ONE_IN = 10,
    STILL_OPEN = 500, /* a score up to which a game may stray */
    SHORT_WIN = 7,
    AGREEING_PLIES = 5,
    DEAD_LEVEL = 30,
    DEAD_PLIES = 12,
    DEAD_FROM_PLY = 60,
    MOST_PLIES = 126
};

static double strays = 10;
static const char *only_rule;

const char games_usage[] =
    "gomoku-selfplay [OPTIONS] FOLDER\nWrites or finishes FOLDER/SEED.games.";
const Option games_options[GAMES_OPTIONS] = {
    {"--strays", "per cent of moves that are chosen at a glance", &strays, 0, 100, NULL},
    {"--rule", "freestyle, standard or renju; else half each of the first and last", NULL, 0, 0,
     &only_rule}};

static void scatter(PlayedGame *game, QyPosition *position, uint64_t *chance)
{
    const int count = 1 + random_below(chance, MOST_SCATTERED), reach = 2 + random_below(chance, 3);
    const int left = 1 + random_below(chance, position->width - 2) - reach;
    const int bottom = 1 + random_below(chance, position->width - 2) - reach;
    while (game->plies < count) {
        const int x = left + random_below(chance, 2 * reach + 1);
        const QyMove move =
            qy_gomoku_move((QyPoint){x, bottom + random_below(chance, 2 * reach + 1)});
        if (qy_position_refusal(position, move) == QY_ALLOWED)
            record_move(game, position, move, UNSCORED);
    }
}

/* As under Taraguchi's rule: each stone within a square one point larger all round than the last.
 */
static void open_from_centre(PlayedGame *game, QyPosition *position, uint64_t *chance)
{
    while (game->plies < TOURNAMENT_STONES) {
        const int edge = position->width / 2 - game->plies, span = 2 * game->plies + 1;
        const int x = edge + random_below(chance, span);
        const QyMove move = qy_gomoku_move((QyPoint){x, edge + random_below(chance, span)});
        if (qy_position_refusal(position, move) == QY_ALLOWED)
            record_move(game, position, move, UNSCORED);
    }
}

static bool is_worth_playing(QySearcher *searcher, const QyPosition *position, uint64_t *chance)
{
    QyReport report;
    qy_searcher_search(searcher, position, &(QyLimits){.depth = 1, .fresh = true}, &report);
    return abs(report.lines[0].score) <
           (random_below(chance, UNEVEN_ONE_IN) ? EVEN_START : UNEVEN_START);
}

/* A search meets many positions that good play never reaches, and the network must know them: above
 * all those that it overrates at a glance. */
static bool stray(QySearcher *searcher, PlayedGame *game, QyPosition *position, uint64_t *chance)
{
    if (random_below(chance, 100) >= strays || game->scores[game->plies - 1] == UNSCORED ||
        abs(game->scores[game->plies - 1]) > STILL_OPEN)
        return false;
    QyReport report;
    const QyLimits glance = {.depth = 1, .lines = 1 + random_below(chance, 3)};
    qy_searcher_search(searcher, position, &glance, &report);
    if (report.line_count < glance.lines || is_decisive(report.lines[report.line_count - 1].score))
        return false;
    record_move(game, position, report.lines[report.line_count - 1].moves[0], UNSCORED);
    return true;
}

QyOutcome adjudicate(const PlayedGame *game, const QyPosition *position)
{
    if (streak(game, win_in(SHORT_WIN), QY_SCORE_MATE) > 0 ||
        streak(game, QY_SCORE_DECISIVE, QY_SCORE_MATE) >= AGREEING_PLIES)
        return qy_win_for(qy_other_side(qy_position_side(position)));
    if (game->plies >= MOST_PLIES ||
        (game->plies >= DEAD_FROM_PLY && streak(game, -DEAD_LEVEL, DEAD_LEVEL) >= DEAD_PLIES))
        return QY_DRAWN;
    return QY_UNDECIDED;
}

QyPosition *find_start(QySearcher *searcher, PlayedGame *game, uint64_t *chance)
{
    QyRule rule = random_below(chance, 2) ? QY_RENJU : QY_FREESTYLE;
    if (only_rule && !rule_from_text(only_rule, &rule))
        give_up("No rule is called %s", only_rule);
    const bool large = rule == QY_FREESTYLE && random_below(chance, LARGE_ONE_IN) == 0;
    const bool as_in_tournaments = rule == QY_RENJU && random_below(chance, TOURNAMENT_ONE_IN) == 0;
    for (;;) {
        QyPosition *position = qy_position_new_gomoku(large ? 19 : 15, rule);
        game->plies = 0;
        if (as_in_tournaments)
            open_from_centre(game, position, chance);
        else
            scatter(game, position, chance);
        if (is_worth_playing(searcher, position, chance)) {
            board_text(position, game->start);
            return position;
        }
        qy_position_free(position);
    }
}

bool play_game(QySearcher *searcher, uint64_t nodes, PlayedGame *game, uint64_t *chance)
{
    QyPosition *position = find_start(searcher, game, chance);
    const QyLimits limits = {.enough_nodes = nodes, .nodes = NODE_OVERRUN * nodes};
    game->outcome = QY_UNDECIDED;
    while (game->outcome == QY_UNDECIDED) {
        if (stray(searcher, game, position, chance))
            continue;
        QyReport report;
        qy_searcher_search(searcher, position, &limits, &report);
        record_move(game, position, report.best, report.lines[0].score);
        game->outcome = adjudicate(game, position);
    }
    qy_position_free(position);
    return true;
}
