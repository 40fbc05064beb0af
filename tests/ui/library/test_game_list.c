/* Editing a file's games in the real window. */
#include <string.h>

#include "library/game_list.h"
#include "study/study.h"
#include "ui/app/harness.h"

static const char GAMES[] = "[Title \"<b>A\"]\n1. h2e2 h9g7 1-0\n\n"
                            "[Title \"B\"]\n1. h2e2 h7e7 0-1\n\n"
                            "[Title \"C\"]\n1. c3c4 1/2-1/2\n";

static const char *list_file(QyWindow *window, const char *text)
{
    const char *path = scratch_path("games.pgn");
    ck_assert(g_file_set_contents(path, text, -1, NULL));
    qy_study_open_path(window, path);
    wait_until(QY_IS_GAME_LIST_SCREEN(qy_window_get_screen(window)));
    settle(window);
    return path;
}

static bool has_titles(const char *path, const char *expected)
{
    g_autoptr(QyCollection) games = qy_collection_load(path, NULL, NULL, NULL);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (size_t i = 0; games != NULL && i < qy_collection_count(games); i++)
        g_string_append(titles, qy_collection_summary(games, i)->title);
    return g_str_equal(titles->str, expected);
}

static void tick(QyWindow *window, int row)
{
    click(window, find_type(window, GTK_TYPE_CHECK_BUTTON, row));
}

static gpointer dialog_of_type(GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link != NULL; link = link->next)
        if (G_TYPE_CHECK_INSTANCE_TYPE(link->data, type) && gtk_widget_get_mapped(link->data))
            return link->data;
    return NULL;
}

static AdwMessageDialog *await_question(void)
{
    wait_until(dialog_of_type(ADW_TYPE_MESSAGE_DIALOG) != NULL);
    return dialog_of_type(ADW_TYPE_MESSAGE_DIALOG);
}

