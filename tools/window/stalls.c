/* Lets two computers play in the real window, cutting each search short with "Move Now". Prints,
 * for each game, the longest time that the main loop was away, and the longest that a search took
 * to stop, in milliseconds. */
#include <stdio.h>

#include "app/style.h"
#include "app/window-private.h"
#include "base/i18n.h"
#include "base/words.h"

enum { MOVES = 24, THINK_MS = 400, STOPS = 20, SEARCH_US = 100000 };

static gint64 left_poll, longest_stall;

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout)
{
    if (left_poll != 0)
        longest_stall = MAX(longest_stall, g_get_monotonic_time() - left_poll);
    const gint result = g_poll(descriptors, count, timeout);
    left_poll = g_get_monotonic_time();
    return result;
}

static void set_flag(gpointer flag)
{
    *(bool *)flag = true;
}

static void run_for(guint milliseconds)
{
    bool done = false;
    g_timeout_add_once(milliseconds, set_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

static double measure_stalls(QyWindow *window, QyGame game)
{
    QySetup setup = qy_setup_default(game);
    setup.players[1].level = QY_MAX_LEVEL;
    setup.players[0] = setup.players[1];
    setup.clock = (QyTimeControl){QY_CLOCK_PER_GAME, 600000, 0};
    qy_window_start_game(window, &setup);
    qy_match_set_paused(window->match, true);
    run_for(1000);
    longest_stall = 0;
    qy_match_set_paused(window->match, false);
    for (int i = 0; i < MOVES && !qy_match_is_over(window->match); i++) {
        run_for(THINK_MS);
        qy_match_move_now(window->match);
    }
    qy_match_set_paused(window->match, true);
    return (double)longest_stall / 1000;
}

static void ignore_report(const QyReport *report G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
}

static double measure_stops(const QyPosition *end)
{
    g_autoptr(QySearcher) searcher = qy_searcher_new();
    g_autoptr(QyPosition) position = qy_position_copy(end);
    gint64 longest = 0;
    for (int i = 0; i < STOPS && qy_position_undo(position); i++) {
        const QyTicket ticket = qy_searcher_submit(
            searcher, position, &(QyLimits){.infinite = true}, NULL, ignore_report, NULL);
        g_usleep(SEARCH_US);
        const gint64 start = g_get_monotonic_time();
        qy_searcher_stop(searcher, ticket);
        qy_searcher_wait(searcher);
        longest = MAX(longest, g_get_monotonic_time() - start);
    }
    return (double)longest / 1000;
}

int main(void)
{
    qy_i18n_init("en");
    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    qy_style_load();
    QyWindow *window = qy_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    g_main_context_set_poll_func(NULL, timed_poll);
    for (int game = QY_XIANGQI; game <= QY_GOMOKU; game++) {
        const double stall = measure_stalls(window, (QyGame)game);
        printf("%s %.1f %.1f\n", qy_game_name((QyGame)game), stall,
               measure_stops(qy_match_position(window->match)));
    }
    qy_window_shut(window);
    return 0;
}
