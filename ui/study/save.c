/* Saving: choosing a file, warning of what would be lost, and asking about unsaved edits. */
#include <glib/gi18n.h>
#include <string.h>

#include "app/dialogs.h"
#include "base/words.h"
#include "study/study.h"

enum { MAX_KINDS = 8, MAX_NAME_CHARACTERS = 60 };

static const char PLAN_KEY[] = "qy-saving";

typedef struct {
    QyFormat format;
    QyNotation notation;
} Kind;

/* One save. The window holds it while the user is asked, and a task while it is written. */
typedef struct {
    QyWindow *window;
    QyMatch *match;
    bool leaving; /* go on leaving the game once it is saved */
    Kind kinds[MAX_KINDS];
    QySource *target;
    bool unconfirmed; /* the dialog has not asked about replacing this file */
    bool lossy;
    QyRecord *record; /* a copy, for the worker */
} Plan;

static void plan_free(gpointer data)
{
    Plan *plan = data;
    g_object_unref(plan->match);
    g_clear_pointer(&plan->target, qy_source_free);
    g_clear_pointer(&plan->record, qy_record_unref);
    g_free(plan);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* ---- Writing ---- */

static void write_on_thread(GTask *task, gpointer object G_GNUC_UNUSED, gpointer data,
                            GCancellable *cancellable G_GNUC_UNUSED)
{
    const Plan *plan = data;
    QySource *target = plan->target;
    GError *error = NULL;
    if (target->collection != NULL) {
        g_autoptr(QyCollection) old = target->collection;
        target->collection = qy_collection_save(old, target->index, plan->record, target->path,
                                                target->notation, &error);
    } else {
        qy_record_save(plan->record, target->path, target->format, target->notation, &error);
    }
    g_free(target->stamp);
    target->stamp = qy_file_stamp(target->path);
    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, true);
}

static void on_written(GObject *object G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(Plan) plan = data;
    g_autoptr(QyWindow) window = plan->window;
    g_autoptr(GError) error = NULL;
    g_application_release(g_application_get_default());
    const bool saved = g_task_propagate_boolean(G_TASK(result), &error);
    if (qy_window_get_match(window) == NULL)
        return;
    if (!saved) {
        qy_window_toast(window, error->message);
        return;
    }
    qy_study_remember(plan->target->path);
    g_autofree char *name = qy_source_name(plan->target);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);
    qy_window_toast(window, message);

    /* A copy that lacks something does not count as the game's file. */
    const QySource *source = qy_source_of(plan->match);
    if (!plan->lossy || (source != NULL && g_strcmp0(source->path, plan->target->path) == 0)) {
        const bool edited_since =
            qy_record_revision(plan->record) != qy_record_revision(qy_match_record(plan->match));
        qy_source_give(plan->match, g_steal_pointer(&plan->target));
        qy_match_set_modified(plan->match, edited_since && qy_match_is_study(plan->match));
    }
    if (plan->leaving)
        qy_window_go_on_leaving(window);
}

static void write_plan(QyWindow *window)
{
    Plan *plan = g_object_steal_data(G_OBJECT(window), PLAN_KEY);
    plan->record = qy_record_copy(qy_match_record(plan->match));
    g_object_ref(window);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, plan);
    g_task_set_task_data(task, plan, NULL);
    g_task_run_in_thread(task, write_on_thread);
}

/* ---- Warnings ---- */

static void choose_file(Plan *plan);

static void on_warned(int choice, gpointer window)
{
    Plan *plan = g_object_get_data(window, PLAN_KEY);
    if (plan != NULL && choice == 1)
        write_plan(window);
    else if (plan != NULL && choice == 2)
        choose_file(plan);
    else
        g_object_set_data(window, PLAN_KEY, NULL);
}

static const char *danger_of(const Plan *plan)
{
    const QySource *target = plan->target;
    g_autofree char *stamp = qy_file_stamp(target->path);
    if (stamp == NULL)
        return NULL;
    if (target->stamp != NULL && !g_str_equal(stamp, target->stamp))
        return _("The file has been changed since it was opened. Saving replaces those changes.");
    if (target->damaged)
        return _("Part of this game could not be read. Saving replaces it with the part that was.");
    return plan->unconfirmed ? _("A file of that name exists. Saving replaces it.") : NULL;
}

