#include "learn/guess_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "coach/marks.h"
#include "coach/notation_choice.h"
#include "coach/phrases.h"
#include "coach/query.h"
#include "coach/sentence.h"
#include "games/words.h"
#include "learn/exercise_view.h"
#include "record/record_opening.h"
#include "sound/sound.h"

enum { MOVE_MS = 600 };

struct _QyGuessScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    QySegments *sides;
    GtkLabel *score, *tally;

    QyPosition *game; /* at its end */
    int first_ply;
    QySide side;
    int guesses, matches, points;
    GCancellable *judging;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QyGuessScreen, qy_guess_screen, QY_TYPE_SCREEN)

static const QyPosition *position_of(const QyGuessScreen *self)
{
    return qy_board_get_position(qy_exercise_view_board(self->view));
}

/* QY_MOVE_NONE at the end. */
static QyMove next_move(const QyGuessScreen *self)
{
    const int ply = qy_position_plies(position_of(self));
    return ply < qy_position_plies(self->game) ? qy_position_move_at(self->game, ply)
                                               : QY_MOVE_NONE;
}

static void stop(QyGuessScreen *self)
{
    qy_query_cancel(&self->judging);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void show_score(QyGuessScreen *self)
{
    g_autofree char *score =
        g_strdup_printf("%d / %d", self->points, QY_FULL_POINTS * self->guesses);
    g_autofree char *tally =
        g_strdup_printf(_("As in the game: %1$d of %2$d"), self->matches, self->guesses);
    gtk_label_set_text(self->score, score);
    gtk_label_set_text(self->tally, tally);
}

static void allow_moves(QyGuessScreen *self, bool allowed)
{
    qy_exercise_view_allow_moves(self->view, allowed);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "guess.reveal", allowed);
}

static void say(QyGuessScreen *self, QyTone tone, const char *heading, const char *text)
{
    qy_card_say(qy_exercise_view_card(self->view), tone, heading, text);
    qy_card_add_button(qy_exercise_view_card(self->view), _("Show the Move"), "guess.reveal");
}

static gboolean play_on(gpointer screen);

/* Plays the game's moves until there is one to guess. */
static void go_on(QyGuessScreen *self)
{
    const QyMove move = next_move(self);
    const bool is_asked = qy_position_side(position_of(self)) == self->side && move != QY_MOVE_PASS;
    allow_moves(self, move != QY_MOVE_NONE && is_asked);
    if (move == QY_MOVE_NONE) {
        qy_card_say(qy_exercise_view_card(self->view), QY_TONE_GOOD, _("The game is over"),
                    _("Guess the other side's moves next, or go back and look at the ones that you "
                      "missed."));
        qy_exercise_view_offer(self->view, _("Back to the Game"), "win.back");
    } else if (!is_asked) {
        self->timer = g_timeout_add(MOVE_MS, play_on, self);
    }
}

static gboolean play_on(gpointer screen)
{
    QyGuessScreen *self = screen;
    self->timer = 0;
    qy_exercise_view_play(self->view, next_move(self));
    go_on(self);
    return G_SOURCE_REMOVE;
}

static void count(QyGuessScreen *self, int points, bool matches)
{
    self->guesses++;
    self->matches += matches;
    self->points += points;
    show_score(self);
    play_on(self);
}

static char *played_text(QyGuessScreen *self, const char *remark)
{
    g_autofree char *move = qy_move_phrase(position_of(self), next_move(self),
                                           qy_learners_notation(qy_window_of(self)));
    return g_strstrip(
        qy_fill(_("The game went {move}. {remark}"), "move", move, "remark", remark, NULL));
}

static void on_judged(const QyQuery *query, gpointer screen)
{
    QyGuessScreen *self = screen;
    const QyGuess *guess = &query->guess;
    const bool matches = query->move == query->played;
    const char *const headings[] = {
        qy_verdict_name(guess->judgement.verdict), _("Playable: +1"), _("A good move too: +2"),
        matches ? _("As in the game: +3") : _("Better than the game: +3")};
    g_autofree char *remark = matches ? NULL
                                      : qy_explanation(query->position, &guess->judgement,
                                                       qy_learners_notation(qy_window_of(self)));
    g_autofree char *yours =
        qy_fill(remark != NULL && *remark != '\0' ? _("On your move: {remark}") : "", "remark",
                remark, NULL);
    g_autofree char *text = played_text(self, yours);
    say(self, guess->points >= 2 ? QY_TONE_GOOD : qy_verdict_tone(guess->judgement.verdict),
        headings[guess->points], text);
    count(self, guess->points, matches);
}

