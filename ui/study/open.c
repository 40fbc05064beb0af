/* Reads files and games on a worker thread, and shows progress if that takes a while. */
#include <glib/gi18n.h>

#include "app/widgets.h"
#include "study/study.h"

enum { TICK_MS = 100, QUIET_TICKS = 2, PERMILLE = 1000 };

static const char JOB_KEY[] = "qy-opening";

typedef struct {
    QyWindow *window;
    GCancellable *cancellable;
    guint timer;
    int ticks;
    GtkWidget *page; /* weak */
    GtkProgressBar *bar;
    gint progress; /* atomic */

    /* These belong to the worker until it is done. */
    QySource *source;
    bool may_list;
    QyRecord *record;
    char *warning;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_object_unref(job->window);
    g_object_unref(job->cancellable);
    g_clear_pointer(&job->source, qy_source_free);
    g_clear_pointer(&job->record, qy_record_unref);
    g_free(job->warning);
    g_free(job);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static void note_progress(double fraction, void *data)
{
    Job *job = data;
    g_atomic_int_set(&job->progress, (int)(fraction * PERMILLE));
}

static void load(Job *job, GError **error)
{
    QySource *source = job->source;
    QyLoadOptions options = source->options;
    options.progress = note_progress;
    options.progress_data = job;
    if (source->path != NULL) {
        g_free(source->stamp);
        source->stamp = qy_file_stamp(source->path);
        source->collection = qy_collection_load(source->path, &options, job->cancellable, error);
    } else {
        options.encoding = QY_ENCODING_UTF8;
        source->collection =
            qy_collection_from_bytes(source->text, NULL, &options, job->cancellable, error);
    }
}

static void work(GTask *task, gpointer object G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable)
{
    Job *job = data;
    QySource *source = job->source;
    GError *error = NULL;
    if (source->collection == NULL)
        load(job, &error);
    if (error == NULL && !(job->may_list && qy_source_count(source) > 1)) {
        source->index = MIN(source->index, qy_source_count(source) - 1);
        source->format = qy_collection_format(source->collection);
        job->record = qy_collection_read(source->collection, source->index, &job->warning,
                                         cancellable, &error);
        source->damaged = job->warning != NULL;
    }
    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, true);
}

static GtkWidget *progress_page_new(Job *job, const char *name)
{
    GtkWidget *page = qy_box_new(GTK_ORIENTATION_VERTICAL, 18, "qy-opening");
    g_object_set(page, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    qy_append(page, qy_sentence_new(name, "qy-heading"));
    job->bar = qy_append(page, gtk_progress_bar_new());
    qy_set_accessible_name(GTK_WIDGET(job->bar), _("Opening the File"));
    GtkWidget *cancel = qy_append(page, qy_button_new(_("Cancel"), NULL, "win.back", "pill"));
    gtk_widget_set_halign(cancel, GTK_ALIGN_CENTER);
    g_signal_connect_object(page, "destroy", G_CALLBACK(g_cancellable_cancel), job->cancellable,
                            G_CONNECT_SWAPPED);
    return page;
}

static gboolean on_tick(gpointer data)
{
    Job *job = data;
    if (++job->ticks == QUIET_TICKS) {
        g_autofree char *name = qy_source_name(job->source);
        g_set_weak_pointer(&job->page, progress_page_new(job, name));
        qy_window_push_page(job->window, _("Opening the File"), job->page);
    }
    const int progress = g_atomic_int_get(&job->progress);
    if (job->page != NULL && progress > 0)
        gtk_progress_bar_set_fraction(job->bar, (double)progress / PERMILLE);
    else if (job->page != NULL)
        gtk_progress_bar_pulse(job->bar);
    return G_SOURCE_CONTINUE;
}

void qy_study_stop_opening(QyWindow *window)
{
    Job *job = g_object_steal_data(G_OBJECT(window), JOB_KEY);
    if (job == NULL)
        return;
    g_clear_handle_id(&job->timer, g_source_remove);
    g_cancellable_cancel(job->cancellable);
    GtkWidget *page = job->page;
    g_clear_weak_pointer(&job->page);
    GtkWidget *stack = page != NULL ? gtk_widget_get_parent(page) : NULL;
    if (GTK_IS_STACK(stack) && gtk_stack_get_visible_child(GTK_STACK(stack)) == page)
        qy_window_pop_page(window);
}

/* What waits while the user is asked about the game being left. */
typedef struct {
    QyMatch *match;
    char *warning;
} Opened;

static void opened_free(gpointer data)
{
    Opened *opened = data;
    g_object_unref(opened->match);
    g_free(opened->warning);
    g_free(opened);
}

static void show_study(QyWindow *window, gpointer data)
{
    const Opened *opened = data;
    qy_window_set_match(window, opened->match);
    if (opened->warning != NULL)
        qy_window_toast(window, opened->warning);
}

static void offer_study(Job *job)
{
    Opened *opened = g_new(Opened, 1);
    *opened = (Opened){qy_match_new_study(job->record), g_steal_pointer(&job->warning)};
    /* These formats are mostly used to pass on a position. */
    if (job->source->format == QY_FORMAT_MOVES || job->source->format == QY_FORMAT_POS ||
        job->source->format == QY_FORMAT_FEN)
        qy_match_look_by(opened->match, G_MAXINT);
    job->source->notation = qy_window_get_notation(job->window);
    qy_source_give(opened->match, g_steal_pointer(&job->source));
    qy_window_confirm_leave(job->window, show_study, opened, opened_free);
}

static void on_done(GObject *object G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(Job) job = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    if (g_object_get_data(G_OBJECT(job->window), JOB_KEY) == job)
        qy_study_stop_opening(job->window);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (error != NULL) {
        g_autofree char *name = qy_source_name(job->source);
        g_autofree char *message = g_strdup_printf(_("%s: %s"), name, error->message);
        qy_window_toast(job->window, message);
        return;
    }
    if (job->source->path != NULL)
        qy_study_remember(job->source->path);
    if (job->record != NULL)
        offer_study(job);
    else
        qy_study_list_games(job->window, job->source);
}

static void begin(QyWindow *window, QySource *source, bool may_list)
{
    qy_study_stop_opening(window);
    Job *job = g_new(Job, 1);
    *job = (Job){.window = g_object_ref(window),
                 .cancellable = g_cancellable_new(),
                 .timer = g_timeout_add(TICK_MS, on_tick, job),
                 .source = source,
                 .may_list = may_list};
    g_object_set_data(G_OBJECT(window), JOB_KEY, job);
    g_autoptr(GTask) task = g_task_new(NULL, job->cancellable, on_done, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
}

void qy_study_open(QyWindow *window, QySource *source)
{
    begin(window, source, true);
}

void qy_study_open_game(QyWindow *window, QySource *source)
{
    begin(window, source, false);
}
