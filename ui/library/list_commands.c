/* What can be done in the list of games. Each command has its work, which runs on a worker, and
 * what follows it. */
#include <glib/gi18n.h>

#include "coach/review_games.h"
#include "document/disk.h"
#include "document/merging.h"
#include "library/game_list_private.h"
#include "print/print.h"
#include "study/study.h"
#include "widgets/dialogs.h"
#include "widgets/widgets.h"

enum { MAX_COPIED_GAMES = 5000 };

static QyListJob *job_new(gpointer list, void (*work)(QyListJob *, GError **), const char *label,
                          QyEdits needs, void (*done)(QyListJob *))
{
    QyListJob *job = qy_list_job_new(qy_window_of(list), list, work, label);
    job->needs = needs;
    job->done = done;
    return job;
}

static void offer_undo(const QyListJob *job, const char *text)
{
    qy_window_toast_action(job->window, text, C_("toast", "Undo"), "games.undo");
}

/* ---- When each is allowed ---- */

static guint count_selected(gpointer list)
{
    return (guint)gtk_bitset_get_size(qy_table_screen_selection(list));
}

static bool is_idle(gpointer list)
{
    return !QY_GAME_LIST_SCREEN(list)->job_shows;
}

static bool has_selection(gpointer list)
{
    return is_idle(list) && count_selected(list) > 0;
}

static bool has_one(gpointer list)
{
    return is_idle(list) && count_selected(list) == 1;
}

static bool has_several(gpointer list)
{
    return is_idle(list) && count_selected(list) > 1;
}

static bool can_copy(gpointer list)
{
    return has_selection(list) && count_selected(list) <= MAX_COPIED_GAMES;
}

static bool leaves_some(gpointer list)
{
    return has_selection(list) &&
           count_selected(list) < qy_collection_count(QY_GAME_LIST_SCREEN(list)->games);
}

static bool can_go_up(gpointer list)
{
    return has_selection(list) &&
           gtk_bitset_get_maximum(qy_table_screen_selection(list)) >= count_selected(list);
}

static bool can_go_down(gpointer list)
{
    return has_selection(list) &&
           gtk_bitset_get_minimum(qy_table_screen_selection(list)) + count_selected(list) <
               qy_collection_count(QY_GAME_LIST_SCREEN(list)->games);
}

static bool can_undo(gpointer list)
{
    const QyGameListScreen *self = list;
    return is_idle(list) && (self->job != NULL || qy_record_file_can_undo(self->file));
}

static bool can_redo(gpointer list)
{
    const QyGameListScreen *self = list;
    return is_idle(list) && qy_record_file_can_redo(self->file);
}

/* ---- Order ---- */

static void remove_games(QyListJob *job, GError **error)
{
    job->change = qy_record_file_remove(job->file, &job->pick, error);
}

static void on_removed(QyListJob *job)
{
    const unsigned count = (unsigned)job->pick.count;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u game removed", "%u games removed", count), count);
    offer_undo(job, text);
}

static void remove_selected(gpointer list)
{
    qy_list_job_start(job_new(list, remove_games, _("Saving"), QY_EDITS_ORDER, on_removed));
}

static void move_games(QyListJob *job, GError **error)
{
    job->change = qy_record_file_move(job->file, &job->pick, job->move, error);
}

static void move(gpointer list, QyGamesMove where)
{
    if ((where == QY_GAMES_UP || where == QY_GAMES_DOWN) && !qy_table_screen_is_in_order(list)) {
        qy_window_toast(qy_window_of(list), _("To move games, clear the search and sort by #."));
        return;
    }
    QyListJob *job = job_new(list, move_games, _("Saving"), QY_EDITS_ORDER, NULL);
    job->move = where;
    qy_list_job_start(job);
}

static void move_up(gpointer list)
{
    move(list, QY_GAMES_UP);
}

static void move_down(gpointer list)
{
    move(list, QY_GAMES_DOWN);
}

static void move_to_top(gpointer list)
{
    move(list, QY_GAMES_TO_TOP);
}

