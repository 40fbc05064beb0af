#include "learn/placement_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "course/path.h"
#include "course/training.h"
#include "learn/learn.h"
#include "learn/solving.h"

enum { TRIES = 2 };

struct _QyPlacementScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    GtkWidget *list;

    QyGame game;
    int chapter, misses;
    GHashTable *passed;
    QySolving solving;
    bool begun;
};

G_DEFINE_FINAL_TYPE(QyPlacementScreen, qy_placement_screen, QY_TYPE_SCREEN)

static const QyChapter *chapter_of(const QyPlacementScreen *self)
{
    return &qy_course(self->game)->chapters[self->chapter];
}

static void list_chapters(QyPlacementScreen *self)
{
    const QyCourse *course = qy_course(self->game);
    qy_box_clear(self->list);
    for (int i = 0; i < course->chapter_count; i++) {
        GtkWidget *row =
            qy_append(self->list, qy_box_new(GTK_ORIENTATION_HORIZONTAL, 10, "learn-step"));
        qy_append(row, qy_step_badge_new(i + 1, i < self->chapter));
        qy_append(row, qy_line_new(_(course->chapters[i].title), NULL));
        qy_set_css_class(row, "current", i == self->chapter);
    }
}

static void on_judged(gpointer screen, bool solved)
{
    QyPlacementScreen *self = screen;
    self->chapter += solved;
    self->misses = solved ? 0 : self->misses + 1;
    list_chapters(self);
}

static void on_finished(gpointer screen)
{
    qy_exercise_view_offer(QY_PLACEMENT_SCREEN(screen)->view, _("Go On"), "placement.next");
}

static const QySolvingHooks HOOKS = {on_judged, on_finished, "placement.skip"};

static void conclude(QyPlacementScreen *self)
{
    g_autofree char *heading = g_strdup_printf(_("Your place: %s"), _(chapter_of(self)->title));
    qy_solving_stop(&self->solving);
    qy_exercise_view_allow_moves(self->view, false);
    qy_path_place(qy_progress_get_default(), self->game, self->chapter);
    qy_card_say(qy_exercise_view_card(self->view), QY_TONE_GOOD, heading,
                _("Your lessons go on from this chapter. All the others stay open to you."));
    qy_exercise_view_offer(self->view, _("Start the Lesson"), "placement.learn");
}

static void go_on(QyPlacementScreen *self)
{
    list_chapters(self);
    if (self->misses >= TRIES || chapter_of(self)->test == QY_PUZZLE_THEMES) {
        conclude(self);
        return;
    }
    QyPuzzle *puzzle = qy_placement_puzzle(self->game, chapter_of(self)->test, self->passed);
    g_hash_table_add(self->passed, g_strdup(puzzle->id));
    qy_solving_start(&self->solving, puzzle, NULL,
                     self->misses > 0 ? _("One more try at this chapter.")
                                      : _("Solve it without help to pass over this chapter."));
}

static void on_next(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    go_on(QY_PLACEMENT_SCREEN(screen));
}

static void on_skip(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QyPlacementScreen *self = QY_PLACEMENT_SCREEN(screen);
    self->misses += !self->solving.judged;
    go_on(self);
}

static void on_learn(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    QyWindow *window = qy_window_of(screen);
    const QyGame game = QY_PLACEMENT_SCREEN(screen)->game;
    qy_window_pop(window);
    qy_learn_go_on(window, game);
}

static void shown(QyScreen *screen)
{
    QyPlacementScreen *self = QY_PLACEMENT_SCREEN(screen);
    if (!self->begun)
        go_on(self);
    self->begun = true;
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void finalize(GObject *screen)
{
    g_hash_table_unref(QY_PLACEMENT_SCREEN(screen)->passed);
    G_OBJECT_CLASS(qy_placement_screen_parent_class)->finalize(screen);
}

static void qy_placement_screen_class_init(QyPlacementScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "placement.next", NULL, on_next);
    gtk_widget_class_install_action(widget_class, "placement.skip", NULL, on_skip);
    gtk_widget_class_install_action(widget_class, "placement.learn", NULL, on_learn);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/placement_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyPlacementScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyPlacementScreen, list);
}

static void qy_placement_screen_init(QyPlacementScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->passed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    qy_exercise_view_hide_games(self->view);
    qy_solving_attach(&self->solving, self->view, &HOOKS, self);
}

QyScreen *qy_placement_screen_new(QyGame game)
{
    QyPlacementScreen *self = g_object_new(QY_TYPE_PLACEMENT_SCREEN, NULL);
    self->game = game;
    return QY_SCREEN(self);
}
