#include <stdio.h>
#include <stdlib.h>

#include "core/support.h"
#include "games.h"

static QyReport search(const char *fen, const char *moves, QyLimits limits)
{
    QyPosition *position = position_after(fen, moves);
    QySearcher *searcher = qy_searcher_new();
    QyReport report;
    qy_searcher_search(searcher, position, &limits, &report);
    for (int rank = 0; rank < report.line_count; rank++) {
        QyPosition *walked = qy_position_copy(position);
        for (int i = 0; i < report.lines[rank].length; i++)
            ck_assert(qy_position_play(walked, report.lines[rank].moves[i]));
        qy_position_free(walked);
    }
    qy_searcher_free(searcher);
    qy_position_free(position);
    return report;
}

static const struct {
    const char *fen;
    int score;
} MATES[] = {
    {"3k5/9/R8/9/9/9/9/9/9/4K4 w", QY_SCORE_MATE - 1},
    {"3k5/R8/1R7/9/9/9/9/9/9/4K4 w - - 119 80", QY_SCORE_MATE - 1},
    {"4k4/9/9/9/9/9/9/9/RR7/3K5 w", QY_SCORE_MATE - 3},
    {"4k4/R8/9/9/9/9/9/9/1R7/3K5 b", 2 - QY_SCORE_MATE},
};

START_TEST(a_mate_is_found_at_its_distance)
{
    ck_assert_int_eq(search(MATES[_i].fen, "", (QyLimits){.depth = 9}).lines[0].score,
                     MATES[_i].score);
}

START_TEST(perpetual_check_is_no_way_to_draw)
{
    const char *fen = "4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w";
    ck_assert_int_lt(search(fen, "", (QyLimits){.depth = 10}).lines[0].score, -300);
}

START_TEST(the_side_that_would_lose_by_repeating_varies)
{
    const QyLimits limits = {.level = _i, .nodes = 20000, .seed = _i};
    const QyReport report =
        search("3k5/9/7n1/9/9/9/9/9/9/4K2R1 b", "h7i9 h0i0 i9h7 i0h0 h7i9 h0i0 i9h7", limits);
    ck_assert_int_ne(report.best, move_of("i0h0"));
}

/* Goes round the line's last cycle until the referee rules. */
static QyOutcome ruling_of_line(const QyPosition *start, const QyLine *line)
{
    QyPosition *position = qy_position_copy(start);
    uint64_t keys[QY_MAX_LINE];
    for (int i = 0; i < line->length; i++) {
        keys[i] = qy_position_key(position);
        qy_position_play(position, line->moves[i]);
    }
    int first = line->length - 1;
    while (first >= 0 && keys[first] != qy_position_key(position))
        first--;
    for (int i = first;
         i >= 0 && i < line->length && qy_position_ruling(position).outcome == QY_UNDECIDED; i++)
        qy_position_play(position, line->moves[i]);
    const QyOutcome outcome = qy_position_ruling(position).outcome;
    qy_position_free(position);
    return outcome;
}

START_TEST(the_referee_confirms_every_win_by_repetition)
{
    enum { PERPETUAL = 19000, LINES = 8 };
    static const char *const starts[] = {"3aka3/4n4/9/9/9/9/9/2C6/6r2/3AK4 b",
                                         "4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w",
                                         "3k5/9/7n1/9/9/9/9/9/9/4K2R1 b"};
    QyPosition *position = position_after(starts[_i], "");
    QySearcher *searcher = qy_searcher_new();
    QyReport report;
    for (int ply = 0; ply < 24 && qy_position_ruling(position).outcome == QY_UNDECIDED; ply++) {
        const QyLimits limits = {.depth = ply == 0 && _i == 0 ? 20 : 8, .lines = ply ? LINES : 1};
        qy_searcher_search(searcher, position, &limits, &report);
        const QySide mover = qy_position_side(position);
        for (const QyLine *line = report.lines; line < report.lines + report.line_count; line++)
            if (abs(line->score) >= PERPETUAL && abs(line->score) < QY_SCORE_DECISIVE)
                ck_assert_int_eq(ruling_of_line(position, line),
                                 qy_win_for(line->score > 0 ? mover : qy_other_side(mover)));
        qy_position_play(position, report.best);
    }
    qy_searcher_free(searcher);
    qy_position_free(position);
}

START_TEST(lines_come_best_first_and_leave_out_banned_moves)
{
    const QyReport three = search(START_FEN, "h2e2", (QyLimits){.depth = 6, .lines = 3});
    ck_assert_int_eq(three.line_count, 3);
    for (int i = 1; i < 3; i++) {
        ck_assert_int_ge(three.lines[i - 1].score, three.lines[i].score);
        ck_assert_int_ne(three.lines[i - 1].moves[0], three.lines[i].moves[0]);
    }
    const QyLimits limits = {.depth = 6, .banned = &three.best, .banned_count = 1};
    ck_assert_int_ne(search(START_FEN, "h2e2", limits).best, three.best);
}

START_TEST(a_level_repeats_itself_for_a_seed)
{
    const QyLimits limits = {.level = _i, .seed = 5};
    const QyReport first = search(START_FEN, "h2e2 h9g7", limits);
    const QyReport second = search(START_FEN, "h2e2 h9g7", limits);
    ck_assert_int_eq(first.best, second.best);
    ck_assert_uint_eq(first.nodes, second.nodes);
}