static void move_to_end(gpointer list)
{
    move(list, QY_GAMES_TO_END);
}

static void undo_change(QyListJob *job, GError **error)
{
    job->change = qy_record_file_undo(job->file, error);
}

static void redo_change(QyListJob *job, GError **error)
{
    job->change = qy_record_file_redo(job->file, error);
}

static void undo(gpointer list)
{
    qy_list_job_start(job_new(list, undo_change, _("Saving"), QY_EDITS_NOTHING, NULL));
}

static void redo(gpointer list)
{
    qy_list_job_start(job_new(list, redo_change, _("Saving"), QY_EDITS_NOTHING, NULL));
}

/* ---- Titles and reviews ---- */

static void retitle_games(QyListJob *job, GError **error)
{
    job->change = qy_record_file_retitle(job->file, &job->pick, job->text, &job->batch, error);
}

static void on_title_typed(GtkEditable *entry, QyListJob *job)
{
    g_free(job->text);
    job->text = g_strdup(gtk_editable_get_text(entry));
}

static void on_title_given(int choice, gpointer job)
{
    if (choice == 1)
        qy_list_job_start(job);
    else
        qy_list_job_free(job);
}

static void retitle(gpointer list)
{
    QyListJob *job = job_new(list, retitle_games, _("Saving"), QY_EDITS_ALL, NULL);
    const bool several = job->pick.count > 1;
    job->text = g_strdup(
        several ? _("Problem") : qy_collection_summary(job->pick.games, *job->pick.indices)->title);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", job->text, "activates-default", TRUE, NULL);
    qy_set_accessible_name(entry, _("Title"));
    g_signal_connect(entry, "changed", G_CALLBACK(on_title_typed), job);
    g_signal_connect(entry, "map", G_CALLBACK(gtk_widget_grab_focus), NULL);
    const QyQuestion question = {
        .heading = _("Title"),
        .body = several ? _("Each game gets this title and a number, from 1.") : NULL,
        .extra = entry,
        .choices = {{_("_Cancel"), QY_CHOICE_PLAIN}, {_("_Save"), QY_CHOICE_SUGGESTED}},
        .destroy = qy_list_job_free};
    qy_ask(GTK_WINDOW(job->window), &question, on_title_given, job);
}

static void review_games(QyListJob *job, GError **error)
{
    job->change = qy_review_games(job->file, &job->pick, 0, &job->batch, error);
}

static void on_reviewed(QyListJob *job)
{
    const unsigned count = (unsigned)job->batch.done;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u game reviewed", "%u games reviewed", count), count);
    offer_undo(job, text);
}

static void review(gpointer list)
{
    qy_list_job_start(job_new(list, review_games, _("Reviewing"), QY_EDITS_ALL, on_reviewed));
}

/* ---- Bringing games in ---- */

static void add_to(QyListJob *job, QyRecordFile *file, GError **error)
{
    g_autoptr(GArray) picks = qy_list_job_sources(job, error);
    if (picks != NULL)
        job->change =
            qy_record_file_add(file, (gpointer)picks->data, picks->len, &job->batch, error);
}

static void add_games(QyListJob *job, GError **error)
{
    add_to(job, job->file, error);
}

static void on_added(QyListJob *job)
{
    const unsigned count = (unsigned)job->batch.done;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u game added", "%u games added", count), count);
    offer_undo(job, text);
}

static QyListJob *adding_new(gpointer list)
{
    return job_new(list, add_games, _("Adding"), QY_EDITS_ALL, on_added);
}

static void add_path(QyListJob *job, GFile *file)
{
    char *path = g_file_get_path(file);
    if (path == NULL) {
        qy_window_toast(job->window,
                        _("Only files on this computer can be opened. Download it first."));
        return;
    }
    if (job->paths == NULL)
        job->paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(job->paths, path);
}

