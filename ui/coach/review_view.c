#include "coach/review_view.h"

#include <glib/gi18n.h>

#include "coach/charts.h"
#include "coach/sentence.h"
#include "course/practice.h"
#include "learn/learn.h"
#include "learn/puzzle_set_screen.h"

enum { PROGRESS_MS = 100 };

typedef struct {
    QyRecord *record; /* a copy, for the worker */
    QyNode end;
    GCancellable *cancellable;
    gint permille;
} Job;

struct _QyReviewView {
    GtkBox parent_instance;
    GtkWidget *start, *running, *progress, *results, *details, *retry, *topics, *beside,
        *summary_box;
    GtkPopover *popover;
    QyGraph *graph;
    Job *job; /* NULL unless a review is under way */
    guint timer;
    QyReviewSummary summary; /* of the line to that node, in that revision and notation */
    QyNode end;
    uint64_t revision;
    QyNotation notation;
};

G_DEFINE_FINAL_TYPE(QyReviewView, qy_review_view, GTK_TYPE_BOX)

char *qy_move_caption(QyGameScreen *screen, QyNode node, QyVerdict verdict)
{
    const QyRecord *record = qy_game_screen_record(screen);
    g_autoptr(QyPosition) position = qy_record_position(record, qy_record_parent(record, node));
    const int number =
        qy_move_number(qy_record_game(record), qy_record_side_to_move(record, QY_ROOT),
                       qy_record_ply(record, node));
    char move[QY_NOTATION_SIZE];
    qy_notation_write(position, qy_record_move(record, node), qy_game_screen_notation(screen),
                      move);
    return g_strdup_printf("%d. %s%s", number, move, qy_verdict_sign(verdict));
}

bool qy_review_view_has_ratings(QyReviewView *view)
{
    return view->summary.ratings->len > 0;
}

static void free_job(gpointer data)
{
    Job *job = data;
    qy_record_unref(job->record);
    g_object_unref(job->cancellable);
    g_free(job);
}

static void forget_job(QyReviewView *view)
{
    view->job = NULL;
    g_clear_handle_id(&view->timer, g_source_remove);
}

static void cancel_job(QyReviewView *view)
{
    if (view->job)
        g_cancellable_cancel(view->job->cancellable);
    forget_job(view);
}

void qy_review_view_reset(QyReviewView *view)
{
    cancel_job(view);
    qy_review_summary_clear(&view->summary);
    view->end = QY_NO_NODE;
}

/* The stones of an opening rule are not placed to win. */
static bool is_users_mistake(QyReviewView *view, const QyRating *rating)
{
    QyGameScreen *screen = qy_game_screen_of(view);
    return rating->verdict >= QY_VERDICT_MISTAKE &&
           qy_record_ply(qy_game_screen_record(screen), rating->node) >
               qy_game_screen_opening(screen)->stones &&
           qy_is_users_side(screen, rating->mover);
}

static GPtrArray *list_mistakes(QyReviewView *view)
{
    const QyRecord *record = qy_game_screen_record(qy_game_screen_of(view));
    const GArray *ratings = view->summary.ratings;
    GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)qy_puzzle_free);
    for (guint i = 0; i < ratings->len; i++) {
        const QyRating *rating = &g_array_index(ratings, QyRating, i);
        QyJudgement judgement;
        if (!is_users_mistake(view, rating) || !qy_review_load(record, rating->node, &judgement))
            continue;
        g_autoptr(QyPosition) position = qy_review_position(record, rating->node);
        QyPuzzle *puzzle = qy_puzzle_from_mistake(position, &judgement);
        if (puzzle)
            g_ptr_array_add(puzzles, puzzle);
    }
    return puzzles;
}

