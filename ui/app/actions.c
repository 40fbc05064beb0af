/* The actions that work on every screen. */
#include <glib/gi18n.h>

#include "app/window_private.h"
#include "arena/arena_screen.h"
#include "help/help.h"
#include "home/setup_screen.h"
#include "lan/panels.h"
#include "learn/learn.h"
#include "learn/puzzles_screen.h"
#include "learn/results_screen.h"
#include "library/game_list.h"
#include "library/library_screen.h"
#include "library/my_games_screen.h"
#include "preferences/preferences.h"
#include "storage/settings.h"
#include "study/study.h"
#include "widgets/dialogs.h"

static bool nothing_is_laid_over(gpointer window)
{
    return !qy_window_has_screens_laid_over(window);
}

static void show_home(gpointer window)
{
    qy_window_show_home(window);
}

static void go_back(gpointer window)
{
    qy_window_go_back(window);
}

static void escape(gpointer window)
{
    QyScreen *screen = qy_window_get_screen(window);
    if (QY_SCREEN_GET_CLASS(screen)->escape != NULL && QY_SCREEN_GET_CLASS(screen)->escape(screen))
        return;
    if (QY_IS_GAME_SCREEN(screen))
        gtk_window_unfullscreen(window);
    else
        qy_window_go_back(window);
}

static void choose_file(gpointer window)
{
    qy_study_choose_file(window);
}

static void paste(gpointer window)
{
    qy_study_paste(window);
}

static void forget_recent_files(gpointer window G_GNUC_UNUSED)
{
    qy_study_forget_recent();
}

static void show_my_games(gpointer window)
{
    qy_window_push(window, qy_my_games_screen_new());
}

static void show_library(gpointer window)
{
    qy_library_screen_show(window, NULL);
}

static void show_my_results(gpointer window)
{
    if (!QY_IS_RESULTS_SCREEN(qy_window_get_screen(window)))
        qy_window_push(window, qy_results_screen_new(qy_window_get_game(window)));
}

static void show_lan(gpointer window)
{
    qy_window_push(window, qy_lan_screen_new(qy_window_get_lan(window), NULL, NULL));
}

static void show_puzzles(gpointer window)
{
    qy_window_push(window, qy_puzzles_screen_new((QyTraining){.game = qy_learn_get_game(window)}));
}

static void show_daily_puzzle(gpointer window)
{
    qy_window_push(window, qy_puzzles_screen_new((QyTraining){.game = qy_learn_get_game(window),
                                                              .kind = QY_TRAIN_DAILY}));
}

static void gather(gpointer window)
{
    qy_game_list_gather(window);
}

static void show_learn(gpointer window)
{
    qy_learn_show(window, qy_learn_get_game(window));
}

static void show_next_lesson(gpointer window)
{
    qy_learn_go_on(window, qy_learn_get_game(window));
}

static void show_arena(gpointer window)
{
    qy_window_push(window, qy_arena_screen_new(qy_window_get_game(window)));
}

static void edit_position(gpointer data)
{
    QyWindow *window = data;
    QyBoard *board =
        QY_IS_GAME_SCREEN(qy_window_get_screen(window)) ? qy_game_screen_board(window->game) : NULL;
    g_autoptr(QyPosition) position =
        board != NULL ? qy_position_copy(qy_board_get_position(board)) : NULL;
    qy_editor_state_set_flipped(window->editor, board != NULL && qy_board_get_flipped(board));
    qy_editor_show(window, window->editor, position);
}

/* One page of help takes another's place. */
static void push_help(QyWindow *window, QyScreen *screen)
{
    QyScreen *showing = qy_window_get_screen(window);
    if (QY_IS_RULES_SCREEN(showing) || QY_IS_SHORTCUTS_SCREEN(showing))
        qy_window_pop(window);
    qy_window_push(window, screen);
}

static void show_rules(gpointer window)
{
    push_help(window, qy_rules_screen_new(qy_window_get_game(window)));
}

static void show_shortcuts(gpointer window)
{
    push_help(window, g_object_new(QY_TYPE_SHORTCUTS_SCREEN, NULL));
}

static void show_preferences(gpointer window)
{
    qy_preferences_show(window);
}

static void show_about(gpointer window)
{
    qy_show_about(window);
}

static void toggle_mute(gpointer window)
{
    g_object_set(window, "muted", !QY_WINDOW(window)->muted, NULL);
}

static void toggle_fullscreen(gpointer window)
{
    g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(window), NULL);
}

static void go_away(gpointer window)
{
    qy_window_set_away(window, true);
}

static void close_window(gpointer window)
{
    gtk_window_close(window);
}

