#include "learn/learn_screen.h"

#include <glib/gi18n.h>

#include "coach/card.h"
#include "course/drill.h"
#include "course/path.h"
#include "course/practice.h"
#include "course/standing.h"
#include "learn/drill_screen.h"
#include "learn/learn.h"
#include "learn/placement_screen.h"
#include "learn/progress_screen.h"
#include "learn/puzzles_screen.h"

enum { MOST_COLUMNS = 3, FIRST_LESSONS = 16 /* about a screenful */ };

/* The template gives these as numbers. */
G_STATIC_ASSERT(QY_TRAIN_RATED == 0 && QY_TRAIN_DUE == 2 && QY_TRAIN_DAILY == 4);

struct _QyLearnScreen {
    QyScreen parent_instance;
    QySegments *games;
    GtkImage *emblem;
    GtkLabel *place, *next;
    GtkWidget *progress, *go_on, *placement, *path, *daily, *puzzles, *due, *drills;
    int chapters_shown;
};

G_DEFINE_FINAL_TYPE(QyLearnScreen, qy_learn_screen, QY_TYPE_SCREEN)

static QyGame game_of(const QyLearnScreen *self)
{
    return (QyGame)qy_segments_get_selected(self->games);
}

static void show_next(QyLearnScreen *self, int next)
{
    const QyGame game = game_of(self);
    const QyCourse *course = qy_course(game);
    const int done = qy_path_count_done(qy_progress_get_default(), game);
    g_autofree char *place =
        g_strdup_printf(_("%1$d of %2$d lessons done"), done, course->lesson_count);
    const QyKind piece = next >= 0 ? course->lessons[next].piece : QY_EMPTY;
    qy_show_piece(self->emblem, piece != QY_EMPTY ? (QyPiece){piece, QY_FIRST}
                                                  : qy_game_info(game)->emblems[QY_FIRST]);
    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->next, next >= 0 ? _(course->lessons[next].title)
                                             : _("You have reached the end of the path"));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  (double)done / course->lesson_count);
    gtk_button_set_label(GTK_BUTTON(self->go_on),
                         next >= 0 ? _("Start the Lesson") : _("New Puzzles"));
    gtk_widget_set_visible(self->placement, next >= 0 && qy_course_chapter_of(course, next)->test !=
                                                             QY_PUZZLE_THEMES);
}

/* Adds the chapters that begin before that lesson. */
static void extend_path(QyLearnScreen *self, int end)
{
    const QyCourse *course = qy_course(game_of(self));
    const int next = qy_path_next_lesson(qy_progress_get_default(), game_of(self));
    for (const QyChapter *chapter = course->chapters + self->chapters_shown;
         chapter < course->chapters + course->chapter_count && chapter->first < end; chapter++) {
        GtkWidget *card =
            qy_append(self->path, qy_box_new(GTK_ORIENTATION_VERTICAL, 4, "card learn-chapter"));
        qy_append(card, qy_line_new(_(chapter->title), "heading"));
        GtkFlowBox *lessons = qy_append(
            card, g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "homogeneous", TRUE, "max-children-per-line", MOST_COLUMNS, NULL));
        for (int i = chapter->first; i < chapter->first + chapter->count; i++) {
            g_autofree char *action = g_strdup_printf("learn.lesson(%d)", i);
            GtkWidget *button = qy_lesson_button_new(game_of(self), i, i == next, action);
            gtk_flow_box_append(lessons, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                      "focusable", FALSE, NULL));
        }
        self->chapters_shown++;
    }
}

static gboolean finish_path(GtkWidget *screen, GdkFrameClock *clock G_GNUC_UNUSED,
                            gpointer data G_GNUC_UNUSED)
{
    if (gtk_widget_get_height(screen) == 0)
        return G_SOURCE_CONTINUE;
    extend_path(QY_LEARN_SCREEN(screen), G_MAXINT);
    return G_SOURCE_REMOVE;
}

/* At first only the top, so that the screen is up at once. Later all, to keep the scrolled place.
 */
static void show_path(QyLearnScreen *self)
{
    const bool is_new = self->chapters_shown == 0;
    qy_box_clear(self->path);
    self->chapters_shown = 0;
    extend_path(self, is_new ? FIRST_LESSONS : G_MAXINT);
    if (is_new)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), finish_path, NULL, NULL);
}

