#include "learn/exercise_view.h"

#include "app/window.h"
#include "coach/marks.h"
#include "games/game.h"
#include "games/words.h"
#include "preferences/board_settings.h"
#include "sound/move_sound.h"

struct _QyExerciseView {
    GtkWidget parent_instance;
    GtkBox *content, *column;
    GtkWidget *panel;
    QyBoard *board;
    QySegments *games;
    QyCoachCard *card;

    QyGame game;
    bool moves_allowed;
};

static GtkBuildableIface *parent_buildable;
static void init_buildable(GtkBuildableIface *buildable);

G_DEFINE_FINAL_TYPE_WITH_CODE(QyExerciseView, qy_exercise_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, init_buildable))

QyBoard *qy_exercise_view_board(QyExerciseView *view)
{
    return view->board;
}

QyCoachCard *qy_exercise_view_card(QyExerciseView *view)
{
    return view->card;
}

QyGame qy_exercise_view_get_game(QyExerciseView *view)
{
    return view->game;
}

void qy_exercise_view_set_game(QyExerciseView *view, QyGame game)
{
    view->game = game;
    qy_segments_set_selected(view->games, (int)game);
}

void qy_exercise_view_hide_games(QyExerciseView *view)
{
    gtk_widget_set_visible(GTK_WIDGET(view->games), FALSE);
}

void qy_exercise_view_set_up(QyExerciseView *view, const QyPosition *position)
{
    const QySide side = qy_position_side(position);
    qy_board_set_position(view->board, position, false);
    qy_board_set_flipped(view->board, qy_game_info(qy_position_game(position))->pieces_move &&
                                          side == QY_SECOND);
    qy_board_home_cursor(view->board, side);
    qy_marks_show(NULL, view->board);
    qy_exercise_view_allow_moves(view, true);
}

void qy_exercise_view_show(QyExerciseView *view, const QyPosition *position)
{
    qy_marks_show(NULL, view->board);
    qy_board_set_position(view->board, position, true);
    qy_exercise_view_allow_moves(view, view->moves_allowed);
}

void qy_exercise_view_play(QyExerciseView *view, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(qy_board_get_position(view->board), move);
    qy_sound_play(qy_sound_of_last_move(after));
    qy_exercise_view_show(view, after);
}

void qy_exercise_view_offer(QyExerciseView *view, const char *label, const char *action)
{
    GtkWidget *button = qy_card_add_button(view->card, label, action);
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_grab_focus(button);
}

/* One side at a time, or the setting for two-button play would apply to one person. */
void qy_exercise_view_allow_moves(QyExerciseView *view, bool allowed)
{
    const QyBoardMovers mover = qy_position_side(qy_board_get_position(view->board)) == QY_FIRST
                                    ? QY_BOARD_MOVES_FIRST
                                    : QY_BOARD_MOVES_SECOND;
    view->moves_allowed = allowed;
    qy_board_set_movers(view->board, allowed ? mover : QY_BOARD_MOVES_NONE);
}

static void on_game_selected(QyExerciseView *view)
{
    const QyGame game = (QyGame)qy_segments_get_selected(view->games);
    if (game == view->game)
        return;
    view->game = game;
    g_signal_emit_by_name(view, "game-chosen");
}

static void on_move_attempted(QyExerciseView *view, guint move)
{
    g_signal_emit_by_name(view, "move-attempted", move);
}

static void on_refused(QyExerciseView *view, guint refusal)
{
    if (refusal != QY_BOARD_WRONG_SIDE)
        return;
    qy_sound_play(QY_SOUND_REFUSED);
    qy_window_toast(qy_window_of(view), qy_board_refusal_text((QyBoardRefusal)refusal));
}

/* ---- The widget ---- */

/* The column is not bound until the view's own template has been built. */
static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
    QyExerciseView *view = QY_EXERCISE_VIEW(buildable);
    if (view->column != NULL && GTK_IS_WIDGET(child))
        gtk_box_append(view->column, GTK_WIDGET(child));
    else
        parent_buildable->add_child(buildable, builder, child, type);
}

static void init_buildable(GtkBuildableIface *buildable)
{
    parent_buildable = g_type_interface_peek_parent(buildable);
    buildable->add_child = add_child;
}

static void qy_exercise_view_measure(GtkWidget *widget, GtkOrientation orientation,
                                     int across G_GNUC_UNUSED, int *minimum, int *natural,
                                     int *minimum_baseline G_GNUC_UNUSED,
                                     int *natural_baseline G_GNUC_UNUSED)
{
    gtk_widget_measure(GTK_WIDGET(QY_EXERCISE_VIEW(widget)->content), orientation, -1, minimum,
                       natural, NULL, NULL);
}

/* Keeps the panel beside the board, however wide the window. */
static void qy_exercise_view_size_allocate(GtkWidget *widget, int width, int height,
                                           int baseline G_GNUC_UNUSED)
{
    QyExerciseView *view = QY_EXERCISE_VIEW(widget);
    GtkWidget *content = GTK_WIDGET(view->content);
    int least, panel;
    gtk_widget_measure(view->panel, GTK_ORIENTATION_HORIZONTAL, -1, &panel, NULL, NULL, NULL);
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    const int used = MIN(width, MAX(least, height + gtk_box_get_spacing(view->content) + panel));
    gtk_widget_size_allocate(content, &(GtkAllocation){(width - used) / 2, 0, used, height}, -1);
}

static gboolean qy_exercise_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QY_EXERCISE_VIEW(widget)->board));
}

static void qy_exercise_view_unroot(GtkWidget *widget)
{
    g_signal_emit_by_name(widget, "leaving");
    GTK_WIDGET_CLASS(qy_exercise_view_parent_class)->unroot(widget);
}

static void qy_exercise_view_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), QY_TYPE_EXERCISE_VIEW);
    G_OBJECT_CLASS(qy_exercise_view_parent_class)->dispose(object);
}

static void qy_exercise_view_class_init(QyExerciseViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qy_exercise_view_dispose;
    widget_class->measure = qy_exercise_view_measure;
    widget_class->size_allocate = qy_exercise_view_size_allocate;
    widget_class->grab_focus = qy_exercise_view_grab_focus;
    widget_class->unroot = qy_exercise_view_unroot;
    g_signal_new("leaving", QY_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("game-chosen", QY_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("move-attempted", QY_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_UINT);

    g_type_ensure(QY_TYPE_BOARD);
    g_type_ensure(QY_TYPE_COACH_CARD);
    g_type_ensure(QY_TYPE_SEGMENTS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/exercise_view.ui");
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, content);
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, column);
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, panel);
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, board);
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, games);
    gtk_widget_class_bind_template_child(widget_class, QyExerciseView, card);
    gtk_widget_class_bind_template_callback(widget_class, on_game_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_move_attempted);
    gtk_widget_class_bind_template_callback(widget_class, on_refused);
}

static void qy_exercise_view_init(QyExerciseView *view)
{
    gtk_widget_init_template(GTK_WIDGET(view));
    qy_board_follow_settings(view->board);
    for (int game = 0; game < QY_GAMES; game++)
        qy_segments_append(view->games, qy_game_name((QyGame)game));
}
