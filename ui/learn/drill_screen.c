#include "learn/drill_screen.h"

#include <glib/gi18n.h>

#include "coach/marks.h"
#include "coach/query.h"
#include "course/drill.h"
#include "games/words.h"
#include "learn/exercise_view.h"
#include "learn/learn.h"
#include "sound/sound.h"

enum { REPLY_MS = 350 };

struct _QyDrillScreen {
    QyScreen parent_instance;
    QyExerciseView *view;
    GtkWidget *list;

    const QyDrill *drills;
    int count, current;
    guint start; /* counts on through the drill's starting positions */
    QyPosition *position;
    QyMove reply;
    bool aided;
    GCancellable *thinking;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QyDrillScreen, qy_drill_screen, QY_TYPE_SCREEN)

static const QyDrill *drill_of(const QyDrillScreen *self)
{
    return &self->drills[self->current];
}

static void stop(QyDrillScreen *self)
{
    qy_query_cancel(&self->thinking);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void allow_moves(QyDrillScreen *self, bool allowed)
{
    qy_exercise_view_allow_moves(self->view, allowed);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "drill.hint", allowed);
}

static void list_drills(QyDrillScreen *self)
{
    qy_box_clear(self->list);
    for (int i = 0; i < self->count; i++) {
        g_autofree char *action = g_strdup_printf("drill.open(%d)", i);
        qy_append(self->list, qy_step_button_new(
                                  i + 1, _(self->drills[i].title),
                                  qy_drill_passes(qy_progress_get_default(), &self->drills[i]) > 0,
                                  i == self->current, action));
    }
}

static void await_move(QyDrillScreen *self, const char *refusal)
{
    QyCoachCard *card = qy_exercise_view_card(self->view);
    const int plies = qy_position_plies(self->position);
    g_autofree char *goal = drill_of(self)->to_win
                                ? g_strdup(_("You are Red. Win this ending."))
                                : g_strdup_printf(_("You are Red. Moves still to hold: %d"),
                                                  QY_MOVES_TO_HOLD - plies / 2);
    qy_card_say(card, refusal != NULL ? QY_TONE_DOUBT : QY_TONE_PLAIN, goal,
                refusal != NULL ? refusal : _(drill_of(self)->advice));
    qy_card_add_button(card, _("Hint"), "drill.hint");
    qy_card_add_button(card, _("Take Back"), "drill.take-back");
    qy_card_add_button(card, _("Another"), "drill.another");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "drill.take-back", plies > 0);
    allow_moves(self, true);
}

static void set_up(QyDrillScreen *self)
{
    g_autoptr(GPtrArray) starts = qy_drill_starts(drill_of(self));
    stop(self);
    self->start += 3; /* past the mirror image, and to the other wing */
    g_clear_pointer(&self->position, qy_position_free);
    self->position = g_ptr_array_steal_index(starts, self->start % starts->len);
    self->aided = false;
    qy_exercise_view_set_up(self->view, self->position);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    await_move(self, NULL);
    list_drills(self);
}

static void say_passed(QyDrillScreen *self)
{
    QyCoachCard *card = qy_exercise_view_card(self->view);
    qy_sound_play(QY_SOUND_WIN);
    qy_card_say(card, QY_TONE_GOOD, drill_of(self)->to_win ? _("You win!") : _("You held it!"),
                self->aided ? _("Now do it from another position, without help.")
                            : _("Try it from another position, or go on to the next ending."));
    if (!self->aided)
        qy_drill_note_pass(qy_progress_get_default(), drill_of(self));
    qy_exercise_view_offer(self->view, _("Another Position"), "drill.another");
    qy_card_add_button(card, _("Next Ending"), "drill.next");
    list_drills(self);
}

static void say_spoilt(QyDrillScreen *self)
{
    QyCoachCard *card = qy_exercise_view_card(self->view);
    qy_sound_play(QY_SOUND_REFUSED);
    qy_card_say(card, QY_TONE_WARNING,
                drill_of(self)->to_win ? _("The win has slipped away") : _("Black can win now"),
                _(drill_of(self)->advice));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "drill.take-back", true);
    qy_exercise_view_offer(self->view, _("Take Back"), "drill.take-back");
    qy_card_add_button(card, _("Another Position"), "drill.another");
}

static void play(QyDrillScreen *self, QyMove move)
{
    qy_position_play(self->position, move);
    qy_exercise_view_play(self->view, move);
}

static gboolean play_reply(gpointer screen)
{
    QyDrillScreen *self = screen;
    self->timer = 0;
    play(self, self->reply);
    if (!qy_position_is_over(self->position))
        await_move(self, NULL);
    else if (qy_drill_state(drill_of(self), self->position, 0) == QY_DRILL_PASSED)
        say_passed(self);
    else
        say_spoilt(self);
    return G_SOURCE_REMOVE;
}

