/* The explorer and the Library screen in the real window. */
#include "base/lock_file.h"
#include "library/found_list.h"
#include "library/indexer.h"
#include "library/library_screen.h"
#include "library/position_pane.h"
#include "study/study.h"
#include "ui/app/harness.h"

static const char GAMES[] =
    "[Red \"許銀川\"][Black \"<b>Lü\"][Date \"96.10.27\"][Result \"1-0\"]\nh2e2 h9g7 h0g2 i9h9 "
    "1-0\n"
    "[Red \"Hu\"][Black \"許銀川\"][Date \"2008\"][Result \"0-1\"]\nb2e2 b7e7 b0c2 0-1\n"
    "[Red \"Zhao\"][Black \"Hu\"][Result \"1/2-1/2\"]\ng0e2 h7f7 1/2-1/2\n";

static QyWindow *open_sized(const char *language, int width, int height)
{
    qy_settings_set_int(qy_settings_get_default(), "window.width", width);
    qy_settings_set_int(qy_settings_get_default(), "window.height", height);
    ck_assert_int_eq(g_mkdir_with_parents(scratch_path("shelf"), 0700), 0);
    ck_assert(g_file_set_contents(scratch_path("shelf/masters.pgn"), GAMES, -1, NULL));
    ck_assert(g_file_set_contents(scratch_path("shelf/broken.xqf"), "", -1, NULL));
    return open_window(language);
}

static QyWindow *open_stocked(int width, int height)
{
    QyWindow *window = open_sized("en", width, height);
    ck_assert(qy_library_add(qy_library_get_default(), scratch_path("shelf"), NULL));
    click_text(window, "Library");
    await_text(window, "Zhao – Hu");
    return window;
}

static void drop(QyWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_set_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST), &(GSList){file, NULL});
    g_autoptr(GListModel) all =
        gtk_widget_observe_controllers(GTK_WIDGET(qy_window_get_screen(window)));
    gboolean taken = false;
    for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(all, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
    }
    ck_assert(taken);
}

START_TEST(an_empty_library_shows_our_book_and_the_way_to_add_games)
{
    QyWindow *window = open_sized("zh_CN", 1366, 768);
    settle(window);
    ck_assert_uint_eq(g_type_from_name("QyIndexer"), 0);
    qy_study_open_blank(window, QY_XIANGQI, QY_FREESTYLE);
    await_text(window, "棋苑自带的开局库");
    assert_presentable(window);
    click_text(window, "炮二平五");
    ck_assert_str_eq(moves_played(window), "h2e2");
    await_text(window, "马8进7");
    click_text(window, "添加棋谱…");
    await_text(window, "你的文件不会被改动");
    settle(window);
    GtkWidget *frame = gtk_widget_get_parent(find_type(window, QY_TYPE_FOUND_LIST, 0));
    ck_assert_int_le(gtk_widget_get_height(gtk_widget_get_last_child(frame)),
                     gtk_widget_get_height(frame));
    drop(window, scratch_path("shelf"));
    await_text(window, "Zhao – Hu");
    press(window, "Escape");
    await_text(window, "許銀川 – <b>Lü");
    ck_assert(!shows(window, "棋苑自带的开局库"));
}
END_TEST

START_TEST(one_prepares_against_a_player)
{
    QyWindow *window = open_stocked(1366, 768);
    press(window, "x u y i n c h u a n");
    await_text(window, "2 games");
    click_text(window, "Explore");
    await_text(window, "Hu – 許銀川");
    click_text(window, "Second");
    wait_until(!shows(window, "<b>Lü"));
    settle(window);
    click_text(window, "C8=5");
    await_text(window, "C2=5");
    ck_assert(!shows(window, "H2+3"));

    /* The game opens where the board stood, and a bare line is not asked about. */
    click_text(window, "Hu – 許銀川");
    wait_until(qy_document_file(qy_window_get_document(window)) != NULL);
    ck_assert_uint_eq(qy_document_index(qy_window_get_document(window)), 1);
    ck_assert_str_eq(moves_played(window), "b2e2");
    await_text(window, "Contents");
    click_text(window, "Contents");
    await_text(window, "3  Zhao");
    click_text(window, "3  Zhao – Hu");
    await_text(window, "3 / 3");
}
END_TEST

START_TEST(part_of_the_position_in_view_is_searched_for)
{
    QyWindow *window = open_stocked(800, 600);
    qy_study_open_text(window, "h2e2 h9g7");
    wait_until(qy_window_get_document(window) != NULL);
    press(window, "End ctrl+k");
    await_text(window, "3 games");
    click_text(window, "By Position");
    await_text(window, "1 game");
    assert_presentable(window);
    ck_assert_int_le(gtk_widget_get_width(GTK_WIDGET(window)), 800);
    QyBoard *board = find_type(find_type(window, QY_TYPE_POSITION_PANE, 0), QY_TYPE_BOARD, 0);
    static const QyPoint unwanted[] = {{6, 7}, {7, 7}};
    for (size_t i = 0; i < G_N_ELEMENTS(unwanted); i++) {
        double x = 0, y = 0;
        ck_assert(qy_board_locate(board, unwanted[i], &x, &y));
        click_at(window, board, x, y, 1);
    }
    await_text(window, "2 games");
    settle(window); /* the rows may still be moving */
    click_text(window, "Hu – 許銀川");
    wait_until(qy_document_file(qy_window_get_document(window)) != NULL);
    ck_assert_str_eq(moves_played(window), "b2e2");
}
END_TEST

START_TEST(folders_books_and_damaged_files_are_at_hand)
{
    QyWindow *window = open_stocked(800, 600);
    await_text(window, "Damaged Files");
    assert_presentable(window);
    click_text(window, "Damaged Files");
    await_text(window, "The file is empty.");
    click_text(window, "Take Out of the Library");
    await_text(window, "Your files are never changed");
    click_text(window, "Undo");
    await_text(window, "Zhao – Hu");
    click_text(window, "My Games");
    ck_assert_str_eq(qy_screen_get_title(qy_window_get_screen(window)), "My Games");
    press(window, "Escape");
    click_text(window, "Books");
    await_text(window, "masters.pgn");
    click_text(window, "masters.pgn");
    wait_until(g_str_equal(qy_screen_get_title(qy_window_get_screen(window)), "masters.pgn"));
}
END_TEST

START_TEST(indexing_stops_and_goes_on)
{
    QyWindow *window = open_sized("en", 800, 600);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "qiyuan", "library.lock", NULL);
    QyLockFile *other_run = qy_lock_file_take(path, NULL);
    qy_library_screen_show(window, &(QyFilter){.since = "soon"});
    await_text(window, "“soon” is not understood");
    click_text(window, "Clear the Filters");
    drop(window, scratch_path("shelf"));
    await_text(window, "Indexing");
    click_text(window, "Stop");
    wait_until(!qy_indexer_state(qy_indexer_get_default()).busy);
    qy_lock_file_release(other_run);
    await_text(window, "Stopped");
    ck_assert(!shows(window, "Zhao"));
    click_text(window, "Go On");
    await_text(window, "Zhao – Hu");
}
END_TEST

void add_tests(TCase *tests)
{
    use_display(tests, 1400, 800);
    tcase_add_test(tests, an_empty_library_shows_our_book_and_the_way_to_add_games);
    tcase_add_test(tests, one_prepares_against_a_player);
    tcase_add_test(tests, part_of_the_position_in_view_is_searched_for);
    tcase_add_test(tests, folders_books_and_damaged_files_are_at_hand);
    tcase_add_test(tests, indexing_stops_and_goes_on);
}