static void on_sources_chosen(GListModel *files, int filter G_GNUC_UNUSED, gpointer data)
{
    QyListJob *job = data;
    for (guint i = 0; files != NULL && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        add_path(job, file);
    }
    if (job->paths == NULL)
        qy_list_job_free(job);
    else if (job->work == qy_list_job_write_new)
        qy_list_job_start_saving(job, _("Save the Collection"), _("Collection"));
    else
        qy_list_job_start(job);
}

static void choose_sources(QyListJob *job, const char *title)
{
    GtkFileFilter *filters[] = {qy_study_filter_new(QY_FORMAT_COUNT, _("Game records")),
                                gtk_file_filter_new(), NULL};
    gtk_file_filter_set_name(filters[1], _("All files"));
    gtk_file_filter_add_pattern(filters[1], "*");
    g_autofree char *folder = qy_study_folder();
    const QyFileRequest request = {QY_FILE_OPEN_MANY, title,           folder, NULL,
                                   filters,           qy_list_job_free};
    qy_choose_files(GTK_WINDOW(job->window), &request, on_sources_chosen, job);
}

static void add_files(gpointer list)
{
    choose_sources(adding_new(list), _("Add Games"));
}

bool qy_game_list_take(QyGameListScreen *list, const GValue *value)
{
    g_autoptr(QyListJob) job = adding_new(list);
    if (G_VALUE_HOLDS_STRING(value))
        job->text = g_value_dup_string(value);
    else
        for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
            add_path(job, link->data);
    if (list->job != NULL || (job->paths == NULL && (job->text == NULL || *job->text == '\0')))
        return false;
    qy_list_job_start(g_steal_pointer(&job));
    return true;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QyGameListScreen) list = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_mapped(GTK_WIDGET(list)) && list->job == NULL &&
        (value == NULL || !qy_game_list_take(list, value)))
        qy_window_toast(qy_window_of(list), _("There is no text or file to paste."));
}

static void paste(gpointer list)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(list);
    const GType wanted =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST)
            ? GDK_TYPE_FILE_LIST
            : G_TYPE_STRING;
    gdk_clipboard_read_value_async(clipboard, wanted, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                   g_object_ref(list));
}

/* ---- Taking games out ---- */

static void write_text(QyListJob *job, GError **error)
{
    g_autoptr(QyCollection) games =
        qy_games_gather(&job->pick, 1, job->notation, &job->batch, error);
    GBytes *bytes = games != NULL ? qy_collection_pieces(games)->pdata[0] : NULL;
    if (bytes != NULL)
        job->text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void on_text_written(QyListJob *job)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(job->window)), job->text);
    const unsigned count = (unsigned)job->batch.done;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u game copied", "%u games copied", count), count);
    qy_window_toast(job->window, text);
}

static void copy(gpointer list)
{
    qy_list_job_start(job_new(list, write_text, _("Copying"), QY_EDITS_NOTHING, on_text_written));
}

static void show_new_file(QyListJob *job)
{
    qy_study_remember(qy_record_file_path(job->written));
    qy_window_push(job->window, qy_game_list_screen_new(job->written, 0));
}

static void copy_to_new_file(gpointer list)
{
    qy_list_job_start_saving(
        job_new(list, qy_list_job_write_new, _("Copying"), QY_EDITS_NOTHING, show_new_file),
        _("Save the Collection"), _("Collection"));
}

void qy_game_list_gather(QyWindow *window)
{
    QyListJob *job = qy_list_job_new(window, NULL, qy_list_job_write_new, _("Collection"));
    job->done = show_new_file;
    choose_sources(job, _("Choose the Files to Gather"));
}

static void add_elsewhere(QyListJob *job, GError **error)
{
    const char *own = qy_record_file_path(job->file);
    job->written = own != NULL && qy_is_same_file(own, job->target)
                       ? qy_record_file_ref(job->file)
                       : qy_record_file_open(job->target, NULL, job->batch.cancellable, error);
    if (job->written != NULL)
        add_to(job, job->written, error);
}

