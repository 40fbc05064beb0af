#include "home/home_screen.h"

#include <glib/gi18n.h>

#include "base/i18n.h"
#include "course/path.h"
#include "course/training.h"
#include "home/game_tile.h"
#include "lan/lan.h"
#include "learn/learn.h"
#include "profiles/profile_button.h"
#include "storage/progress.h"
#include "study/study.h"
#include "widgets/widgets.h"

struct _QyHomeScreen {
    QyScreen parent_instance;
    GtkLabel *name, *resume_text, *lesson_text;
    GtkMenuButton *study;
    GtkWidget *seal, *latin, *tile_row, *resume_line, *go_back, *daily, *lesson;
    QyGameTile *tiles[QY_GAMES];
    QyNetTicket *ticket; /* of the latest network game that can be resumed */
};

G_DEFINE_FINAL_TYPE(QyHomeScreen, qy_home_screen, QY_TYPE_SCREEN)

static void offer_network_game(QyHomeScreen *self)
{
    g_autoptr(GPtrArray) tickets = qy_lan_tickets();
    g_clear_pointer(&self->ticket, qy_ticket_free);
    gtk_widget_set_visible(self->resume_line, tickets->len > 0);
    if (tickets->len == 0)
        return;
    self->ticket = g_ptr_array_steal_index(tickets, 0);
    const QyTable *table = &self->ticket->table;
    g_autofree char *text = g_strdup_printf(
        _("Resume the network game with %s (%s)"),
        table->setup.players[qy_other_seat(table->own_seat)].name, qy_game_name(table->setup.game));
    gtk_label_set_text(self->resume_text, text);
}

static bool has_ticket(gpointer screen)
{
    return QY_HOME_SCREEN(screen)->ticket != NULL;
}

static void resume(gpointer screen)
{
    qy_lan_resume(qy_window_get_lan(qy_window_of(screen)), QY_HOME_SCREEN(screen)->ticket);
}

static void give_up(gpointer screen)
{
    qy_lan_discard(QY_HOME_SCREEN(screen)->ticket);
    offer_network_game(screen);
}

static const QyCommand commands[] = {{"home.resume", resume, has_ticket, NULL, NULL},
                                     {"home.give-up", give_up, has_ticket, NULL, NULL},
                                     {0}};

QY_DEFINE_COMMAND_RUNNER(run_command, commands)

static void suggest(QyHomeScreen *self)
{
    QyProgress *progress = qy_progress_get_default();
    QyMatch *match = qy_window_get_match(qy_window_of(self));
    const QyGame game = qy_learn_get_game(qy_window_of(self));
    const int next = qy_path_next_lesson(progress, game);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    gtk_widget_set_visible(self->go_back, match != NULL && !qy_match_is_over(match));
    gtk_widget_set_visible(self->daily, !qy_daily_puzzle_is_tried(progress, game, now));
    gtk_widget_set_visible(self->lesson, next >= 0);
    if (next < 0)
        return;
    g_autofree char *text =
        g_strdup_printf(next == 0 ? _("First lesson: %s") : _("Next lesson: %s"),
                        _(qy_course(game)->lessons[next].title));
    gtk_label_set_text(self->lesson_text, text);
}

static void refresh(QyHomeScreen *self)
{
    if (qy_window_of(self) != NULL)
        suggest(self);
    for (int game = 0; game < QY_GAMES; game++)
        qy_game_tile_refresh(self->tiles[game]);
}

static void shown(QyScreen *screen)
{
    const bool has_game = qy_window_get_document(qy_window_of(screen)) != NULL;
    qy_screen_set_way_back(screen, has_game ? _("Back to the Game") : NULL, "go-previous-symbolic",
                           "win.back");
    refresh(QY_HOME_SCREEN(screen));
    offer_network_game(QY_HOME_SCREEN(screen));
}

/* On the game that was played last. */
static gboolean grab_focus(GtkWidget *screen)
{
    return qy_game_tile_focus(
        QY_HOME_SCREEN(screen)->tiles[qy_settings_last_game(qy_settings_get_default())]);
}

static void make_study_menu(GtkMenuButton *button, gpointer data G_GNUC_UNUSED)
{
    g_autoptr(GMenuModel) menu = qy_study_blank_menu_new();
    gtk_menu_button_set_menu_model(button, menu);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QY_HOME_SCREEN(object)->ticket, qy_ticket_free);
    G_OBJECT_CLASS(qy_home_screen_parent_class)->finalize(object);
}

static void qy_home_screen_class_init(QyHomeScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SCREEN_CLASS(class)->shown = shown;
    widget_class->grab_focus = grab_focus;
    qy_commands_install(commands, widget_class, run_command);
    g_type_ensure(QY_TYPE_PROFILE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, QY_RESOURCES "/home/home_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, name);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, study);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, seal);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, latin);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, tile_row);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, resume_line);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, resume_text);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, go_back);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, daily);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, lesson);
    gtk_widget_class_bind_template_child(widget_class, QyHomeScreen, lesson_text);
}

static void qy_home_screen_init(QyHomeScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->study, make_study_menu, NULL, NULL);
    const bool chinese = qy_can_write_chinese(GTK_WIDGET(self));
    if (!chinese)
        gtk_label_set_text(self->name, "Qiyuan");
    gtk_widget_set_visible(self->seal, chinese);
    gtk_widget_set_visible(self->latin, chinese && g_str_equal(qy_i18n_language(), "en"));
    for (int game = 0; game < QY_GAMES; game++)
        self->tiles[game] = qy_append(self->tile_row, qy_game_tile_new((QyGame)game));
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
}