static void on_assessed(const QyQuery *query, gpointer screen)
{
    QyDrillScreen *self = screen;
    const QyDrillState state = qy_drill_state(drill_of(self), self->position, query->best.score);
    if (state == QY_DRILL_PASSED) {
        say_passed(self);
    } else if (state == QY_DRILL_SPOILT) {
        if (query->best.length > 0)
            play(self, query->best.moves[0]);
        say_spoilt(self);
    } else {
        self->reply = query->best.moves[0];
        self->timer = g_timeout_add(REPLY_MS, play_reply, self);
    }
}

static void assess(QyDrillScreen *self, QyQueryFunc done)
{
    qy_query_start(&self->thinking, &(QyQuery){.kind = QY_QUERY_ASSESS, .position = self->position},
                   done, self);
}

static void on_move_attempted(QyDrillScreen *self, guint move)
{
    const QyRefusal refusal = qy_position_refusal(self->position, (QyMove)move);
    if (refusal != QY_ALLOWED) {
        qy_sound_play(QY_SOUND_REFUSED);
        await_move(self, qy_refusal_text(refusal));
        return;
    }
    play(self, (QyMove)move);
    allow_moves(self, false);
    assess(self, on_assessed);
}

static void on_hint_found(const QyQuery *query, gpointer screen)
{
    QyDrillScreen *self = screen;
    QyMarks marks = {0};
    self->aided = true;
    qy_marks_add_move(&marks, QY_XIANGQI, query->best.moves[0], QY_FIRST, QY_TINT_HINT);
    qy_marks_show(&marks, qy_exercise_view_board(self->view));
}

static void on_hint(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    assess(QY_DRILL_SCREEN(screen), on_hint_found);
}

static void on_take_back(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED)
{
    QyDrillScreen *self = QY_DRILL_SCREEN(screen);
    stop(self);
    while (qy_position_undo(self->position) && qy_position_side(self->position) != QY_FIRST)
        continue;
    self->aided = true;
    qy_exercise_view_show(self->view, self->position);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    await_move(self, NULL);
}

static void on_another(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                       GVariant *parameter G_GNUC_UNUSED)
{
    set_up(QY_DRILL_SCREEN(screen));
}

static void on_open(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *index)
{
    QY_DRILL_SCREEN(screen)->current = g_variant_get_int32(index);
    set_up(QY_DRILL_SCREEN(screen));
}

static void on_next(GtkWidget *screen, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
    QyDrillScreen *self = QY_DRILL_SCREEN(screen);
    self->current = (self->current + 1) % self->count;
    set_up(self);
}

static void shown(QyScreen *screen)
{
    gtk_widget_grab_focus(GTK_WIDGET(QY_DRILL_SCREEN(screen)->view));
}

static void finalize(GObject *screen)
{
    g_clear_pointer(&QY_DRILL_SCREEN(screen)->position, qy_position_free);
    G_OBJECT_CLASS(qy_drill_screen_parent_class)->finalize(screen);
}

static void qy_drill_screen_class_init(QyDrillScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "drill.hint",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                        "drill.take-back", NULL);
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "drill.hint", NULL, on_hint);
    gtk_widget_class_install_action(widget_class, "drill.take-back", NULL, on_take_back);
    gtk_widget_class_install_action(widget_class, "drill.another", NULL, on_another);
    gtk_widget_class_install_action(widget_class, "drill.next", NULL, on_next);
    gtk_widget_class_install_action(widget_class, "drill.open", "i", on_open);
    g_type_ensure(QY_TYPE_EXERCISE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/drill_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyDrillScreen, view);
    gtk_widget_class_bind_template_child(widget_class, QyDrillScreen, list);
    gtk_widget_class_bind_template_callback(widget_class, on_move_attempted);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void qy_drill_screen_init(QyDrillScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_exercise_view_hide_games(self->view);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles", G_CALLBACK(list_drills),
                            self, G_CONNECT_SWAPPED);
}

QyScreen *qy_drill_screen_new(const char *id)
{
    QyDrillScreen *self = g_object_new(QY_TYPE_DRILL_SCREEN, NULL);
    self->drills = qy_drills(QY_XIANGQI, &self->count);
    for (int i = self->count; i-- > 0;)
        if (id != NULL ? g_str_equal(id, self->drills[i].id)
                       : qy_drill_passes(qy_progress_get_default(), &self->drills[i]) == 0)
            self->current = i;
    self->start = g_random_int();
    set_up(self);
    return QY_SCREEN(self);
}
