#include "learn/lesson_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "board/preview.h"
#include "coach/marks.h"
#include "course/lesson.h"
#include "course/practice.h"
#include "games/words.h"
#include "learn/learn.h"
#include "learn/solving.h"
#include "sound/move_sound.h"

enum { SLIPS_BEFORE_HELP = 2, CHAPTERS_WITH_LEGEND = 2 };

struct _QyLessonScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    GtkLabel *chapter;
    GtkWidget *list, *legend;

    QyGame game;
    int lesson, exercise, slips;
    QyAttempt attempt; /* for an exercise that is no puzzle */
    QySolving solving;
    bool begun;
};

G_DEFINE_FINAL_TYPE(QyLessonScreen, qy_lesson_screen, QY_TYPE_SCREEN)

static const QyLesson *lesson_of(const QyLessonScreen *self)
{
    return &qy_course(self->game)->lessons[self->lesson];
}

static const QyExercise *exercise_of(const QyLessonScreen *self)
{
    return &lesson_of(self)->exercises[self->exercise];
}

static char *heading_of(const QyLessonScreen *self)
{
    return g_strdup_printf("%s · %d / %d", _(lesson_of(self)->title), self->exercise + 1,
                           qy_lesson_length(lesson_of(self)));
}

static void ask(QyLessonScreen *self, const char *correction)
{
    QyCoachCard *card = qy_exercise_view_card(self->view);
    const QyAttempt *attempt = &self->attempt;
    g_autofree char *heading = heading_of(self);
    qy_card_say(card, correction != NULL ? QY_TONE_DOUBT : QY_TONE_PLAIN,
                correction != NULL ? correction : heading, _(attempt->exercise->task));
    if (attempt->moves > 0)
        qy_card_add_button(card, _("Start Again"), "lesson.again");

    QyMarks marks = {0};
    const QyMove answer =
        self->slips >= SLIPS_BEFORE_HELP ? qy_attempt_answer(attempt) : QY_MOVE_NONE;
    if (attempt->exercise->goal < QY_GOAL_FIND)
        qy_marks_add_rings(&marks, attempt->points, attempt->point_count, QY_TINT_GOOD);
    else if (answer != QY_MOVE_NONE)
        qy_marks_add_move(&marks, self->game, answer, qy_position_side(attempt->position),
                          QY_TINT_HINT);
    qy_marks_show(&marks, qy_exercise_view_board(self->view));
}

static void start_exercise(QyLessonScreen *self)
{
    QyPuzzle *puzzle = qy_exercise_puzzle(exercise_of(self));
    self->slips = 0;
    qy_attempt_clear(&self->attempt);
    qy_solving_stop(&self->solving);
    if (puzzle != NULL) {
        g_autofree char *heading = heading_of(self), *goal = qy_puzzle_task(puzzle);
        g_autofree char *task = g_strjoin("\n\n", _(exercise_of(self)->task), goal, NULL);
        qy_solving_start(&self->solving, puzzle, heading, task);
        return;
    }
    qy_attempt_start(&self->attempt, lesson_of(self), self->exercise);
    qy_exercise_view_set_up(self->view, self->attempt.position);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    ask(self, NULL);
}

/* The two sides write most pieces with different characters. */
static void show_legend(QyLessonScreen *self, bool wanted)
{
    const QyGameInfo *game = qy_game_info(self->game);
    const QyLook look = qy_board_get_look(qy_exercise_view_board(self->view));
    gtk_widget_set_visible(self->legend, wanted && game->pieces_move);
    qy_box_clear(self->legend);
    for (int i = 0; i < game->kind_count && gtk_widget_get_visible(self->legend); i++) {
        GtkWidget *column = qy_append(self->legend, qy_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
        for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
            g_autoptr(GdkPaintable) picture =
                qy_piece_preview_new((QyPiece){game->kinds[i], side}, &look);
            qy_append(column, gtk_image_new_from_paintable(picture));
        }
        qy_append(column, gtk_label_new(qy_piece_name((QyPiece){game->kinds[i], QY_FIRST})));
    }
}

static void list_chapter(QyLessonScreen *self)
{
    const QyChapter *chapter = qy_course_chapter_of(qy_course(self->game), self->lesson);
    gtk_label_set_text(self->chapter, _(chapter->title));
    show_legend(self, chapter < qy_course(self->game)->chapters + CHAPTERS_WITH_LEGEND);
    qy_box_clear(self->list);
    for (int i = chapter->first; i < chapter->first + chapter->count; i++) {
        g_autofree char *action = g_strdup_printf("lesson.open(%d)", i);
        qy_append(self->list, qy_lesson_button_new(self->game, i, i == self->lesson, action));
    }
}

static void start_lesson(QyLessonScreen *self, int lesson)
{
    self->lesson = lesson;
    self->exercise = 0;
    start_exercise(self);
    list_chapter(self);
}

static bool is_last_exercise(const QyLessonScreen *self)
{
    return self->exercise + 1 == qy_lesson_length(lesson_of(self));
}

static void complete_lesson(QyLessonScreen *self)
{
    const QyLesson *lesson = lesson_of(self);
    const QyCourse *course = qy_course(self->game);
    const QyChapter *chapter = qy_course_chapter_of(course, self->lesson);
    QyCoachCard *card = qy_exercise_view_card(self->view);
    qy_practice_set_done(qy_progress_get_default(), lesson->id);
    qy_sound_play(QY_SOUND_WIN);
    list_chapter(self);
    qy_exercise_view_offer(self->view,
                           self->lesson + 1 < course->lesson_count ? _("Next Lesson") : _("Finish"),
                           "lesson.next");
    if (lesson->theme != NULL || lesson->drill != NULL)
        qy_card_add_button(card, _("Practise This"), "lesson.practise");
    else if (self->lesson + 1 == chapter->first + chapter->count)
        qy_card_add_button(card, _("Play a Game"), "lesson.play");
}

