/* Ending drills, files of problems, guessed moves, and the plain words in which a beginner is told.
 */
#include "coach/phrases.h"
#include "course/drill.h"
#include "course/guess.h"
#include "course/problems.h"
#include "support/scratch.h"

enum { NODES = 20000, DRILL_NODES = 160000 };

static QyMove xiangqi(const char *text)
{
    return qy_move_parse(QY_XIANGQI, text, NULL);
}

static const QyDrill *drill_named(const char *id)
{
    int count;
    const QyDrill *drill = qy_drills(QY_XIANGQI, &count);
    while (!g_str_equal(drill->id, id))
        drill++;
    return drill;
}

START_TEST(a_drill_starts_where_its_goal_can_be_reached)
{
    int count;
    const QyDrill *drills = qy_drills(QY_XIANGQI, &count);
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    for (int i = 0; i < count; i++) {
        g_autoptr(GPtrArray) starts = qy_drill_starts(&drills[i]);
        ck_assert_int_ge(starts->len, 12);
        for (guint j = 0; j < starts->len; j += 3) {
            const QyPosition *start = starts->pdata[j];
            ck_assert_int_eq(qy_pieces_on_board(start), strlen(drills[i].pieces) + 2);
            ck_assert_msg(
                qy_drill_state(&drills[i], start, qy_analyst_assess(&analyst, start, NULL).score) ==
                    QY_DRILL_GOES_ON,
                "%s %u", drills[i].id, j);
        }
    }
}
END_TEST

static const struct {
    const char *drill, *diagram, *move;
    QyDrillState state;
} DRILL_MOVES[] = {
    {"soldier", "5k3/9/4P4/9/9/9/9/9/9/3K5 w", "e7e8", QY_DRILL_PASSED},
    {"soldier", "3k5/5P3/9/9/9/9/9/9/9/4K4 w", "f8e8", QY_DRILL_PASSED},
    {"soldier", "9/2P1k4/9/9/9/9/9/9/9/3K5 w", "c8c9", QY_DRILL_SPOILT},
    {"chariot", "4k4/9/9/9/R8/9/9/9/9/3K5 w", "a5a8", QY_DRILL_GOES_ON},
    {"chariot", "4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8e8", QY_DRILL_SPOILT},
    {"hold-chariot", "3k5/9/9/1r7/9/9/9/4B4/4A4/4KAB2 w", "e1d0", QY_DRILL_GOES_ON},
    {"hold-chariot", "3k5/9/9/2r6/9/9/9/4B4/4A4/4KAB2 w", "e2c4", QY_DRILL_SPOILT},
};

START_TEST(a_drill_sees_a_result_thrown_away)
{
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, DRILL_NODES, NULL);
    g_autoptr(QyPosition) position = qy_position_from_diagram(DRILL_MOVES[_i].diagram);
    ck_assert(qy_position_play(position, xiangqi(DRILL_MOVES[_i].move)));
    ck_assert_int_eq(qy_drill_state(drill_named(DRILL_MOVES[_i].drill), position,
                                    qy_analyst_assess(&analyst, position, NULL).score),
                     DRILL_MOVES[_i].state);
}
END_TEST

static QyProblemSet *load(const char *text, GError **error)
{
    ck_assert(g_file_set_contents(scratch_path("problems.pgn"), text, -1, NULL));
    return qy_problem_set_load(scratch_path("problems.pgn"), NULL, error);
}

#define WHOLE_GAME "[Event \"A game\"]\n\n1. h2e2 h9g7 *\n\n"
#define TWO_CHARIOTS "4k4/9/9/8p/9/9/9/9/R8/1R1K5"

START_TEST(a_file_gives_its_problems)
{
    g_autoptr(QyProblemSet) set =
        load(WHOLE_GAME "[Title \"Ladder\"]\n[FEN \"" TWO_CHARIOTS
                        " w\"]\n\n1. a1a8 i6i5 2. b0b9 1-0\n\n"
                        "[FEN \"" TWO_CHARIOTS " b\"]\n\n1... i6i5 2. a1a8 i5i4 3. b0b9 1-0\n\n"
                        "[FEN \"4k4/9/9/p8/9/9/9/9/R8/1R1K5 w\"]\n\n*\n",
             NULL);
    ck_assert_int_eq(set->entries->len, 3);
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    for (guint i = 0; i < 3; i++) {
        g_autofree char *title = NULL;
        g_autoptr(QyPuzzle) puzzle = qy_problem_set_puzzle(set, i, &title);
        ck_assert_pstr_eq(title, i == 0 ? "Ladder" : NULL);
        ck_assert_str_eq(puzzle->id, g_array_index(set->entries, QyProblemEntry, i).id);
        ck_assert_int_eq(puzzle->solution.line.length, i < 2 ? 3 : 0);
        const QyProof solution =
            i < 2 ? puzzle->solution : qy_find_solution(&analyst, puzzle->position);
        ck_assert(solution.kind == QY_PROOF_WIN &&
                  qy_line_ends_in_win(puzzle->position, &solution.line));
        ck_assert_int_eq(
            qy_puzzle_check(&analyst, puzzle->position, &solution, xiangqi("b0b8")).kind,
            QY_ANSWER_RIGHT);
    }
}
END_TEST

START_TEST(a_file_of_whole_games_is_refused_with_the_cause)
{
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(load(WHOLE_GAME, &error));
    ck_assert(strstr(error->message, "problem position"));
}
END_TEST

START_TEST(a_guess_earns_what_it_is_worth)
{
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    g_autoptr(QyPosition) position = qy_position_new_xiangqi();
    ck_assert_int_eq(qy_guess_judge(&analyst, position, xiangqi("h2e2"), xiangqi("h2e2")).points,
                     3);
    ck_assert_int_eq(qy_guess_judge(&analyst, position, xiangqi("b2e2"), xiangqi("h2e2")).points,
                     2);
    qy_position_play(position, xiangqi("h2h9"));
    ck_assert_int_eq(qy_guess_judge(&analyst, position, xiangqi("a6a5"), xiangqi("i9h9")).points,
                     0);
    ck_assert_int_eq(qy_guess_judge(&analyst, position, xiangqi("i9h9"), xiangqi("a6a5")).points,
                     3);
}
END_TEST

START_TEST(a_beginner_is_told_in_plain_words)
{
    g_autoptr(QyPosition) position = qy_position_new_xiangqi();
    const QyMove moves[] = {xiangqi("h2e2"), xiangqi("h9g7"), xiangqi("e2e6"), xiangqi("g7h9")};
    g_autofree char *line = qy_line_phrase(position, moves, 4, QY_NOTATION_PLAIN);
    ck_assert_str_eq(line, "“cannon sideways, horse forward, cannon takes soldier, horse back”");
    g_autofree char *piece = qy_piece_phrase(position, (QyPoint){1, 9}, QY_NOTATION_PLAIN);
    ck_assert_str_eq(piece, "the black horse");
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_test(tests, a_drill_starts_where_its_goal_can_be_reached);
    tcase_add_loop_test(tests, a_drill_sees_a_result_thrown_away, 0, G_N_ELEMENTS(DRILL_MOVES));
    tcase_add_test(tests, a_file_gives_its_problems);
    tcase_add_test(tests, a_file_of_whole_games_is_refused_with_the_cause);
    tcase_add_test(tests, a_guess_earns_what_it_is_worth);
    tcase_add_test(tests, a_beginner_is_told_in_plain_words);
}