static void agree(AdwMessageDialog *question)
{
    gtk_widget_activate_default(GTK_WIDGET(question));
    wait_until(dialog_of_type(ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static gpointer await_chooser(void)
{
    wait_until(dialog_of_type(GTK_TYPE_FILE_CHOOSER) != NULL);
    return dialog_of_type(GTK_TYPE_FILE_CHOOSER);
}

static void accept_choice(gpointer chooser)
{
    g_object_ref(chooser);
    gtk_dialog_response(chooser, GTK_RESPONSE_ACCEPT);
    wait_until(!gtk_widget_get_mapped(chooser));
    g_object_unref(chooser);
}

static void save_as(const char *name)
{
    gpointer chooser = await_chooser();
    gtk_file_chooser_set_current_name(chooser, scratch_path(name));
    accept_choice(chooser);
}

static bool has_chosen(gpointer chooser)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    return files != NULL && g_list_model_get_n_items(files) > 0;
}

static void choose(const char *path)
{
    gpointer chooser = await_chooser();
    g_signal_emit_by_name(find_type(chooser, GTK_TYPE_FILE_CHOOSER_WIDGET, 0), "location-popup",
                          path);
    wait_until(has_chosen(chooser));
    accept_choice(chooser);
}

START_TEST(games_are_moved_removed_and_brought_back)
{
    QyWindow *window = open_window("zh_CN");
    const char *path = list_file(window, GAMES);
    ck_assert(find_text(window, "红胜") && find_text(window, "黑胜") && find_text(window, "和"));
    click_at(window, find_text(window, "<b>A"), 5, 5, GDK_BUTTON_SECONDARY);
    await_text(window, "移到最后");
    press(window, "Escape");
    wait_until(gtk_widget_get_ancestor(gtk_root_get_focus(GTK_ROOT(window)), GTK_TYPE_COLUMN_VIEW));
    press(window, "alt+Down alt+Down");
    wait_until(has_titles(path, "BC<b>A"));
    wait_until(gtk_check_button_get_active(find_type(window, GTK_TYPE_CHECK_BUTTON, 2)));
    tick(window, 0);
    await_text(window, "已选 2 局");
    assert_presentable(window);
    press(window, "Delete");
    await_text(window, "已删除 2 局");
    ck_assert(has_titles(path, "C"));
    press(window, "ctrl+z");
    await_text(window, "已选 2 局");
    press(window, "ctrl+z");
    wait_until(has_titles(path, "B<b>AC"));
}
END_TEST

START_TEST(an_edited_game_keeps_its_place_and_takes_its_new_title)
{
    QyWindow *window = open_window("en");
    const char *path = list_file(window, GAMES);
    click_text(window, "B");
    press(window, "Return");
    wait_until(qy_window_get_document(window) != NULL);
    QyDocument *document = qy_window_get_document(window);
    qy_document_set_comment(document, QY_ROOT, "unsaved");
    qy_window_push(window, qy_game_list_screen_new(qy_document_file(document), 1));
    await_text(window, "1 selected");
    click_text(window, "Move Up");
    wait_until(qy_document_index(document) == 0);
    press(window, "F2");
    AdwMessageDialog *question = await_question();
    gtk_editable_set_text(find_type(question, GTK_TYPE_ENTRY, 0), "%s");
    agree(question);
    await_text(window, "%s");
    activate(window, "games.open");
    ck_assert(!QY_IS_GAME_LIST_SCREEN(qy_window_get_screen(window)));
    activate(window, "game.save");
    wait_until(!qy_document_is_modified(document));
    g_autoptr(QyRecord) saved = qy_record_load(path, NULL, NULL);
    ck_assert_str_eq(qy_record_comment(saved, QY_ROOT), "unsaved");
    ck_assert(has_titles(path, "%s<b>AC"));
}
END_TEST

static void await_first_row(QyWindow *window, const char *title)
{
    await_text(window, "3 games");
    settle(window);
    gtk_widget_activate_action(
        gtk_widget_get_last_child(find_type(window, GTK_TYPE_COLUMN_VIEW, 0)), "list.activate-item",
        "u", 0);
    wait_until(qy_window_get_document(window) != NULL);
    ck_assert_str_eq(qy_record_tag(qy_document_record(qy_window_get_document(window)), "Title"),
                     title);
}

START_TEST(names_are_found_in_any_script_and_dates_sort_as_dates)
{
    QyWindow *window = open_window("en");
    list_file(window, "[Title \"new\"]\n[Red \"許銀川\"]\n[Date \"2008.01.02\"]\n1. h2e2 *\n\n"
                      "[Title \"middle\"]\n[Red \"许银川\"]\n[Date \"96.10.27\"]\n1. b2e2 *\n\n"
                      "[Title \"old\"]\n[Red \"胡荣华\"]\n[Date \"8/10/1993\"]\n1. c3c4 *\n");
    GtkEditable *search = find_type(window, GTK_TYPE_SEARCH_ENTRY, 0);
    const char *const searches[][2] = {
        {"许银川", "2 of 3"}, {"胡榮華", "1 of 3"}, {"Xu Yinchuan", "2 of 3"}, {"", "3 games"}};
    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++) {
        gtk_editable_set_text(search, searches[i][0]);
        await_text(window, searches[i][1]);
    }
    enum { DATE_COLUMN = 6 };
    GtkColumnView *view = find_type(window, GTK_TYPE_COLUMN_VIEW, 0);
    g_autoptr(GtkColumnViewColumn) dates =
        g_list_model_get_item(gtk_column_view_get_columns(view), DATE_COLUMN);
    gtk_column_view_sort_by_column(view, dates, GTK_SORT_ASCENDING);
    await_first_row(window, "old");
}
END_TEST

START_TEST(a_selection_outlasts_a_search_and_is_copied_pasted_and_merged)
{
    QyWindow *window = open_window("en");
    const char *path = list_file(window, GAMES);
    press(window, "a");
    await_text(window, "1 of 3");
    tick(window, 0);
    press(window, "Escape");
    await_text(window, "3 games");
    tick(window, 1);
    press(window, "ctrl+c");
    await_text(window, "2 games copied");
    click(window, find_type(window, GTK_TYPE_SEARCH_ENTRY, 0));
    press(window, "ctrl+v");
    await_text(window, "2 games added");
    ck_assert(has_titles(path, "<b>ABC<b>AB"));
    activate(window, "games.merge");
    wait_until(qy_window_get_document(window) != NULL);
    QyDocument *tree = qy_window_get_document(window);
    const QyRecord *record = qy_document_record(tree);
    ck_assert(qy_document_is_modified(tree) && qy_record_count_moves(record) == 3);
    ck_assert_str_eq(qy_record_comment(record, qy_record_line_end(record, QY_ROOT)),
                     "Game 4 · <b>A · 1-0");
}
END_TEST

START_TEST(pasted_text_goes_on_in_a_copy)
{
    QyWindow *window = open_window("en");
    qy_study_open_text(window, GAMES);
    await_text(window, "3 games");
    tick(window, 1);
    press(window, "Delete");
    agree(await_question());
    save_as("set");
    await_text(window, "1 game removed");
    ck_assert(has_titles(scratch_path("set.pgn"), "<b>AC") && shows(window, "set.pgn"));
}
END_TEST

START_TEST(games_are_gathered_and_passed_on_to_other_files)
{
    QyWindow *window = open_window("en");
    const char *path = scratch_path("games.pgn");
    ck_assert(g_file_set_contents(path, GAMES, -1, NULL));
    qy_game_list_gather(window);
    choose(path);
    save_as("all");
    await_text(window, "3 games");
    ck_assert(has_titles(scratch_path("all.pgn"), "<b>ABC"));
    tick(window, 2);
    activate(window, "games.add-to-other");
    choose(path);
    await_text(window, "1 game added to “games.pgn”");
    ck_assert(has_titles(path, "<b>ABCC"));
    activate(window, "games.copy-to-new");
    save_as("one.pgn");
    await_text(window, "one.pgn");
    ck_assert(has_titles(scratch_path("one.pgn"), "C"));
}
END_TEST

START_TEST(a_review_of_many_shows_progress_and_is_cancelled)
{
    QyWindow *window = open_window("en");
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 500; i++)
        g_string_append(text, "[Title \"x\"]\n1. h2e2 *\n\n");
    const char *path = list_file(window, text->str);
    click_text(window, "Select All");
    activate(window, "games.review");
    wait_until(shows(window, " / 500") && !shows(window, " 1 / 500"));
    press(window, "Escape");
    await_text(window, " reviewed");
    g_autoptr(QyCollection) games = qy_collection_load(path, NULL, NULL, NULL);
    g_autoptr(QyRecord) first = qy_collection_read(games, 0, NULL, NULL, NULL);
    g_autoptr(QyRecord) last = qy_collection_read(games, 499, NULL, NULL, NULL);
    ck_assert(qy_record_has_annotation(first, QY_REVIEW_ANNOTATION));
    ck_assert(!qy_record_has_annotation(last, QY_REVIEW_ANNOTATION));
}
END_TEST

START_TEST(with_nothing_ticked_the_whole_file_is_printed)
{
    QyWindow *window = open_window("en");
    list_file(window, GAMES);
    press(window, "ctrl+p");
    await_text(window, "starting position: 3.");
}
END_TEST

void add_tests(TCase *tests)
{
    g_set_prgname("qiyuan"); /* the file chooser notes who used a file */
    use_display(tests, 1024, 600);
    tcase_add_test(tests, games_are_moved_removed_and_brought_back);
    tcase_add_test(tests, an_edited_game_keeps_its_place_and_takes_its_new_title);
    tcase_add_test(tests, names_are_found_in_any_script_and_dates_sort_as_dates);
    tcase_add_test(tests, a_selection_outlasts_a_search_and_is_copied_pasted_and_merged);
    tcase_add_test(tests, with_nothing_ticked_the_whole_file_is_printed);
    tcase_add_test(tests, pasted_text_goes_on_in_a_copy);
    tcase_add_test(tests, games_are_gathered_and_passed_on_to_other_files);
    tcase_add_test(tests, a_review_of_many_shows_progress_and_is_cancelled);
}