static void check_plan(Plan *plan)
{
    g_autofree char *losses = qy_format_losses(plan->target->format, qy_match_record(plan->match));
    const char *danger = danger_of(plan);
    plan->lossy = losses != NULL;
    plan->target->damaged = false;
    if (losses == NULL && danger == NULL) {
        write_plan(plan->window);
        return;
    }
    g_autofree char *name = qy_source_name(plan->target);
    g_autofree char *heading = g_strdup_printf(_("Save as “%s”?"), name);
    g_autofree char *body =
        g_strjoin("\n\n", losses != NULL ? losses : danger, losses != NULL ? danger : NULL, NULL);
    const QyQuestion question = {.heading = heading,
                                 .body = body,
                                 .choices = {{_("_Cancel"), QY_CHOICE_PLAIN},
                                             {_("Save _Anyway"), QY_CHOICE_PLAIN},
                                             {_("Choose Another _File…"), QY_CHOICE_SUGGESTED}}};
    qy_ask(GTK_WINDOW(plan->window), &question, on_warned, plan->window);
}

/* ---- Choosing a file ---- */

static bool can_save_in_place(const QySource *source)
{
    if (source == NULL || source->path == NULL || !qy_format_info(source->format)->writable)
        return false;
    if (qy_source_count(source) > 1)
        return qy_collection_is_editable(source->collection);
    /* A web page or a text file holds more than the game. */
    const char *dot = strrchr(source->path, '.');
    const char *usual = qy_format_info(source->format)->extensions;
    return source->collection == NULL ||
           (dot != NULL && g_ascii_strncasecmp(dot + 1, usual, strcspn(usual, " ")) == 0);
}

static void aim_at_source(Plan *plan, const QySource *source)
{
    plan->target = qy_source_copy(source);
    plan->target->options.encoding = QY_ENCODING_AUTO;
    if (qy_source_count(source) == 1)
        g_clear_pointer(&plan->target->collection, qy_collection_unref);
}

/* An extension that the user typed decides; otherwise the kind chosen does, and gives its own. */
static char *settle_name(const char *path, QyGame game, Kind *kind)
{
    QyFormat named = kind->format;
    const bool known = qy_format_for_path(path, game, &named);
    if (known && (named != qy_format_native(game) || named == kind->format)) {
        kind->format = named;
        return g_strdup(path);
    }
    const char *extensions = qy_format_info(kind->format)->extensions;
    const size_t stem = known ? (size_t)(strrchr(path, '.') - path) : strlen(path);
    return g_strdup_printf("%.*s.%.*s", (int)stem, path, (int)strcspn(extensions, " "), extensions);
}

static void on_chosen(GListModel *files, int filter, gpointer window)
{
    Plan *plan = g_object_get_data(window, PLAN_KEY);
    g_autoptr(GFile) file = files != NULL ? g_list_model_get_item(files, 0) : NULL;
    g_autofree char *typed = file != NULL ? g_file_get_path(file) : NULL;
    if (plan == NULL || typed == NULL) {
        g_object_set_data(window, PLAN_KEY, NULL);
        return;
    }
    Kind kind = plan->kinds[CLAMP(filter, 0, MAX_KINDS - 1)];
    g_autofree char *path = settle_name(typed, qy_match_game(plan->match), &kind);
    const QySource *source = qy_source_of(plan->match);
    const bool same_file = source != NULL && g_strcmp0(source->path, path) == 0;
    g_clear_pointer(&plan->target, qy_source_free);
    if (same_file && qy_source_count(source) > 1) {
        if (!can_save_in_place(source)) {
            qy_window_toast(window, _("The file holds other games, which would be lost. Save this "
                                      "one under another name."));
            return;
        }
        aim_at_source(plan, source);
    } else {
        plan->target = qy_source_new(path, NULL);
        plan->target->format = kind.format;
        plan->target->damaged = same_file && source->damaged;
    }
    plan->target->notation = kind.notation;
    plan->unconfirmed = !g_str_equal(path, typed);
    check_plan(plan);
}

