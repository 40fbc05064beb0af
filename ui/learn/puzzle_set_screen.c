#include "learn/puzzle_set_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "course/practice.h"
#include "course/problems.h"
#include "learn/solving.h"

enum { TILES_PER_ROW = 8, TILES_PER_PAGE = 40 };

struct _QyPuzzleSetScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    GtkWidget *progress, *tiles, *pages;

    QySolving solving;
    GPtrArray *mistakes; /* or else */
    QyProblemSet *problems;
    GCancellable *working; /* on the file, or on a solution that it lacks */
    guint count, current, page;
    char *name; /* of the problem */
    bool begun;
};

G_DEFINE_FINAL_TYPE(QyPuzzleSetScreen, qy_puzzle_set_screen, QY_TYPE_SCREEN)

static bool is_solved(const QyPuzzleSetScreen *self, guint index)
{
    return qy_practice_is_done(
        qy_progress_get_default(),
        self->mistakes != NULL ? ((const QyPuzzle *)self->mistakes->pdata[index])->id
                               : g_array_index(self->problems->entries, QyProblemEntry, index).id);
}

static GtkWidget *tile_new(const QyPuzzleSetScreen *self, guint index)
{
    const bool done = is_solved(self, index);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *name =
        g_strdup_printf(done ? _("Puzzle %u, solved") : _("Puzzle %u"), index + 1);
    g_autofree char *action = g_strdup_printf("puzzle.open(uint32 %u)", index);
    GtkWidget *tile = qy_button_new(done ? "✓" : number, NULL, action, NULL);
    qy_set_accessible_name(tile, name);
    qy_set_css_class(tile, "solved", done);
    qy_set_css_class(tile, "current", index == self->current);
    return tile;
}

static void lay_tiles(QyPuzzleSetScreen *self)
{
    for (GtkWidget *tile; (tile = gtk_widget_get_first_child(self->tiles));)
        gtk_grid_remove(GTK_GRID(self->tiles), tile);
    const guint first = self->page * TILES_PER_PAGE;
    for (guint i = 0; i < TILES_PER_PAGE && first + i < self->count; i++)
        gtk_grid_attach(GTK_GRID(self->tiles), tile_new(self, first + i), (int)(i % TILES_PER_ROW),
                        (int)(i / TILES_PER_ROW), 1, 1);
    gtk_widget_set_visible(self->pages, self->count > TILES_PER_PAGE);
}

static void show_progress(QyPuzzleSetScreen *self)
{
    guint solved = 0;
    for (guint i = 0; i < self->count; i++)
        solved += is_solved(self, i);
    g_autofree char *text = g_strdup_printf(_("%u of %u solved"), solved, self->count);
    g_object_set(self->progress, "text", text, "fraction", (double)solved / self->count, "visible",
                 TRUE, NULL);
    lay_tiles(self);
}

static void on_judged(gpointer screen, bool solved)
{
    QyPuzzleSetScreen *self = screen;
    qy_practice_record(qy_progress_get_default(), self->solving.puzzle,
                       (QyAttemptResult){solved, false, g_get_real_time() / G_USEC_PER_SEC});
    show_progress(self);
}

static void on_finished(gpointer screen)
{
    QyPuzzleSetScreen *self = screen;
    qy_exercise_view_offer(self->view, _("Next Puzzle"), "puzzle.next");
    qy_card_add_button(qy_exercise_view_card(self->view), _("Start Again"), "solving.again");
}

static const QySolvingHooks HOOKS = {on_judged, on_finished, "puzzle.next"};

static void on_solution_found(const QyQuery *query, gpointer screen)
{
    QyPuzzleSetScreen *self = screen;
    if (query->solution.line.length > 0) {
        qy_solving_start(&self->solving, qy_puzzle_new(query->position, &query->solution), NULL,
                         self->name);
        return;
    }
    qy_card_say(qy_exercise_view_card(self->view), QY_TONE_DOUBT, self->name,
                _("The file gives no solution to this one, and I find no forced win."));
    qy_exercise_view_offer(self->view, _("Skip"), "puzzle.next");
}

static QyPuzzle *puzzle_at(QyPuzzleSetScreen *self, guint index)
{
    g_clear_pointer(&self->name, g_free);
    if (self->problems != NULL)
        return qy_problem_set_puzzle(self->problems, index, &self->name);
    const QyPuzzle *mistake = self->mistakes->pdata[index];
    QyPuzzle *copy = g_memdup2(mistake, sizeof *mistake);
    copy->position = qy_position_copy(mistake->position);
    return copy;
}

static void open_puzzle(QyPuzzleSetScreen *self, guint index)
{
    g_autoptr(QyPuzzle) puzzle = puzzle_at(self, index);
    qy_query_cancel(&self->working);
    self->current = index;
    self->page = index / TILES_PER_PAGE;
    if (puzzle->solution.line.length > 0) {
        qy_solving_start(&self->solving, g_steal_pointer(&puzzle), NULL, self->name);
    } else {
        qy_solving_stop(&self->solving);
        qy_exercise_view_set_up(self->view, puzzle->position);
        qy_exercise_view_allow_moves(self->view, false);
        qy_card_say(qy_exercise_view_card(self->view), QY_TONE_PLAIN, self->name,
                    _("Looking for the solution…"));
        qy_query_start(&self->working,
                       &(QyQuery){.kind = QY_QUERY_SOLVE, .position = puzzle->position},
                       on_solution_found, self);
    }
    show_progress(self);
}