static void summarize(QyReviewView *view, QyNode end)
{
    const QyRecord *record = qy_game_screen_record(qy_game_screen_of(view));
    const QyNotation notation = qy_game_screen_notation(qy_game_screen_of(view));
    if (end == view->end && qy_record_revision(record) == view->revision &&
        notation == view->notation)
        return;
    view->notation = notation;
    view->end = end;
    view->revision = qy_record_revision(record);
    qy_review_summary_clear(&view->summary);
    qy_review_summarize(&view->summary, record, end);
    qy_show_review_summary(view->details, qy_game_screen_of(view), &view->summary);
    qy_show_review_topics(view->topics, qy_game_screen_of(view), end);
    bool has_mistakes = false;
    for (guint i = 0; i < view->summary.ratings->len; i++)
        has_mistakes |= is_users_mistake(view, &g_array_index(view->summary.ratings, QyRating, i));
    gtk_widget_set_visible(view->retry, has_mistakes);
}

void qy_review_view_update(QyReviewView *view)
{
    const QyRecord *record = qy_game_screen_record(qy_game_screen_of(view));
    const bool allowed = qy_game_screen_allows_help(qy_game_screen_of(view));
    if (!allowed)
        cancel_job(view);
    summarize(view, qy_record_line_end(record, qy_game_screen_cursor(qy_game_screen_of(view))));
    const int plies = qy_record_ply(record, view->end);
    const int rated = (int)view->summary.ratings->len;
    gtk_widget_set_visible(view->start, !view->job && (rated < plies || plies == 0));
    gtk_widget_set_visible(view->running, view->job != NULL);
    gtk_widget_set_visible(view->results, rated > 0 && allowed);
    qy_graph_set(view->graph, qy_record_game(record), view->summary.ratings,
                 qy_record_ply(record, qy_game_screen_cursor(qy_game_screen_of(view))));
}

static void work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 GCancellable *cancellable)
{
    Job *job = data;
    const QyReviewOptions options = {.cancellable = cancellable, .permille = &job->permille};
    GError *error = NULL;
    GArray *judgements = qy_review_run(job->record, job->end, &options, &error);
    if (judgements)
        g_task_return_pointer(task, judgements, (GDestroyNotify)g_array_unref);
    else
        g_task_return_error(task, error);
}

/* Goes to the user's first turning point, or else to anybody's. */
static void show_first_lesson(QyReviewView *view)
{
    const QyReviewSummary *summary = &view->summary;
    const QyRating *chosen = NULL;
    for (int i = summary->turning_count - 1; i >= 0; i--) {
        const QyRating *rating =
            &g_array_index(summary->ratings, QyRating, summary->turning_points[i]);
        if (!chosen || is_users_mistake(view, rating) || !is_users_mistake(view, chosen))
            chosen = rating;
    }
    if (chosen)
        qy_document_go_to(qy_game_screen_document(qy_game_screen_of(view)), chosen->node);
}

static void adopt(QyReviewView *view, const Job *job, const GArray *judgements)
{
    QyGameScreen *screen = qy_game_screen_of(view);
    QyMatch *match = qy_game_screen_match(screen);
    qy_review_store_line(qy_game_screen_document(screen), job->end, judgements);
    g_autoptr(GPtrArray) mistakes = list_mistakes(view);
    for (guint i = 0; i < mistakes->len && match != NULL; i++)
        qy_practice_add_mistake_of(qy_progress_get_default(), qy_match_setup(match)->profile,
                                   mistakes->pdata[i]);
    if ((match == NULL || qy_match_is_over(match)) && qy_game_screen_cursor(screen) == job->end)
        show_first_lesson(view);
}

static void on_reviewed(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) judgements = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    QyReviewView *view = data;
    forget_job(view);
    if (judgements)
        adopt(view, g_task_get_task_data(G_TASK(result)), judgements);
    else
        qy_window_toast(qy_window_of(view), error->message);
    qy_review_view_update(view);
}

static gboolean show_progress(gpointer data)
{
    const QyReviewView *view = data;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(view->progress),
                                  g_atomic_int_get(&view->job->permille) / 1000.0);
    return G_SOURCE_CONTINUE;
}

