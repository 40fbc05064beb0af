/* Lessons and practice in the real window. */
#include <glib/gi18n.h>

#include "course/drill.h"
#include "course/path.h"
#include "course/practice.h"
#include "learn/drill_screen.h"
#include "learn/learn.h"
#include "learn/puzzle_set_screen.h"
#include "learn/puzzles_screen.h"
#include "ui/app/harness.h"

/* And for the layout that follows, as a click needs it. */
static void touch(QyWindow *window, QyPoint point)
{
    QyBoard *board = find_type(window, QY_TYPE_BOARD, 0);
    double x, y;
    ck_assert(qy_board_locate(board, point, &x, &y));
    click_at(window, board, x, y, 1);
}

static const QyPosition *shown(QyWindow *window)
{
    return qy_board_get_position(find_type(window, QY_TYPE_BOARD, 0));
}

static void click_move(QyWindow *window, QyMove move)
{
    const QyGame game = qy_position_game(shown(window));
    if (game == QY_XIANGQI)
        touch(window, qy_move_from(game, move));
    touch(window, qy_move_to(game, move));
}

static void click_named(QyWindow *window, const char *move)
{
    click_move(window, qy_move_parse(qy_position_game(shown(window)), move, NULL));
}

static int plies_shown(QyWindow *window)
{
    return qy_position_plies(shown(window));
}

static QyPuzzle *puzzle_shown(QyWindow *window)
{
    const QyPuzzleBank *bank = qy_puzzle_bank(qy_position_game(shown(window)));
    g_autofree char *diagram = qy_position_to_diagram(shown(window));
    for (int i = 0; i < bank->count; i++)
        if (strstr(bank->entries[i].text, diagram))
            return qy_puzzle_from_text(bank->entries[i].text);
    ck_abort_msg("%s is no puzzle", diagram);
}

static void solve(QyWindow *window, const QyPuzzle *puzzle)
{
    for (int ply = 0; ply < puzzle->solution.line.length; ply += 2) {
        wait_until(plies_shown(window) == ply);
        click_move(window, puzzle->solution.line.moves[ply]);
    }
}

START_TEST(todays_puzzle_is_solved_in_chinese_and_rated)
{
    QyWindow *window = open_window("zh_TW");
    click_text(window, "每日一題");
    await_text(window, "先走");
    assert_presentable(window);
    g_autoptr(QyPuzzle) puzzle = puzzle_shown(window);
    ck_assert(!shows(window, "難度") && shows(window, "500"));
    solve(window, puzzle);
    await_text(window, "解出來了");
    ck_assert(qy_practice_is_done(qy_progress_get_default(), puzzle->id));
    ck_assert(shows(window, "難度") && shows(window, "+"));
    click_text(window, "下一題");
    click_text(window, "答案");
    press(window, "Escape");
    ck_assert(!shows(window, "每日一題"));
    ck_assert_int_eq(qy_practice_count_due(qy_progress_get_default(), QY_XIANGQI, G_MAXINT64), 1);
}
END_TEST

START_TEST(a_lesson_is_learnt_in_chinese)
{
    QyWindow *window = open_window("zh_TW");
    click_text(window, "學棋");
    assert_presentable(window);
    click_text(window, gettext("The advisor"));
    assert_presentable(window);
    const char *const moves[] = {"d0e1", "e1f2", "f2e1", "e1d2"};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        click_named(window, moves[i]);
    ck_assert(shows(window, "這一課學完啦"));
    press(window, "Escape");
    ck_assert(shows(window, "已學完 1 課"));
    click_text(window, "進度與專題");
    assert_presentable(window);
}
END_TEST

START_TEST(a_wrong_move_is_refuted_on_the_board_in_plain_words)
{
    QyWindow *window = open_window("en");
    qy_learn_open_lesson(window, QY_XIANGQI, qy_course_find(&qy_xiangqi_course, "free-pieces"));
    await_text(window, "Your chariot can take");
    click_named(window, "b4g4");
    await_text(window, "Not quite");
    ck_assert(shows(window, "soldier takes chariot") || shows(window, "the red chariot"));
    wait_until(plies_shown(window) >= 2);
    click_text(window, "Try Again");
    click_text(window, "Solution");
    await_text(window, "Now You Try");
    click_text(window, "Now You Try");
    click_named(window, "b4b7");
    await_text(window, "Well done!");
}
END_TEST

START_TEST(a_player_is_placed_further_on)
{
    QyWindow *window = open_window("en");
    qy_learn_show(window, QY_GOMOKU);
    await_text(window, "I Can Already Play");
    click_text(window, "I Can Already Play");
    g_autoptr(QyPuzzle) puzzle = puzzle_shown(window);
    solve(window, puzzle);
    await_text(window, "Go On");
    click_text(window, "Go On");
    click_text(window, "Skip");
    click_text(window, "Skip");
    ck_assert(shows(window, "Your place: Defence"));
    click_text(window, "Start the Lesson");
    ck_assert(shows(window, "Blocking a four · 1 / 2"));
    activate(window, "win.new-game");
    ck_assert(shows(window, "Next lesson: Blocking a four"));
}
END_TEST