/* The first unsolved one from there on, going round; false if all are solved. */
static bool open_unsolved(QyPuzzleSetScreen *self, guint from)
{
    for (guint i = 0; i < self->count; i++)
        if (!is_solved(self, (from + i) % self->count)) {
            open_puzzle(self, (from + i) % self->count);
            return true;
        }
    return false;
}

static void open_first(QyPuzzleSetScreen *self)
{
    if (self->count > 0 && qy_window_of(self) != NULL && !open_unsolved(self, 0))
        open_puzzle(self, 0);
}

static void on_next(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QyPuzzleSetScreen *self = QY_PUZZLE_SET_SCREEN(screen);
    if (self->count == 0 || open_unsolved(self, self->current + 1))
        return;
    qy_window_toast(qy_window_of(self), _("You have solved them all!"));
    qy_window_pop(qy_window_of(self));
}

static void on_open(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *index)
{
    QyPuzzleSetScreen *self = QY_PUZZLE_SET_SCREEN(screen);
    if (g_variant_get_uint32(index) < self->count)
        open_puzzle(self, g_variant_get_uint32(index));
}

static void on_turn_page(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *step)
{
    QyPuzzleSetScreen *self = QY_PUZZLE_SET_SCREEN(screen);
    const guint pages = self->count > 0 ? (self->count - 1) / TILES_PER_PAGE + 1 : 1;
    self->page = (self->page + pages + (guint)g_variant_get_int32(step)) % pages;
    lay_tiles(self);
}

static void read_file(GTask *task, gpointer source G_GNUC_UNUSED, gpointer path,
                      GCancellable *cancellable)
{
    GError *error = NULL;
    QyProblemSet *set = qy_problem_set_load(path, cancellable, &error);
    if (set != NULL)
        g_task_return_pointer(task, set, (GDestroyNotify)qy_problem_set_free);
    else
        g_task_return_error(task, error);
}

static void on_file_read(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer screen)
{
    g_autoptr(GError) error = NULL;
    QyProblemSet *set = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    QyPuzzleSetScreen *self = screen;
    g_clear_object(&self->working);
    if (set == NULL) {
        qy_card_say(qy_exercise_view_card(self->view), QY_TONE_WARNING, NULL, error->message);
        qy_exercise_view_offer(self->view, _("Back"), "win.back");
        return;
    }
    self->problems = set;
    self->count = set->entries->len;
    open_first(self);
}

static void on_leaving(QyPuzzleSetScreen *self)
{
    qy_query_cancel(&self->working);
}

static void shown(QyScreen *screen)
{
    QyPuzzleSetScreen *self = QY_PUZZLE_SET_SCREEN(screen);
    if (!self->begun)
        open_first(self);
    self->begun = true;
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void finalize(GObject *screen)
{
    QyPuzzleSetScreen *self = QY_PUZZLE_SET_SCREEN(screen);
    g_clear_pointer(&self->mistakes, g_ptr_array_unref);
    qy_problem_set_free(self->problems);
    g_free(self->name);
    G_OBJECT_CLASS(qy_puzzle_set_screen_parent_class)->finalize(screen);
}

static void qy_puzzle_set_screen_class_init(QyPuzzleSetScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "puzzle.next", NULL, on_next);
    gtk_widget_class_install_action(widget_class, "puzzle.open", "u", on_open);
    gtk_widget_class_install_action(widget_class, "puzzle.turn-page", "i", on_turn_page);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/puzzle_set_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyPuzzleSetScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzleSetScreen, progress);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzleSetScreen, tiles);
    gtk_widget_class_bind_template_child(widget_class, QyPuzzleSetScreen, pages);
    gtk_widget_class_bind_template_callback(widget_class, on_leaving);
}

static void qy_puzzle_set_screen_init(QyPuzzleSetScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_exercise_view_hide_games(self->view);
    qy_solving_attach(&self->solving, self->view, &HOOKS, self);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles", G_CALLBACK(open_first),
                            self, G_CONNECT_SWAPPED);
}

QyScreen *qy_mistakes_screen_new(GPtrArray *mistakes)
{
    QyPuzzleSetScreen *self =
        g_object_new(QY_TYPE_PUZZLE_SET_SCREEN, "title", _("Try the Mistakes Again"), NULL);
    self->mistakes = g_ptr_array_ref(mistakes);
    self->count = mistakes->len;
    return QY_SCREEN(self);
}

QyScreen *qy_problems_screen_new(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    QyPuzzleSetScreen *self = g_object_new(QY_TYPE_PUZZLE_SET_SCREEN, "title", name, NULL);
    qy_card_say(qy_exercise_view_card(self->view), QY_TONE_PLAIN, NULL, _("Reading the problems…"));
    self->working = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->working, on_file_read, self);
    g_task_set_task_data(task, g_strdup(path), g_free);
    g_task_run_in_thread(task, read_file);
    return QY_SCREEN(self);
}