START_TEST(openings_vary_with_the_seed)
{
    QyMove first = QY_MOVE_NONE;
    int others = 0;
    for (int seed = 0; seed < 12; seed++) {
        const QyLimits limits = {.level = _i, .nodes = 2000, .vary_opening = true, .seed = seed};
        const QyMove best = search(START_FEN, "", limits).best;
        first = seed ? first : best;
        others += best != first;
    }
    ck_assert_int_ge(others, 4);
}

static const char *const WON_ENDINGS[] = {
    "4k4/9/9/9/9/9/9/9/9/R2K5 w",     /* chariot against the bare general */
    "4k4/9/9/9/9/9/4P4/9/9/3K5 w",    /* soldier */
    "4k4/9/9/9/9/9/9/9/9/1N1K5 w",    /* horse */
    "3aka3/9/9/9/9/9/9/9/9/R2K5 w",   /* chariot against two advisors */
    "2b1k1b2/9/9/9/9/9/9/9/9/R2K5 w", /* and two elephants */
    "4k4/9/9/9/9/9/9/1C7/4A4/3K5 w",  /* cannon and advisor */
};

START_TEST(a_won_ending_is_won)
{
    QyPosition *position = position_after(WON_ENDINGS[_i], "");
    QySearcher *searcher = qy_searcher_new();
    while (qy_position_ruling(position).outcome == QY_UNDECIDED) {
        QyReport report;
        qy_searcher_search(searcher, position, &(QyLimits){.nodes = 30000}, &report);
        ck_assert(qy_position_play(position, report.best));
    }
    ck_assert_int_eq(qy_position_ruling(position).outcome, QY_FIRST_WINS);
    qy_searcher_free(searcher);
    qy_position_free(position);
}

/* Whether Red, at that level, takes a horse that has never moved with a cannon. */
static bool raids_a_horse(QySearcher *searcher, int level, uint64_t seed)
{
    QyPosition *position = position_after(START_FEN, "");
    bool moved[2] = {false, false}, raids = false;
    while (!raids && !(moved[0] && moved[1]) &&
           qy_position_ruling(position).outcome == QY_UNDECIDED) {
        QyReport report;
        qy_searcher_search(
            searcher, position,
            &(QyLimits){.level = level, .vary_opening = true, .seed = scramble(seed++)}, &report);
        const QyPoint from = qy_move_from(QY_XIANGQI, report.best),
                      to = qy_move_to(QY_XIANGQI, report.best);
        for (int wing = 0; wing < 2; wing++) {
            const bool taken = to.y == 9 && to.x == 1 + 6 * wing;
            raids |= taken && !moved[wing] && qy_position_piece(position, from).kind == QY_CANNON;
            moved[wing] |= taken || (from.y == 9 && from.x == 1 + 6 * wing);
        }
        qy_position_play(position, report.best);
    }
    qy_position_free(position);
    return raids;
}

START_TEST(a_low_level_seldom_trades_a_cannon_for_an_unmoved_horse)
{
    enum { GAMES = 300 };
    QySearcher *searcher = qy_searcher_new();
    int raids = 0;
    for (uint64_t game = 0; game < GAMES; game++)
        raids += raids_a_horse(searcher, _i, game * 1000);
    printf("level %d: %d of %d games\n", _i, raids, GAMES);
    ck_assert_int_le(raids, GAMES / 50);
    qy_searcher_free(searcher);
}
END_TEST

START_TEST(a_low_level_mates_a_bare_guard)
{
    QyPosition *position = position_after("3aka3/9/9/9/2P6/9/9/9/9/R2K5 w", "");
    QySearcher *searcher = qy_searcher_new();
    while (qy_position_ruling(position).outcome == QY_UNDECIDED &&
           qy_position_plies(position) < 50) {
        QyReport report;
        const int level = qy_position_side(position) == QY_FIRST ? _i : 7;
        qy_searcher_search(searcher, position, &(QyLimits){.level = level, .seed = 1}, &report);
        ck_assert(qy_position_play(position, report.best));
    }
    ck_assert_int_eq(qy_position_ruling(position).outcome, QY_FIRST_WINS);
    qy_searcher_free(searcher);
    qy_position_free(position);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_low_level_seldom_trades_a_cannon_for_an_unmoved_horse, 1, 5);
    tcase_add_loop_test(tests, a_low_level_mates_a_bare_guard, 1, 4);
    tcase_add_loop_test(tests, a_mate_is_found_at_its_distance, 0, COUNT_OF(MATES));
    tcase_add_test(tests, perpetual_check_is_no_way_to_draw);
    tcase_add_loop_test(tests, the_side_that_would_lose_by_repeating_varies, 1, 11);
    tcase_add_loop_test(tests, the_referee_confirms_every_win_by_repetition, 0, 3);
    tcase_add_test(tests, lines_come_best_first_and_leave_out_banned_moves);
    tcase_add_loop_test(tests, a_level_repeats_itself_for_a_seed, 1, 9);
    tcase_add_loop_test(tests, openings_vary_with_the_seed, 1, 11);
    tcase_add_loop_test(tests, a_won_ending_is_won, 0, COUNT_OF(WON_ENDINGS));
}
