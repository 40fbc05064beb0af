/* The coach in the real window: hints, warnings, analysis and review. */
#include "coach/line_row.h"
#include "coach/review.h"
#include "coach/review_view.h"
#include "course/practice.h"
#include "ui/app/harness.h"

#define MATE_IN_ONE "rnbakabnr/9/7c1/1cp1C1p1p/9/pC7/P1P1P1P1P/9/9/RNBAKABNR w"

/* On the board of the page that shows. */
static void click_move(QyWindow *window, QyMove move)
{
    QyBoard *board = find_type(window, QY_TYPE_BOARD, 0);
    const QyGame game = qy_position_game(qy_board_get_position(board));
    const QyPoint points[] = {qy_move_from(game, move), qy_move_to(game, move)};
    for (int i = game == QY_GOMOKU; i < 2; i++) {
        double x, y;
        ck_assert(qy_board_locate(board, points[i], &x, &y));
        click_at(window, board, x, y, 1);
    }
}

START_TEST(a_hint_comes_in_steps_and_a_line_can_be_walked_and_kept)
{
    QyWindow *window = open_window("en");
    const QySetup setup = two_people(QY_XIANGQI);
    QyMatch *match = start_at(window, &setup, MATE_IN_ONE);
    press(window, "ctrl+h");
    await_text(window, "You can mate in one move.");
    click_text(window, "Tell Me More");
    ck_assert(shows(window, "Move the marked cannon."));
    press(window, "ctrl+h");
    ck_assert(shows(window, "Play C8=5."));
    press(window, "Escape");
    ck_assert(!shows(window, "Play C8=5."));

    click_moves(window, "a0a1");
    press(window, "ctrl+t");
    await_text(window, "Red threatens to mate with C8=5");
    assert_presentable(window);
    press(window, "ctrl+z F4");
    await_text(window, "+#1");
    click(window, find_type(window, QY_TYPE_LINE_ROW, 0));
    await_text(window, "1 / 1");
    ck_assert(!board_shows_view(window));
    point_to(window, board_of(window), 5, 5);
    press(window, "Escape");
    ck_assert(board_shows_view(window));

    press(window, "F4");
    click_moves(window, "a0a2");
    press(window, "Prior ctrl+h");
    await_text(window, "Tell Me More");
    press(window, "ctrl+h ctrl+h");
    click_text(window, "Show Me");
    click_text(window, "Add this line to the record");
    ck_assert(qy_record_find_child(qy_match_record(match), QY_ROOT,
                                   qy_move_parse(QY_XIANGQI, "b4e4", NULL)));
    ck_assert_str_eq(moves_played(window), "a0a2");

    qy_match_lock_help(match, true);
    settle(window);
    press(window, "End F4 ctrl+t ctrl+h ctrl+shift+r");
    gboolean analysing = TRUE;
    g_object_get(qy_window_get_screen(window), "analysing", &analysing, NULL);
    ck_assert(!analysing && !shows(window, "Hint 1") && !shows(window, "Cancel"));
    ck_assert(!gtk_widget_is_sensitive(find_text(window, "Review the Game")));
}
END_TEST

START_TEST(a_blunder_can_be_taken_back_and_returns_as_a_puzzle)
{
    qy_settings_set_bool(qy_settings_get_default(), "coach.warn-of-blunders", true);
    QyWindow *window = open_window("en");
    QySetup setup = qy_setup_default(QY_GOMOKU);
    setup.clock = (QyTimeControl){.kind = QY_CLOCK_PER_GAME, .base_ms = 600000};
    QyMatch *match = start_at(window, &setup, "freestyle 15 b g8h8i8 g7h9j6");
    click_moves(window, "a1");
    await_text(window, "Take It Back");
    ck_assert(shows(window, "Black had an open four at"));
    ck_assert(!qy_match_is_thinking(match) && qy_match_running_clock(match) == QY_NO_SEAT);
    ck_assert_str_eq(moves_played(window), "a1");
    click_text(window, "Keep It");
    wait_until(qy_position_plies(qy_match_position(match)) == 2);
    activate(window, "game.undo");
    click_moves(window, "a1");
    await_text(window, "Take It Back");
    click_text(window, "Take It Back");
    ck_assert(!qy_match_is_paused(match));
    ck_assert_str_eq(moves_played(window), "");

    activate(window, "win.learn");
    click_text(window, "Misses and Mistakes");
    await_text(window, "In the game, a1 was played.");
}
END_TEST

START_TEST(a_review_is_cancelled_run_and_its_mistake_retried)
{
    QyWindow *window = open_window("en");
    const QySetup setup = two_people(QY_GOMOKU);
    start_at(window, &setup, "freestyle 15 b f8g8h8i8 e8g7h7i7j7");
    click_moves(window, "a1 k7");
    activate(window, "game.review");
    gtk_widget_activate_action(find_type(window, QY_TYPE_REVIEW_VIEW, 0), "review.cancel", NULL);
    settle(window);
    ck_assert(shows(window, "Review the Game"));
    click_text(window, "Review");
    await_text(window, "Black had five in a row at j8.");
    ck_assert_int_eq(viewed_ply(window), 1);
    assert_presentable(window);
    click_at(window, find_text(window, "Winning chances, move by move"), 8, 20, 1);
    ck_assert_int_eq(viewed_ply(window), 0);
    ck_assert(shows(window, "For Black to work on"));

    click_text(window, "Try the Mistakes Again");
    await_text(window, "Black to move and win.");
    click_move(window, qy_move_parse(QY_GOMOKU, "b2", NULL));
    await_text(window, "This leaves White's four unanswered");
    click_text(window, "Try Again");
    click_move(window, qy_move_parse(QY_GOMOKU, "j8", NULL));
    await_text(window, "Solved!");
    g_autoptr(GPtrArray) waiting = qy_practice_mistakes(qy_progress_get_default(), QY_GOMOKU);
    ck_assert_int_eq(waiting->len, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    use_display(tests, 1366, 768);
    tcase_add_test(tests, a_hint_comes_in_steps_and_a_line_can_be_walked_and_kept);
    tcase_add_test(tests, a_blunder_can_be_taken_back_and_returns_as_a_puzzle);
    tcase_add_test(tests, a_review_is_cancelled_run_and_its_mistake_retried);
}