static void on_added_elsewhere(QyListJob *job)
{
    const unsigned count = (unsigned)job->batch.done;
    g_autofree char *name = qy_record_file_name(job->written);
    g_autofree char *text = g_strdup_printf(
        ngettext("%u game added to “%s”", "%u games added to “%s”", count), count, name);
    qy_study_remember(job->target);
    qy_window_toast(job->window, text);
}

static void add_to_other_file(gpointer list)
{
    QyListJob *job =
        job_new(list, add_elsewhere, _("Adding"), QY_EDITS_NOTHING, on_added_elsewhere);
    const QyFormat native =
        qy_format_native(qy_format_info(qy_collection_format(job->pick.games))->game);
    GtkFileFilter *filters[] = {qy_study_filter_new(native, qy_format_info(native)->name), NULL};
    g_autofree char *folder = qy_study_folder();
    const QyFileRequest request = {QY_FILE_OPEN, _("Add to Which File?"), folder, NULL,
                                   filters,      qy_list_job_free};
    qy_choose_files(GTK_WINDOW(job->window), &request, qy_list_job_start_at, job);
}

static void merge_games(QyListJob *job, GError **error)
{
    g_autoptr(QyRecord) tree = qy_games_merge(&job->pick, &job->batch, error);
    if (tree != NULL)
        job->document = qy_document_new(tree, true);
}

static void show_tree(QyWindow *window, gpointer document)
{
    qy_window_set_study(window, document);
}

static void on_merged(QyListJob *job)
{
    qy_window_confirm_leave(job->window, show_tree, g_steal_pointer(&job->document),
                            g_object_unref);
}

static void merge(gpointer list)
{
    qy_list_job_start(job_new(list, merge_games, _("Merging"), QY_EDITS_NOTHING, on_merged));
}

static void print_worksheet(gpointer list)
{
    QyListJob *job = job_new(list, NULL, NULL, QY_EDITS_NOTHING, NULL);
    qy_print_worksheet(job->window, job->file, job->pick.count ? job->pick.indices : NULL,
                       job->pick.count);
    qy_list_job_free(job);
}

/* ---- The table ---- */

static void open_selected(gpointer list)
{
    QY_TABLE_SCREEN_GET_CLASS(list)->open_row(
        list, gtk_bitset_get_minimum(qy_table_screen_selection(list)));
}

static void select_all(gpointer list)
{
    qy_table_screen_select_shown(list);
}

static void select_none(gpointer list)
{
    qy_table_screen_select(list, NULL);
}

const QyCommand qy_game_list_commands[] = {
    {"games.open", open_selected, has_one, NULL, NULL},
    {"games.select-all", select_all, NULL, NULL, NULL},
    {"games.select-none", select_none, has_selection, NULL, NULL},
    {"games.add", add_files, is_idle, "Insert", N_("Add Games from Files")},
    {"games.paste", paste, is_idle, "<Control>v", N_("Paste Games")},
    {"games.copy", copy, can_copy, "<Control>c", N_("Copy Games")},
    {"games.copy-to-new", copy_to_new_file, has_selection, NULL, NULL},
    {"games.add-to-other", add_to_other_file, has_selection, NULL, NULL},
    {"games.worksheet", print_worksheet, is_idle, "<Control>p", N_("Print as a Worksheet…")},
    {"games.retitle", retitle, has_selection, "F2", N_("Retitle Games")},
    {"games.up", move_up, can_go_up, "<Alt>Up", N_("Move Up")},
    {"games.down", move_down, can_go_down, "<Alt>Down", N_("Move Down")},
    {"games.to-top", move_to_top, can_go_up, "<Alt>Home", N_("Move to the Top")},
    {"games.to-end", move_to_end, can_go_down, "<Alt>End", N_("Move to the End")},
    {"games.remove", remove_selected, leaves_some, "Delete", N_("Remove Games")},
    {"games.review", review, has_selection, NULL, NULL},
    {"games.merge", merge, has_several, NULL, NULL},
    {"games.undo", undo, can_undo, "<Control>z", NULL},
    {"games.redo", redo, can_redo, "<Control><Shift>z|<Control>y", NULL},
    {0}};