static void quit(gpointer window)
{
    g_autolist(GtkWindow) windows =
        g_list_copy_deep(gtk_application_get_windows(gtk_window_get_application(window)),
                         (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (GList *link = windows; link != NULL; link = link->next)
        gtk_window_close(link->data);
}

const QyCommand qy_window_commands[] = {
    {"win.new-game", show_home, NULL, "<Control>n", N_("New Game")},
    {"win.open", choose_file, NULL, "<Control>o", N_("Open a Record")},
    {"win.paste", paste, nothing_is_laid_over, "<Control>v", N_("Paste a Game or Position")},
    {"win.gather", gather, NULL, NULL, NULL},
    {"win.clear-recent", forget_recent_files, NULL, NULL, NULL},
    {"win.library", show_library, nothing_is_laid_over, "<Control>k", N_("Library")},
    {"win.my-games", show_my_games, nothing_is_laid_over, "<Control>l", N_("My Games")},
    {"win.my-results", show_my_results, NULL, NULL, NULL},
    {"win.edit-position", edit_position, nothing_is_laid_over, "<Control>e",
     N_("Set Up a Position")},
    {"win.lan", show_lan, NULL, NULL, NULL},
    {"win.puzzles", show_puzzles, NULL, NULL, NULL},
    {"win.daily-puzzle", show_daily_puzzle, NULL, NULL, NULL},
    {"win.learn", show_learn, NULL, NULL, NULL},
    {"win.next-lesson", show_next_lesson, NULL, NULL, NULL},
    {"win.arena", show_arena, NULL, NULL, NULL},
    {"win.back", go_back, NULL, NULL, NULL},
    {"win.escape", escape, NULL, "Escape", N_("Cancel or Go Back")},
    {"win.mute", toggle_mute, NULL, "<Control><Shift>m", N_("Mute Sounds")},
    {"win.away", go_away, NULL, "F12", N_("Put Out of the Way")},
    {"win.fullscreen", toggle_fullscreen, NULL, "F11", N_("Full Screen")},
    {"win.preferences", show_preferences, NULL, "<Control>comma", N_("Preferences")},
    {"win.rules", show_rules, NULL, "F1", N_("Rules of the Games")},
    {"win.shortcuts", show_shortcuts, NULL, "<Control>question", N_("Keyboard Shortcuts")},
    {"win.about", show_about, NULL, NULL, NULL},
    {"win.close", close_window, NULL, "<Control>w", N_("Close the Window")},
    {"win.quit", quit, NULL, "<Control>q", N_("Quit")},
    {0}};

QY_DEFINE_COMMAND_RUNNER(run_command, qy_window_commands)

static void play(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *game)
{
    QySettings *settings = qy_settings_get_default();
    const QySetup setup = qy_settings_get_setup(settings, (QyGame)g_variant_get_int32(game));
    qy_settings_set_setup(settings, &setup);
    qy_window_start_game(QY_WINDOW(window), &setup);
}

static void set_up(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *game)
{
    qy_window_push(QY_WINDOW(window), qy_setup_screen_new((QyGame)g_variant_get_int32(game)));
}

static void new_study(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *board)
{
    int game = 0, rule = 0;
    g_variant_get(board, "(ii)", &game, &rule);
    qy_study_open_blank(QY_WINDOW(window), (QyGame)game, (QyRule)rule);
}

static void open_uri(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    qy_study_open_file(QY_WINDOW(window), file);
}

/* For the toasts, which lie outside every screen. */
static void pass_to_screen(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *name)
{
    gtk_widget_activate_action(GTK_WIDGET(qy_window_get_screen(QY_WINDOW(window))),
                               g_variant_get_string(name, NULL), NULL);
}

void qy_window_install_actions(GtkWidgetClass *class)
{
    qy_commands_install(qy_window_commands, class, run_command);
    gtk_widget_class_install_action(class, "win.new-study", "(ii)", new_study);
    gtk_widget_class_install_action(class, "win.play", "i", play);
    gtk_widget_class_install_action(class, "win.set-up", "i", set_up);
    gtk_widget_class_install_action(class, "win.open-recent", "s", open_uri);
    gtk_widget_class_install_action(class, "win.on-screen", "s", pass_to_screen);
}

GMenuModel *qy_main_menu_new(GMenuModel *own)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(QY_RESOURCES "/app/main_menu.ui");
    g_autoptr(GMenuModel) recent = qy_study_recent_menu_new();
    g_menu_insert_submenu(G_MENU(gtk_builder_get_object(builder, "files")), 1, _("Open Recent"),
                          recent);
    g_autoptr(GMenuModel) blanks = qy_study_blank_menu_new();
    g_menu_insert_submenu(G_MENU(gtk_builder_get_object(builder, "files")), 0, _("New Study"),
                          blanks);
    if (own != NULL)
        g_menu_append_section(G_MENU(gtk_builder_get_object(builder, "own")), NULL, own);
    return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "menu")));
}
