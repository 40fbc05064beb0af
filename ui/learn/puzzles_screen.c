#include "learn/puzzles_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "course/practice.h"
#include "course/standing.h"
#include "games/setup.h"
#include "learn/learn.h"
#include "learn/solving.h"

enum { RESULTS_SHOWN = 12, FIRST_THEME_ROW = QY_TRAIN_THEME };

struct _QyPuzzlesScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    GtkDropDown *kinds;
    GtkLabel *rating, *change, *note, *about;
    GtkWidget *results;

    QySolving solving;
    QyTraining training;
    GHashTable *passed; /* the ids shown since the kind was chosen */
    bool begun;         /* not before it is in a window, whose notation the card needs */
};

G_DEFINE_FINAL_TYPE(QyPuzzlesScreen, qy_puzzles_screen, QY_TYPE_SCREEN)

static bool is_rated(const QyPuzzlesScreen *self)
{
    return self->training.kind == QY_TRAIN_RATED || self->training.kind == QY_TRAIN_DAILY;
}

static int rating_now(const QyPuzzlesScreen *self)
{
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, qy_progress_get_default(), self->training.game, QY_UNTIL_NOW);
    return standing.rating;
}

static void show_standing(QyPuzzlesScreen *self, int rating, int change)
{
    g_autofree char *number = g_strdup_printf("%d", rating), *step = g_strdup_printf("%+d", change);
    gtk_label_set_text(self->rating, number);
    qy_show_text(self->change, change != 0 ? step : NULL);
    qy_set_tone(GTK_WIDGET(self->change), change > 0 ? QY_TONE_GOOD : QY_TONE_WARNING);
    const int due = qy_practice_count_due(qy_progress_get_default(), self->training.game,
                                          g_get_real_time() / G_USEC_PER_SEC);
    g_autofree char *waiting = g_strdup_printf(_("Waiting to be tried again: %d"), due);
    const char *note = is_rated(self) ? NULL : _("These do not change your rating.");
    qy_show_text(self->note, self->training.kind == QY_TRAIN_DUE ? waiting : note);
}

static void add_result(QyPuzzlesScreen *self, bool solved)
{
    GtkWidget *chip = qy_append(self->results, qy_label_new(solved ? "✓" : "×", "coach-chip"));
    qy_set_tone(chip, solved ? QY_TONE_GOOD : QY_TONE_WARNING);
    qy_set_accessible_name(chip, solved ? _("Solved!") : _("Not quite"));
    g_autoptr(GListModel) chips = gtk_widget_observe_children(self->results);
    if (g_list_model_get_n_items(chips) > RESULTS_SHOWN)
        gtk_box_remove(GTK_BOX(self->results), gtk_widget_get_first_child(self->results));
}

static void on_judged(gpointer screen, bool solved)
{
    QyPuzzlesScreen *self = screen;
    const int before = rating_now(self);
    qy_practice_record(
        qy_progress_get_default(), self->solving.puzzle,
        (QyAttemptResult){solved, is_rated(self), g_get_real_time() / G_USEC_PER_SEC});
    const int after = rating_now(self);
    show_standing(self, after, after - before);
    add_result(self, solved);
}

/* The themes would give the answer away any sooner. */
static void on_finished(gpointer screen)
{
    QyPuzzlesScreen *self = screen;
    const QyPuzzle *puzzle = self->solving.puzzle;
    g_autofree char *themes = qy_themes_caption(puzzle->themes);
    g_autofree char *rated = g_strdup_printf(_("Rated %1$d · %2$s"), puzzle->rating, themes);
    g_autofree char *about =
        g_strjoin("\n", puzzle->rating != QY_UNRATED ? rated : themes,
                  self->solving.aided ? _("It will come back for you to try again.") : NULL, NULL);
    qy_show_text(self->about, g_strstrip(about));
    qy_exercise_view_offer(self->view, _("Next Puzzle"), "puzzle.next");
    qy_card_add_button(qy_exercise_view_card(self->view), _("Start Again"), "solving.again");
}

static const QySolvingHooks HOOKS = {on_judged, on_finished, "puzzle.next"};

static void show_nothing_due(QyPuzzlesScreen *self)
{
    const QySetup setup = qy_setup_default(self->training.game);
    g_autoptr(QyPosition) start = qy_setup_position(&setup);
    qy_exercise_view_set_up(self->view, start);
    qy_exercise_view_allow_moves(self->view, false);
    qy_card_say(
        qy_exercise_view_card(self->view), QY_TONE_PLAIN, _("Nothing to put right"),
        _("Puzzles that you miss come here, and so do your mistakes when you review a game. "
          "Each returns after a day, and then less and less often."));
    qy_exercise_view_offer(self->view, _("New Puzzles"), "puzzle.rated");
}