void qy_review_view_start(QyReviewView *view)
{
    qy_reveal_part(view);
    if (view->job)
        return;
    qy_game_screen_note_help(qy_game_screen_of(view));
    Job *job = view->job = g_new(Job, 1);
    *job = (Job){qy_record_copy(qy_game_screen_record(qy_game_screen_of(view))), view->end,
                 g_cancellable_new(), 0};
    g_autoptr(GTask) task = g_task_new(NULL, job->cancellable, on_reviewed, view);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
    show_progress(view);
    view->timer = g_timeout_add(PROGRESS_MS, show_progress, view);
    qy_review_view_update(view);
}

static void cancel(GtkWidget *view, const char *action G_GNUC_UNUSED,
                   GVariant *parameter G_GNUC_UNUSED)
{
    cancel_job(QY_REVIEW_VIEW(view));
    qy_review_view_update(QY_REVIEW_VIEW(view));
}

static void retry(GtkWidget *view, const char *action G_GNUC_UNUSED,
                  GVariant *parameter G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) mistakes = list_mistakes(QY_REVIEW_VIEW(view));
    gtk_popover_popdown(QY_REVIEW_VIEW(view)->popover);
    if (mistakes->len > 0)
        qy_window_push(qy_window_of(view), qy_mistakes_screen_new(mistakes));
}

static void go_to(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *node)
{
    qy_document_go_to(qy_game_screen_document(qy_game_screen_of(view)), g_variant_get_uint32(node));
    gtk_popover_popdown(QY_REVIEW_VIEW(view)->popover);
    qy_reveal_part(view);
}

static void learn(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *lesson)
{
    QyWindow *window = qy_window_of(view);
    gtk_popover_popdown(QY_REVIEW_VIEW(view)->popover);
    qy_learn_open_lesson(window, qy_window_get_game(window), g_variant_get_int32(lesson));
}

void qy_review_view_make_compact(QyReviewView *view)
{
    g_autoptr(GtkWidget) box = g_object_ref(view->summary_box);
    gtk_box_remove(GTK_BOX(view->results), box);
    gtk_popover_set_child(view->popover,
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "propagate-natural-width", TRUE, NULL));
    gtk_widget_add_css_class(box, "coach-panel");
    gtk_widget_set_visible(view->beside, true);
}

QyNode qy_review_view_find_mistake(QyReviewView *view, int direction)
{
    QyGameScreen *screen = qy_game_screen_of(view);
    const GArray *ratings = view->summary.ratings;
    const int ply = qy_record_ply(qy_game_screen_record(screen), qy_game_screen_cursor(screen));
    for (int i = MIN(ply - 1 + direction, (int)ratings->len - (direction < 0));
         i >= 0 && i < (int)ratings->len; i += direction)
        if (g_array_index(ratings, QyRating, i).verdict >= QY_VERDICT_INACCURACY)
            return g_array_index(ratings, QyRating, i).node;
    return QY_NO_NODE;
}

static void on_ply_picked(QyReviewView *view, int ply)
{
    qy_document_go_to(qy_game_screen_document(qy_game_screen_of(view)),
                      ply == 0 ? QY_ROOT
                               : g_array_index(view->summary.ratings, QyRating, ply - 1).node);
}

static void qy_review_view_class_init(QyReviewViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "review.cancel", NULL, cancel);
    gtk_widget_class_install_action(widget_class, "review.retry", NULL, retry);
    gtk_widget_class_install_action(widget_class, "review.go-to", "u", go_to);
    gtk_widget_class_install_action(widget_class, "review.learn", "i", learn);
    g_type_ensure(QY_TYPE_GRAPH);
    gtk_widget_class_set_template_from_resource(widget_class, QY_RESOURCES "/coach/review_view.ui");
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, start);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, running);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, progress);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, results);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, details);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, retry);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, graph);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, beside);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, summary_box);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, topics);
    gtk_widget_class_bind_template_child(widget_class, QyReviewView, popover);
    gtk_widget_class_bind_template_callback(widget_class, on_ply_picked);
}

static void qy_review_view_init(QyReviewView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