static void on_move_attempted(QyGuessScreen *self, guint attempted)
{
    const QyMove move = (QyMove)attempted;
    const QyPosition *position = position_of(self);
    const QyRefusal refusal = qy_position_refusal(position, move);
    if (refusal != QY_ALLOWED && move != next_move(self)) {
        qy_sound_play(QY_SOUND_REFUSED);
        say(self, QY_TONE_DOUBT, NULL, qy_refusal_text(refusal));
        return;
    }
    QyMarks marks = {0};
    qy_marks_add_move(&marks, qy_position_game(position), move, self->side, QY_TINT_HINT);
    qy_marks_show(&marks, qy_exercise_view_board(self->view));
    allow_moves(self, false);
    qy_query_start(
        &self->judging,
        &(QyQuery){
            .kind = QY_QUERY_GUESS, .position = position, .move = move, .played = next_move(self)},
        on_judged, self);
}

static void on_reveal(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                      GVariant *parameter G_GNUC_UNUSED)
{
    QyGuessScreen *self = QY_GUESS_SCREEN(screen);
    g_autofree char *text = played_text(self, NULL);
    say(self, QY_TONE_PLAIN, NULL, text);
    count(self, 0, false);
}

static void start(QyGuessScreen *self)
{
    g_autoptr(QyPosition) position = qy_position_copy(self->game);
    while (qy_position_plies(position) > self->first_ply)
        qy_position_undo(position);
    stop(self);
    self->side = (QySide)qy_segments_get_selected(self->sides);
    self->guesses = self->matches = self->points = 0;
    qy_exercise_view_set_up(self->view, position);
    qy_board_set_flipped(qy_exercise_view_board(self->view),
                         qy_game_of(position)->pieces_move && self->side == QY_SECOND);
    g_autofree char *heading = qy_fill(_("Guess {side}'s moves"), "side",
                                       qy_side_name(qy_position_game(position), self->side), NULL);
    say(self, QY_TONE_PLAIN, heading,
        _("Play the move that you would choose. The game's own move earns three points, and "
          "another good one two."));
    show_score(self);
    go_on(self);
}

static void shown(QyScreen *screen)
{
    gtk_widget_grab_focus(GTK_WIDGET(QY_GUESS_SCREEN(screen)->view));
}

static void finalize(GObject *screen)
{
    qy_position_free(QY_GUESS_SCREEN(screen)->game);
    G_OBJECT_CLASS(qy_guess_screen_parent_class)->finalize(screen);
}

static void qy_guess_screen_class_init(QyGuessScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "guess.reveal", NULL, on_reveal);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/guess_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyGuessScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyGuessScreen, sides);
    gtk_widget_class_bind_template_child(widget_class, QyGuessScreen, score);
    gtk_widget_class_bind_template_child(widget_class, QyGuessScreen, tally);
    gtk_widget_class_bind_template_callback(widget_class, on_move_attempted);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void qy_guess_screen_init(QyGuessScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_exercise_view_hide_games(self->view);
}

QyScreen *qy_guess_screen_new(const QyRecord *record, QyNode from)
{
    QyGuessScreen *self = g_object_new(QY_TYPE_GUESS_SCREEN, NULL);
    const QyNode end = qy_record_line_end(record, from);
    self->game = qy_record_position(record, end);
    self->first_ply =
        MAX(end == from ? 0 : qy_record_ply(record, from), qy_record_opening(record).stones);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        qy_segments_append(self->sides, qy_side_name(qy_record_game(record), side));
    qy_segments_set_selected(self->sides, qy_record_result(record) == QY_SECOND_WINS);
    g_signal_connect_swapped(self->sides, "notify::selected", G_CALLBACK(start), self);
    start(self);
    return QY_SCREEN(self);
}