static void finish_exercise(gpointer screen)
{
    QyLessonScreen *self = screen;
    const char *moral = exercise_of(self)->moral;
    qy_exercise_view_allow_moves(self->view, false);
    qy_card_say(qy_exercise_view_card(self->view), QY_TONE_GOOD,
                is_last_exercise(self) ? _("Lesson complete!") : _("Well done!"),
                moral != NULL ? _(moral) : _("That's it!"));
    if (is_last_exercise(self))
        complete_lesson(self);
    else
        qy_exercise_view_offer(self->view, _("Go On"), "lesson.next");
}

/* Watching the solution is not yet doing it. */
static void on_solved(gpointer screen)
{
    QyLessonScreen *self = screen;
    if (self->solving.was_shown)
        qy_exercise_view_offer(self->view, _("Now You Try"), "lesson.again");
    else
        finish_exercise(self);
}

static const QySolvingHooks HOOKS = {.finished = on_solved};

static const char *correction_of(const QyAttempt *attempt, QyMove move, QyStepResult result)
{
    switch (result) {
    case QY_STEP_REFUSED:
        return qy_refusal_text(qy_position_refusal(attempt->position, move));
    case QY_STEP_WRONG_PIECE:
        return _("This lesson is about another piece.");
    case QY_STEP_MATE_INSTEAD:
        return _("That is checkmate, and wins too. Now do it without a check.");
    default:
        return _("Not that one. Try again.");
    }
}

static void on_move_attempted(QyLessonScreen *self, guint attempted)
{
    const QyMove move = (QyMove)attempted;
    QyAttempt *attempt = &self->attempt;
    if (attempt->position == NULL)
        return;
    g_autoptr(QyPosition) after = qy_position_after(attempt->position, move);
    const QyStepResult result = qy_attempt_move(attempt, move);
    if (result < QY_STEP_PLAYED) {
        self->slips++;
        qy_sound_play(QY_SOUND_REFUSED);
        ask(self, correction_of(attempt, move, result));
        return;
    }
    if (attempt->exercise->goal != QY_GOAL_TRY) {
        qy_sound_play(qy_sound_of_last_move(after));
        qy_exercise_view_show(self->view, attempt->position);
    }
    if (result == QY_STEP_DONE)
        finish_exercise(self);
    else
        ask(self, NULL);
}

static void on_next(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QyLessonScreen *self = QY_LESSON_SCREEN(screen);
    if (!is_last_exercise(self)) {
        self->exercise++;
        start_exercise(self);
    } else if (self->lesson + 1 < qy_course(self->game)->lesson_count) {
        start_lesson(self, self->lesson + 1);
    } else {
        qy_learn_show(qy_window_of(self), self->game);
    }
}

static void on_again(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
    start_exercise(QY_LESSON_SCREEN(screen));
}

static void on_open(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *lesson)
{
    start_lesson(QY_LESSON_SCREEN(screen), g_variant_get_int32(lesson));
}

static void on_practise(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    const QyLessonScreen *self = QY_LESSON_SCREEN(screen);
    qy_learn_practise(qy_window_of(screen), self->game, lesson_of(self));
}

static void on_play(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QySetup setup = qy_setup_default(QY_LESSON_SCREEN(screen)->game);
    setup.players[1].adaptive = true;
    qy_window_start_game(qy_window_of(screen), &setup);
}

static void shown(QyScreen *screen)
{
    QyLessonScreen *self = QY_LESSON_SCREEN(screen);
    if (!self->begun)
        start_lesson(self, self->lesson);
    self->begun = true;
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void finalize(GObject *screen)
{
    qy_attempt_clear(&QY_LESSON_SCREEN(screen)->attempt);
    G_OBJECT_CLASS(qy_lesson_screen_parent_class)->finalize(screen);
}

static void qy_lesson_screen_class_init(QyLessonScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "lesson.next", NULL, on_next);
    gtk_widget_class_install_action(widget_class, "lesson.again", NULL, on_again);
    gtk_widget_class_install_action(widget_class, "lesson.open", "i", on_open);
    gtk_widget_class_install_action(widget_class, "lesson.practise", NULL, on_practise);
    gtk_widget_class_install_action(widget_class, "lesson.play", NULL, on_play);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/lesson_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyLessonScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyLessonScreen, chapter);
    gtk_widget_class_bind_template_child(widget_class, QyLessonScreen, list);
    gtk_widget_class_bind_template_child(widget_class, QyLessonScreen, legend);
    gtk_widget_class_bind_template_callback(widget_class, on_move_attempted);
}

static void qy_lesson_screen_init(QyLessonScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_exercise_view_hide_games(self->view);
    qy_solving_attach(&self->solving, self->view, &HOOKS, self);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles",
                            G_CALLBACK(list_chapter), self, G_CONNECT_SWAPPED);
}

QyScreen *qy_lesson_screen_new(QyGame game, int lesson)
{
    QyLessonScreen *self = g_object_new(QY_TYPE_LESSON_SCREEN, NULL);
    self->game = game;
    self->lesson = lesson;
    return QY_SCREEN(self);
}
