/* The jobs of a student, at the study's desk. */
#include "coach/analysis.h"
#include "coach/line_row.h"
#include "formats/formats.h"
#include "study/contents.h"
#include "study/study.h"
#include "ui/app/harness.h"

static QyDocument *study(QyWindow *window, const char *text)
{
    g_autoptr(QyRecord) record = qy_record_from_text(text, NULL, NULL);
    g_autoptr(QyDocument) document = qy_document_new(record, false);
    qy_window_set_study(window, document);
    settle(window);
    return document;
}

static bool is_written_with(QyWindow *window, const char *part)
{
    const QyRecord *record = qy_document_record(qy_window_get_document(window));
    g_autoptr(GBytes) bytes =
        qy_record_write(record, qy_format_native(qy_record_game(record)), QY_NOTATION_ICCS, NULL);
    g_autoptr(GString) text = g_string_new(g_bytes_get_data(bytes, NULL));
    g_string_replace(text, "\n", " ", 0);
    return strstr(text->str, part) != NULL;
}

static void type(QyWindow *window, const char *text)
{
    g_free(xdotool("type --delay 0 '%s'", text));
    press(window, "Return");
}

START_TEST(a_score_sheet_is_entered_reviewed_and_annotated)
{
    QyWindow *window = open_window("en");
    click_text(window, "New Study");
    await_text(window, "Gomoku · Renju");
    click(window, find_text(find_type(window, GTK_TYPE_POPOVER, 0), "Xiangqi"));
    await_text(window, "Red begins");
    click_moves(window, "h2e2 h9g7");
    press(window, "F3");
    type(window, "H2+3 R9=8 R1=2");
    type(window, "H2+5");
    ck_assert_int_eq(viewed_ply(window), 5);
    ck_assert(shows(window, "H2+5"));
    press(window, "ctrl+a");
    type(window, "b9c7 h0h7 h9h7");
    press(window, "Escape");
    ck_assert_str_eq(moves_played(window), "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7 h9h7");

    click_text(window, "Review the Game");
    await_text(window, "Blunder · 4. R2+7??");
    assert_presentable(window);
    press(window, "Home F8");
    ck_assert_int_eq(viewed_ply(window), 7);
    press(window, "question Left");
    click_moves(window, "h0h6");
    draw_arrow(window, "h6", "g6");
    click_point(window, "g7", 3);
    press(window, "exclam F2 o k Escape");
    ck_assert(shows(window, "4.R2+6!\u2002ok"));
    ck_assert(is_written_with(window, "H0-H7 $2") && is_written_with(window, "(4. H0-H6 $1"));
    ck_assert(is_written_with(window, "[%cal Gh6g6]") && is_written_with(window, "[%csl Gg7]"));
    press(window, "ctrl+z ctrl+z ctrl+z");
    ck_assert(is_written_with(window, "%cal") && !is_written_with(window, "%csl"));

    press(window, "ctrl+c");
    g_auto(GValue) copied = G_VALUE_INIT;
    g_value_init(&copied, G_TYPE_STRING);
    ck_assert(gdk_content_provider_get_value(
        gdk_clipboard_get_content(gtk_widget_get_clipboard(GTK_WIDGET(window))), &copied, NULL));
    ck_assert(strstr(g_value_get_string(&copied), "chariot") &&
              !strstr(g_value_get_string(&copied), "%review"));
}
END_TEST

START_TEST(arrows_and_the_wheel_step_and_variations_fold_and_move)
{
    QyWindow *window = open_window("en");
    study(window,
          "1. h2e2 {central} (1. g0e2 b9c7 (1... h7e7) 2. b0c2) (1. c3c4 g6g5) h9g7 2. h0g2 *");
    press(window, "Left Right Right");
    ck_assert_str_eq(moves_played(window), "h2e2 h9g7");
    click_point(window, "e5", 4);
    press(window, "Down Right");
    ck_assert_str_eq(moves_played(window), "g0e2 b9c7");
    click_point(window, "e5", 5);
    ck_assert_int_eq(viewed_ply(window), 3);
    const QyPoint before = qy_board_get_cursor(board_of(window));
    press(window, "w");
    ck_assert_int_eq(qy_board_get_cursor(board_of(window)).y, before.y + 1);

    click_in_flow(window, "[−]", 1);
    ck_assert(!shows(window, "H2+3\n") && !shows(window, "C8=5") && shows(window, "E3+5"));
    ck_assert_str_eq(moves_played(window), "g0e2");
    press(window, "Right");
    ck_assert(shows(window, "C8=5"));
    press(window, "Left shift+Down");
    ck_assert(is_written_with(window, "G6-G5) (1. G0-E2"));
    press(window, "ctrl+z");
    ck_assert(is_written_with(window, "B0-C2) (1. C3-C4"));
    click_in_flow(window, "P7+1", 3);
    click_text(window, "Make This the Main Line");
    ck_assert(is_written_with(window, "1. C3-C4 (1. H2-E2"));
}
END_TEST