START_TEST(a_drill_is_won_against_the_engine)
{
    QyWindow *window = open_window("en");
    qy_window_push(window, qy_drill_screen_new("chariot"));
    await_text(window, "Win this ending");
    assert_presentable(window);
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, 30000, NULL);
    while (!qy_position_is_over(shown(window))) {
        click_move(window, qy_analyst_assess(&analyst, shown(window), NULL).moves[0]);
        wait_until(plies_shown(window) % 2 == 0 || shows(window, "You win!"));
    }
    int count;
    ck_assert_int_eq(qy_drill_passes(qy_progress_get_default(), qy_drills(QY_XIANGQI, &count)), 1);
}
END_TEST

START_TEST(a_file_of_problems_goes_on_where_it_was_left)
{
    ck_assert(g_file_set_contents(
        scratch_path("book.pgn"),
        "[Title \"<b>One</b>\"]\n[FEN \"4k4/R8/9/9/9/9/9/9/9/1R1K5 w\"]\n\n1. b0b9 1-0\n\n"
        "[Title \"Two\"]\n[FEN \"4k4/R8/9/9/9/9/9/9/9/2RK5 w\"]\n\n*\n",
        -1, NULL));
    QyWindow *window = open_window("en");
    qy_window_push(window, qy_problems_screen_new(scratch_path("book.pgn")));
    await_text(window, "<b>One</b>");
    click_named(window, "b0b9");
    await_text(window, "1 of 2 solved");
    press(window, "Escape");
    qy_window_push(window, qy_problems_screen_new(scratch_path("book.pgn")));
    await_text(window, "Red to move and win");
    ck_assert(shows(window, "Two"));
    click_named(window, "c0c9");
    await_text(window, "2 of 2 solved");
}
END_TEST

START_TEST(a_games_moves_are_guessed)
{
    QyWindow *window = open_window("en");
    const QySetup setup = two_people(QY_XIANGQI);
    start_game(window, &setup);
    click_moves(window, "h2e2 h9g7 h0g2 i9h9");
    activate(window, "play.study");
    activate(window, "study.guess");
    await_text(window, "Guess Red's moves");
    click_named(window, "b2e2");
    await_text(window, "A good move too: +2");
    wait_until(plies_shown(window) == 2);
    click_named(window, "h0g2");
    await_text(window, "The game is over");
    ck_assert(shows(window, "5 / 6") && shows(window, "1 of 2"));
}
END_TEST

START_TEST(a_win_leads_to_the_next_level)
{
    QyWindow *window = open_window("en");
    QySetup setup = qy_setup_default(QY_GOMOKU);
    setup.players[1].adaptive = false;
    setup.players[1].level = 2;
    start_at(window, &setup, "freestyle 15 b f8g8h8i8 e8g7h7i9");
    click_moves(window, "j8");
    click_text(window, "Try Level 3");
    ck_assert_int_eq(qy_match_setup(qy_window_get_match(window))->players[1].level, 3);
    ck_assert(!qy_match_is_over(qy_window_get_match(window)));
}
END_TEST

START_TEST(the_left_button_answers_for_black_despite_two_button_play)
{
    qy_settings_set_bool(qy_settings_get_default(), "board.two-button", true);
    QyWindow *window = open_window("en");
    g_autoptr(GPtrArray) only = g_ptr_array_new_with_free_func((GDestroyNotify)qy_puzzle_free);
    QyPuzzle *puzzle = qy_puzzle_from_text("1|1|freestyle 15 b g8h8i8 g7h9j6|win|f8,e8,j8|");
    g_ptr_array_add(only, puzzle);
    qy_window_push(window, qy_mistakes_screen_new(only));
    await_text(window, "Black to move");
    ck_assert(shows(window, "Try the Mistakes Again") && !shows(window, "Xiangqi"));
    press(window, "ctrl+h");
    ck_assert(!shows(window, "Take your time") && !shows(window, "This one is renju"));
    touch(window, qy_move_to(QY_GOMOKU, puzzle->solution.line.moves[0]));
    ck_assert_int_ge(plies_shown(window), 1);
    press(window, "ctrl+r");
    ck_assert_int_eq(plies_shown(window), 0);
}
END_TEST

START_TEST(leaving_stops_the_solution)
{
    QyWindow *window = open_window("en");
    QyScreen *screen = qy_puzzles_screen_new((QyTraining){QY_XIANGQI});
    g_object_add_weak_pointer(G_OBJECT(screen), (gpointer *)&screen);
    qy_window_push(window, screen);
    click_text(window, "Gomoku");
    ck_assert_int_eq(qy_position_game(shown(window)), QY_GOMOKU);
    click_text(window, "Solution");
    press(window, "Escape");
    wait_until(screen == NULL);
    const gint64 next_move_due = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    wait_until(g_get_monotonic_time() > next_move_due);
}
END_TEST

void add_tests(TCase *tests)
{
    use_display(tests, 1366, 768);
    tcase_add_test(tests, todays_puzzle_is_solved_in_chinese_and_rated);
    tcase_add_test(tests, a_wrong_move_is_refuted_on_the_board_in_plain_words);
    tcase_add_test(tests, a_player_is_placed_further_on);
    tcase_add_test(tests, a_drill_is_won_against_the_engine);
    tcase_add_test(tests, a_file_of_problems_goes_on_where_it_was_left);
    tcase_add_test(tests, a_games_moves_are_guessed);
    tcase_add_test(tests, a_win_leads_to_the_next_level);
    tcase_add_test(tests, a_lesson_is_learnt_in_chinese);
    tcase_add_test(tests, the_left_button_answers_for_black_despite_two_button_play);
    tcase_add_test(tests, leaving_stops_the_solution);
}