static char *suggest_name(QyMatch *match)
{
    const QySource *source = qy_source_of(match);
    const QyRecord *record = qy_match_record(match);
    const char *first = qy_record_player(record, QY_FIRST);
    const char *second = qy_record_player(record, QY_SECOND);
    g_autofree char *stem = NULL;
    if (source != NULL && source->path != NULL && qy_source_count(source) == 1) {
        stem = qy_source_name(source);
        if (strrchr(stem, '.') != NULL)
            *strrchr(stem, '.') = '\0';
    } else if (first != NULL && second != NULL) {
        stem = g_strdup_printf("%s - %s", first, second);
    } else {
        const char *title = qy_record_tag(record, "Title");
        stem = g_strdup(title != NULL ? title : qy_game_name(qy_record_game(record)));
    }
    g_autofree char *shortened =
        g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), MAX_NAME_CHARACTERS));
    return g_strconcat(g_strdelimit(shortened, "/\\:*?\"<>|\n", '-'),
                       qy_record_game(record) == QY_XIANGQI ? ".pgn" : ".sgf", NULL);
}

static void choose_file(Plan *plan)
{
    static const char *const pgn_names[] = {N_("PGN, Chinese moves"), N_("PGN, WXF moves"),
                                            N_("PGN, ICCS moves"),
                                            N_("PGN, traditional Chinese moves")};
    const QyNotation usual = qy_window_get_notation(plan->window);
    GtkFileFilter *filters[MAX_KINDS + 1] = {0};
    int count = 0;
    for (QyFormat format = 0; format < QY_FORMAT_COUNT; format++) {
        const QyFormatInfo *info = qy_format_info(format);
        const guint kinds = format == QY_FORMAT_PGN ? G_N_ELEMENTS(pgn_names) : 1;
        for (guint i = 0; i < kinds && info->writable && info->game == qy_match_game(plan->match);
             i++) {
            const QyNotation notation = (usual + i) % G_N_ELEMENTS(pgn_names);
            plan->kinds[count] = (Kind){format, notation};
            filters[count++] = qy_study_filter_new(
                format, _(format == QY_FORMAT_PGN ? pgn_names[notation] : info->name));
        }
    }
    g_autofree char *folder = qy_study_folder();
    g_autofree char *name = suggest_name(plan->match);
    const QyFileRequest request = {QY_FILE_SAVE, _("Save the Game"), folder, name, filters};
    qy_choose_files(GTK_WINDOW(plan->window), &request, on_chosen, plan->window);
}

/* ---- Commands ---- */

static Plan *begin_plan(QyWindow *window, bool leaving)
{
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){window, g_object_ref(qy_window_get_match(window)), .leaving = leaving};
    g_object_set_data_full(G_OBJECT(window), PLAN_KEY, plan, plan_free);
    return plan;
}

static void save(Plan *plan)
{
    const QySource *source = qy_source_of(plan->match);
    if (can_save_in_place(source)) {
        aim_at_source(plan, source);
        check_plan(plan);
    } else {
        choose_file(plan);
    }
}

void qy_study_save(QyWindow *window)
{
    save(begin_plan(window, false));
}

void qy_study_save_as(QyWindow *window)
{
    choose_file(begin_plan(window, false));
}

static void on_asked_about_edits(int choice, gpointer window)
{
    g_object_set_data(window, "qy-asking-about-edits", NULL);
    if (choice == 1)
        qy_window_go_on_leaving(window);
    else if (choice == 2 && qy_window_get_match(window) != NULL)
        save(begin_plan(window, true));
}

bool qy_study_guard_edits(QyWindow *window, gpointer data G_GNUC_UNUSED)
{
    QyMatch *match = qy_window_get_match(window);
    if (match == NULL || !qy_match_is_modified(match))
        return true;
    const QyQuestion question = {.heading = _("Save your changes?"),
                                 .body = _("The moves, comments or details that you changed in "
                                           "this record will be lost if you do not."),
                                 .choices = {{_("_Cancel"), QY_CHOICE_PLAIN},
                                             {_("_Discard"), QY_CHOICE_DESTRUCTIVE},
                                             {_("_Save"), QY_CHOICE_SUGGESTED}}};
    if (g_object_get_data(G_OBJECT(window), "qy-asking-about-edits") == NULL)
        qy_ask(GTK_WINDOW(window), &question, on_asked_about_edits, window);
    g_object_set_data(G_OBJECT(window), "qy-asking-about-edits", window);
    return false;
}
