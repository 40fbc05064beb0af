/* The window on a large screen. */
#include "study/study.h"
#include "ui/app/harness.h"

static int text_size(gpointer widget)
{
    return pango_font_description_get_size(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
}

START_TEST(text_grows_with_the_window)
{
    qy_settings_set_int(qy_settings_get_default(), "window.width", 2400);
    qy_settings_set_int(qy_settings_get_default(), "window.height", 1500);
    QyWindow *window = open_window("en");
    const QySetup setup = two_people(QY_GOMOKU);
    start_game(window, &setup);
    wait_until(text_size(board_of(window)) > text_size(window) * 3 / 2);
}
END_TEST

START_TEST(a_list_widens_with_its_text)
{
    qy_settings_set_int(qy_settings_get_default(), "window.width", 2400);
    qy_settings_set_int(qy_settings_get_default(), "window.height", 1500);
    QyWindow *window = open_window("en");
    const char *path = scratch_path("games.pgn");
    ck_assert(g_file_set_contents(path, "[Red \"A\"]\n1. h2e2 1-0\n\n[Red \"B\"]\n1. c3c4 0-1\n",
                                  -1, NULL));
    qy_study_open_path(window, path);
    await_text(window, "Result");
    wait_until(gtk_widget_get_width(find_type(window, GTK_TYPE_COLUMN_VIEW, 0)) > 1700);
    ck_assert_int_gt(text_size(find_text(window, "Result")), text_size(window));
}
END_TEST

void add_tests(TCase *tests)
{
    use_display(tests, 2560, 1600);
    tcase_add_test(tests, text_grows_with_the_window);
    tcase_add_test(tests, a_list_widens_with_its_text);
}
