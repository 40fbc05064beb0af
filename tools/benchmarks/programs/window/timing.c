#include "timing.h"

#include "app/style.h"
#include "base/i18n.h"

static Times left_poll, longest_stall;
static double asleep_ms;

Times now(clockid_t cpu_clock)
{
    struct timespec time = {0};
    clock_gettime(cpu_clock, &time);
    return (Times){(double)g_get_monotonic_time() / 1e3,
                   (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6};
}

void keep_longest(Times *longest, Times from, Times to)
{
    longest->wall_ms = MAX(longest->wall_ms, to.wall_ms - from.wall_ms);
    longest->cpu_ms = MAX(longest->cpu_ms, to.cpu_ms - from.cpu_ms);
}

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout)
{
    const Times entered = now(CLOCK_THREAD_CPUTIME_ID);
    keep_longest(&longest_stall, left_poll, entered);
    const gint result = g_poll(descriptors, count, timeout);
    left_poll = now(CLOCK_THREAD_CPUTIME_ID);
    asleep_ms += left_poll.wall_ms - entered.wall_ms;
    return result;
}

static void set_flag(gpointer flag)
{
    *(bool *)flag = true;
}

void run_for(guint milliseconds)
{
    bool done = false;
    g_timeout_add_once(milliseconds, set_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

Times take_longest_stall(void)
{
    const Times longest = longest_stall;
    longest_stall = (Times){0};
    left_poll = now(CLOCK_THREAD_CPUTIME_ID);
    return longest;
}

QyWindow *open_timed_window(const char *language)
{
    qy_i18n_init(language);
    AdwApplication *application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    qy_style_load();
    QyWindow *window = qy_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    g_main_context_set_poll_func(NULL, timed_poll);
    return window;
}

static void note_frame(bool *painted)
{
    *painted = true;
}

Times time_action(QyWindow *window, const char *action)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    bool painted = false;
    const gulong handler =
        g_signal_connect_data(clock, "after-paint", G_CALLBACK(note_frame), &painted, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    const Times start = now(CLOCK_THREAD_CPUTIME_ID);
    asleep_ms = 0;
    gtk_widget_activate_action(GTK_WIDGET(qy_window_get_screen(window)), action, NULL);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
    Times taken = {0};
    keep_longest(&taken, start, now(CLOCK_THREAD_CPUTIME_ID));
    taken.wall_ms -= asleep_ms;
    return taken;
}