static void open_next(QyPuzzlesScreen *self)
{
    QyProgress *progress = qy_progress_get_default();
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    QyPuzzle *puzzle = qy_training_next(progress, self->training, self->passed, now);
    if (puzzle == NULL) {
        g_hash_table_remove_all(self->passed);
        puzzle = qy_training_next(progress, self->training, self->passed, now);
    }
    qy_solving_stop(&self->solving);
    show_standing(self, rating_now(self), 0);
    qy_show_text(self->about, NULL);
    g_object_set(self, "title",
                 self->training.kind == QY_TRAIN_DAILY ? _("Today's Puzzle") : _("Puzzles"), NULL);
    if (puzzle == NULL) {
        show_nothing_due(self);
        return;
    }
    g_hash_table_add(self->passed, g_strdup(puzzle->id));
    qy_solving_start(&self->solving, puzzle, NULL, NULL);
}

static void start_afresh(QyPuzzlesScreen *self)
{
    if (!self->begun || qy_window_of(self) == NULL)
        return;
    g_hash_table_remove_all(self->passed);
    qy_box_clear(self->results);
    open_next(self);
}

static void on_kind_chosen(QyPuzzlesScreen *self)
{
    const guint row = gtk_drop_down_get_selected(self->kinds);
    QyThemeSet themes = qy_puzzle_bank(self->training.game)->themes;
    if (!self->begun)
        return;
    for (guint i = FIRST_THEME_ROW; i < row; i++)
        themes &= themes - 1;
    self->training.kind = (QyTrainingKind)MIN(row, FIRST_THEME_ROW);
    self->training.theme = qy_first_theme(themes);
    start_afresh(self);
}

static void list_kinds(QyPuzzlesScreen *self)
{
    const QyTraining *training = &self->training;
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){
        _("Rated puzzles"), _("Easier puzzles"), _("Misses and my own mistakes"), NULL});
    guint chosen = training->kind < QY_TRAIN_THEME ? training->kind : QY_TRAIN_RATED;
    for (QyThemeSet rest = qy_puzzle_bank(training->game)->themes; rest != 0; rest &= rest - 1) {
        if (training->kind == QY_TRAIN_THEME && training->theme == qy_first_theme(rest))
            chosen = g_list_model_get_n_items(G_LIST_MODEL(names));
        gtk_string_list_take(names, qy_puzzle_theme_name(qy_first_theme(rest)));
    }
    self->begun = false;
    gtk_drop_down_set_model(self->kinds, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->kinds, chosen);
    self->begun = true;
    start_afresh(self);
}

static void on_game_chosen(QyPuzzlesScreen *self)
{
    self->training.game = qy_exercise_view_get_game(self->view);
    if (self->training.kind == QY_TRAIN_THEME)
        self->training.kind = QY_TRAIN_RATED;
    qy_learn_set_game(self->training.game);
    list_kinds(self);
}

static void on_next(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QyPuzzlesScreen *self = QY_PUZZLES_SCREEN(screen);
    if (self->training.kind == QY_TRAIN_DAILY)
        self->training.kind = QY_TRAIN_RATED;
    open_next(self);
}

static void on_rated(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    gtk_drop_down_set_selected(QY_PUZZLES_SCREEN(screen)->kinds, QY_TRAIN_RATED);
}

static void shown(QyScreen *screen)
{
    QyPuzzlesScreen *self = QY_PUZZLES_SCREEN(screen);
    if (!self->begun)
        list_kinds(self);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void finalize(GObject *screen)
{
    g_hash_table_unref(QY_PUZZLES_SCREEN(screen)->passed);
    G_OBJECT_CLASS(qy_puzzles_screen_parent_class)->finalize(screen);
}

static void qy_puzzles_screen_class_init(QyPuzzlesScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "puzzle.next", NULL, on_next);
    gtk_widget_class_install_action(widget_class, "puzzle.rated", NULL, on_rated);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/puzzles_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, kinds);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, rating);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, change);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, note);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, about);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzlesScreen, results);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_kind_chosen);
}

static void qy_puzzles_screen_init(QyPuzzlesScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->passed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    qy_solving_attach(&self->solving, self->view, &HOOKS, self);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles",
                            G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
}

QyScreen *qy_puzzles_screen_new(QyTraining training)
{
    QyPuzzlesScreen *self = g_object_new(QY_TYPE_PUZZLES_SCREEN, NULL);
    self->training = training;
    qy_exercise_view_set_game(self->view, training.game);
    return QY_SCREEN(self);
}
