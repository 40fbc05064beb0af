/* Which screen shows, and the match or study behind the game's. */
#include <glib/gi18n.h>

#include "app/window_private.h"
#include "document/disk.h"
#include "game/saving.h"
#include "lan/lan.h"
#include "sound/sound.h"
#include "storage/my_games.h"
#include "study/study.h"

/* ---- The stack ---- */

static gpointer add_screen(QyWindow *window, GType type)
{
    return gtk_stack_page_get_child(gtk_stack_add_child(window->screens, g_object_new(type, NULL)));
}

QyScreen *qy_window_get_screen(QyWindow *window)
{
    if (window->laid_over->len > 0)
        return g_ptr_array_index(window->laid_over, window->laid_over->len - 1);
    if (window->game != NULL && !window->at_home)
        return QY_SCREEN(window->game);
    if (window->home == NULL)
        window->home = add_screen(window, QY_TYPE_HOME_SCREEN);
    return QY_SCREEN(window->home);
}

static void update_title(QyWindow *window)
{
    const char *title = qy_screen_get_title(qy_window_get_screen(window));
    g_autofree char *full = *title != '\0' ? g_strdup_printf(_("%s – Qiyuan"), title)
                                           : g_strdup(C_("window title", "Qiyuan"));
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(window)), full) != 0)
        gtk_window_set_title(GTK_WINDOW(window), full);
}

void qy_window_start_screens(QyWindow *window)
{
    window->laid_over = g_ptr_array_new();
    window->top = g_signal_group_new(QY_TYPE_SCREEN);
    g_signal_group_connect_swapped(window->top, "notify::title", G_CALLBACK(update_title), window);
}

void qy_window_show_top(QyWindow *window)
{
    QyScreen *screen = qy_window_get_screen(window);
    /* GTK would move the focus on from a screen that it hides, after we have placed it. */
    if (gtk_stack_get_visible_child(window->screens) != GTK_WIDGET(screen)) {
        gtk_window_set_focus(GTK_WINDOW(window), NULL);
        gtk_stack_set_visible_child(window->screens, GTK_WIDGET(screen));
    }
    g_signal_group_set_target(window->top, screen);
    update_title(window);
    qy_commands_update(qy_window_commands, window);
    if (window->game != NULL)
        qy_game_screen_set_active(window->game, screen == QY_SCREEN(window->game) && !window->away);
    gtk_widget_grab_focus(GTK_WIDGET(screen));
    if (QY_SCREEN_GET_CLASS(screen)->shown != NULL)
        QY_SCREEN_GET_CLASS(screen)->shown(screen);
}

static void drop_screens_above(QyWindow *window, guint kept)
{
    while (window->laid_over->len > kept) {
        GtkWidget *screen = g_ptr_array_steal_index(window->laid_over, window->laid_over->len - 1);
        g_signal_group_set_target(window->top, NULL);
        gtk_window_set_focus(GTK_WINDOW(window), NULL);
        gtk_stack_remove(window->screens, screen);
    }
}

void qy_window_push(QyWindow *window, QyScreen *screen)
{
    gtk_stack_add_child(window->screens, GTK_WIDGET(screen));
    g_ptr_array_add(window->laid_over, screen);
    qy_window_show_top(window);
}

bool qy_window_has_screens_laid_over(QyWindow *window)
{
    return window->laid_over->len > 0;
}

void qy_window_pop(QyWindow *window)
{
    if (window->laid_over->len == 0)
        return;
    drop_screens_above(window, window->laid_over->len - 1);
    qy_window_show_top(window);
}

void qy_window_show_home(QyWindow *window)
{
    drop_screens_above(window, 0);
    window->at_home = true;
    qy_window_show_top(window);
}

void qy_window_show_game(QyWindow *window)
{
    drop_screens_above(window, 0);
    window->at_home = false;
    qy_window_show_top(window);
}

void qy_window_go_back(QyWindow *window)
{
    if (window->laid_over->len > 0)
        qy_window_pop(window);
    else if (window->game != NULL)
        qy_window_show_game(window);
}

void qy_window_restore_position(QyWindow *window, const QyPosition *position)
{
    drop_screens_above(window, 0);
    qy_editor_restore(window, window->editor, position);
}

/* ---- The match or the study ---- */

QyGameScreen *qy_window_get_game_screen(QyWindow *window)
{
    return window->game;
}