static void show_practice(QyLearnScreen *self)
{
    QyProgress *progress = qy_progress_get_default();
    const QyGame game = game_of(self);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, game, QY_UNTIL_NOW);
    int count, passed = 0;
    const QyDrill *drills = qy_drills(game, &count);
    for (int i = 0; i < count; i++)
        passed += qy_drill_passes(progress, &drills[i]) > 0;
    const int due = qy_practice_count_due(progress, game, g_date_time_to_unix(now));
    g_autofree char *rating = g_strdup_printf(_("Your rating: %d"), standing.rating);
    g_autofree char *waiting = g_strdup_printf(_("Waiting: %d"), due);
    g_autofree char *endings = g_strdup_printf(_("%1$d of %2$d passed"), passed, count);
    g_object_set(self->daily, "subtitle",
                 qy_daily_puzzle_is_tried(progress, game, now) ? _("Done for today")
                                                               : _("A new one every day"),
                 NULL);
    g_object_set(self->puzzles, "subtitle", rating, NULL);
    g_object_set(self->due, "subtitle", due > 0 ? waiting : _("Nothing to put right"), NULL);
    g_object_set(self->drills, "subtitle", endings, "visible", count > 0, NULL);
}

static void refresh(QyLearnScreen *self)
{
    const int next = qy_path_next_lesson(qy_progress_get_default(), game_of(self));
    show_next(self, next);
    show_path(self);
    show_practice(self);
}

static void on_game_chosen(QyLearnScreen *self)
{
    if (qy_window_of(self) == NULL)
        return;
    qy_learn_set_game(game_of(self));
    refresh(self);
}

static void on_train(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *kind)
{
    const QyTraining training = {.game = game_of(QY_LEARN_SCREEN(screen)),
                                 .kind = (QyTrainingKind)g_variant_get_int32(kind)};
    qy_window_push(qy_window_of(screen), qy_puzzles_screen_new(training));
}

static void on_go_on(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    const QyGame game = game_of(QY_LEARN_SCREEN(screen));
    if (qy_path_next_lesson(qy_progress_get_default(), game) >= 0)
        qy_learn_go_on(qy_window_of(screen), game);
    else
        gtk_widget_activate_action(screen, "learn.train", "i", QY_TRAIN_RATED);
}

static void on_lesson(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *lesson)
{
    qy_learn_open_lesson(qy_window_of(screen), game_of(QY_LEARN_SCREEN(screen)),
                         g_variant_get_int32(lesson));
}

static void on_place(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    qy_window_push(qy_window_of(screen), qy_placement_screen_new(game_of(QY_LEARN_SCREEN(screen))));
}

static void on_drills(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                      GVariant *parameter G_GNUC_UNUSED)
{
    qy_window_push(qy_window_of(screen), qy_drill_screen_new(NULL));
}

static void on_problems(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    qy_learn_choose_problems(qy_window_of(screen));
}

static void on_progress(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    qy_window_push(qy_window_of(screen), qy_progress_screen_new(game_of(QY_LEARN_SCREEN(screen))));
}

static void shown(QyScreen *screen)
{
    refresh(QY_LEARN_SCREEN(screen));
    gtk_widget_grab_focus(QY_LEARN_SCREEN(screen)->go_on);
}

static void qy_learn_screen_class_init(QyLearnScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "learn.train", "i", on_train);
    gtk_widget_class_install_action(widget_class, "learn.go-on", NULL, on_go_on);
    gtk_widget_class_install_action(widget_class, "learn.lesson", "i", on_lesson);
    gtk_widget_class_install_action(widget_class, "learn.place", NULL, on_place);
    gtk_widget_class_install_action(widget_class, "learn.drills", NULL, on_drills);
    gtk_widget_class_install_action(widget_class, "learn.problems", NULL, on_problems);
    gtk_widget_class_install_action(widget_class, "learn.progress", NULL, on_progress);
    g_type_ensure(QY_TYPE_SEGMENTS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/learn_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, games);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, emblem);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, place);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, next);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, progress);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, go_on);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, placement);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, path);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, daily);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, puzzles);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, due);
    gtk_widget_class_bind_template_child(widget_class, QyLearnScreen, drills);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
}

static void qy_learn_screen_init(QyLearnScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_segments_append_games(self->games);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
}

QyScreen *qy_learn_screen_new(QyGame game)
{
    QyLearnScreen *self = g_object_new(QY_TYPE_LEARN_SCREEN, NULL);
    qy_segments_set_selected(self->games, (int)game);
    return QY_SCREEN(self);
}