START_TEST(a_transposition_is_marked_and_followed)
{
    QyWindow *window = open_window("en");
    study(window, "1. h0g2 (1. b0c2 h9g7 2. h0g2) h9g7 2. b0c2 b9c7 *");
    await_text(window, "⇄");
    click_in_flow(window, "⇄", 1);
    ck_assert_str_eq(moves_played(window), "h0g2 h9g7 b0c2");
}
END_TEST

START_TEST(a_line_is_previewed_left_out_and_kept)
{
    QyWindow *window = open_window("en");
    qy_settings_set_int(qy_settings_get_default(), QY_KEY_ANALYSIS_LINES, 1);
    QyDocument *document =
        study(window, "rnbakabnr/9/7c1/1cp1C1p1p/9/pC7/P1P1P1P1P/9/9/RNBAKABNR w");
    press(window, "F4");
    await_text(window, "+#1\u2002C8=5");
    ck_assert(shows(window, "Red 100% · draw 0% · Black 0%"));
    assert_presentable(window);
    point_to(window, find_type(window, QY_TYPE_LINE_ROW, 0), 50, 10);
    wait_until(!board_shows_view(window));
    point_to(window, board_of(window), 5, 5);
    wait_until(board_shows_view(window));

    click_text(window, "Add this line to the record");
    ck_assert(is_written_with(window, "1. B4-E4") && qy_document_is_modified(document));
    click_text(window, "Leave this move out");
    await_text(window, "Depth");
    ck_assert(shows(window, "Without C8=5") && !shows(window, "+#1\u2002"));
    click_text(window, "Let these moves back in");
    ck_assert(shows(window, "+#1\u2002"));

    click_text(window, "Analysis Settings");
    await_text(window, "No Time Limit");
    click_text(window, "No Time Limit");
    ck_assert(qy_settings_get_bool(qy_settings_get_default(), QY_KEY_ANALYSIS_UNLIMITED, false));
}
END_TEST

START_TEST(a_win_by_fours_and_its_defences_are_found_and_remembered)
{
    QyWindow *window = open_window("en");
    study(window, "(;GM[4]SZ[15]RU[renju];B[hh];W[aa];B[ih];W[ao];B[jh];W[oa])");
    press(window, "End");
    click_text(window, "Win by Fours");
    await_text(window, "Black has a win by fours, in 2.");
    press(window, "Left");
    ck_assert(!shows(window, "Black has a win"));
    click_text(window, "All Defences");
    await_text(window, "Defences to Black’s win by fours: g8, k8.");
    assert_presentable(window);
    press(window, "Right");
    ck_assert(shows(window, "Black has a win by fours"));

    activate(window, "study.turn(6)");
    ck_assert(shows(window, "A stone would leave the board."));
    activate(window, "study.transform(0)");
    ck_assert_str_eq(moves_played(window), "h8 o15 g8 o1 f8 a15");
    g_object_set(qy_window_get_screen(window), "pen", 4, NULL);
    click_point(window, "h8", 3);
    click_point(window, "c3", 3);
    ck_assert(is_written_with(window, "LB[hh:A][cm:B]"));
}
END_TEST

START_TEST(the_board_gets_the_room_at_any_size)
{
    static const int sizes[][3] = {
        {1366, 768, 600}, {960, 1050, 580}, {1024, 600, 440}, {800, 600, 420}};
    qy_settings_set_int(qy_settings_get_default(), "window.width", sizes[_i][0]);
    qy_settings_set_int(qy_settings_get_default(), "window.height", sizes[_i][1]);
    QyWindow *window = open_window("zh_CN");
    const char *path = scratch_path("games.pgn");
    ck_assert(g_file_set_contents(path, "[Red \"A\"]\nh2e2 *\n[Red \"B\"]\ng0e2 *\n", -1, NULL));
    g_autoptr(QyRecordFile) file = qy_record_file_open(path, NULL, NULL, NULL);
    qy_study_open_game(window, file, 0);
    await_text(window, "炮二平五");
    press(window, "F4");
    await_text(window, "深度");
    assert_presentable(window);
    ck_assert_int_le(gtk_widget_get_width(GTK_WIDGET(window)), sizes[_i][0]);
    ck_assert_int_ge(gtk_widget_get_height(GTK_WIDGET(board_of(window))), sizes[_i][2]);
    ck_assert((find_type(window, QY_TYPE_CONTENTS, 0) != NULL) == (_i == 0));
    if (_i > 0)
        press(window, "F9");
    click_text(window, "2  B –");
    await_text(window, "2 / 2");
}
END_TEST

void add_tests(TCase *tests)
{
    use_display(tests, 1366, 1080);
    tcase_add_test(tests, a_score_sheet_is_entered_reviewed_and_annotated);
    tcase_add_test(tests, arrows_and_the_wheel_step_and_variations_fold_and_move);
    tcase_add_test(tests, a_transposition_is_marked_and_followed);
    tcase_add_test(tests, a_line_is_previewed_left_out_and_kept);
    tcase_add_test(tests, a_win_by_fours_and_its_defences_are_found_and_remembered);
    tcase_add_loop_test(tests, the_board_gets_the_room_at_any_size, 0, 4);
}