QyMatch *qy_window_get_match(QyWindow *window)
{
    return window->game != NULL ? qy_game_screen_match(window->game) : NULL;
}

QyDocument *qy_window_get_document(QyWindow *window)
{
    return window->game != NULL ? qy_game_screen_document(window->game) : NULL;
}

QyGame qy_window_get_game(QyWindow *window)
{
    return window->game != NULL ? qy_record_game(qy_game_screen_record(window->game))
                                : qy_settings_last_game(qy_settings_get_default());
}

/* The next one may be NULL. */
static void close_game(QyWindow *window, QyMatch *next)
{
    qy_window_withdraw_offers(window);
    qy_opener_stop(window->opener);
    qy_lan_leave_unless(window->lan, next);
    if (QY_IS_PLAY_SCREEN(window->game))
        qy_play_screen_set_match(window->play, NULL);
    else if (window->game != NULL)
        qy_study_screen_set_document(window->study, NULL);
    window->game = NULL;
}

void qy_window_set_match(QyWindow *window, QyMatch *match)
{
    if (match != qy_window_get_match(window)) {
        close_game(window, match);
        if (window->play == NULL)
            window->play = add_screen(window, QY_TYPE_PLAY_SCREEN);
        window->game = QY_GAME_SCREEN(window->play);
        qy_play_screen_set_match(window->play, match);
        qy_lan_follow(window->lan, match);
    }
    qy_window_show_game(window);
    qy_match_start(match);
}

void qy_window_set_study(QyWindow *window, QyDocument *document)
{
    close_game(window, NULL);
    if (window->study == NULL)
        window->study = add_screen(window, QY_TYPE_STUDY_SCREEN);
    window->game = QY_GAME_SCREEN(window->study);
    qy_study_screen_set_document(window->study, document);
    qy_window_show_game(window);
}

void qy_window_drop_all(QyWindow *window)
{
    g_signal_group_set_target(window->top, NULL);
    drop_screens_above(window, 0);
    close_game(window, NULL);
}

static void begin_game(QyWindow *window, gpointer setup)
{
    g_autoptr(QyMatch) match = qy_match_new(setup, NULL);
    qy_window_set_match(window, match);
    qy_sound_play(QY_SOUND_START);
}

void qy_window_start_game(QyWindow *window, const QySetup *setup)
{
    qy_window_confirm_leave(window, begin_game, g_memdup2(setup, sizeof *setup), g_free);
}

static bool has_game(QyWindow *window, const char *path, size_t index)
{
    QyDocument *document = qy_window_get_document(window);
    const QyRecordFile *file = document != NULL ? qy_document_file(document) : NULL;
    const char *opened = file != NULL ? qy_record_file_path(file) : NULL;
    const char *played =
        qy_my_games_path_of(qy_my_games_get_default(), qy_window_get_match(window));
    return (played != NULL && qy_is_same_file(played, path)) ||
           (opened != NULL && (index == QY_ANY_GAME || index == qy_document_index(document)) &&
            qy_is_same_file(opened, path));
}

QyWindow *qy_window_showing(GtkApplication *application, const char *path, size_t index)
{
    for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next)
        if (QY_IS_WINDOW(link->data) && has_game(link->data, path, index))
            return link->data;
    return NULL;
}

/* ---- Leaving it ---- */

static void release(QyDeparture departure)
{
    if (departure.proceed != NULL && departure.destroy != NULL)
        departure.destroy(departure.data);
}

void qy_window_abandon_departure(QyWindow *window)
{
    release(window->departure);
    window->departure.proceed = NULL;
}

void qy_window_go_on_leaving(QyWindow *window)
{
    /* Proceeding may destroy the window, or start another departure. */
    const QyDeparture agreed = window->departure;
    window->departure.proceed = NULL;
    if (agreed.proceed != NULL)
        agreed.proceed(window, agreed.data);
    release(agreed);
}

void qy_window_confirm_leave(QyWindow *window, QyProceedFunc proceed, gpointer data,
                             GDestroyNotify destroy)
{
    qy_window_abandon_departure(window);
    window->departure = (QyDeparture){proceed, data, destroy};
    if (window->game != NULL && qy_document_is_modified(qy_window_get_document(window)))
        qy_ask_about_edits(window);
    else
        qy_window_go_on_leaving(window);
}
