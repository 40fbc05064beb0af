/* Random keys and clicks over every screen, with animations on. QY_STORM_SEED and QY_STORM_STEPS
 * choose other and longer storms. The lobby broadcasts, so the network is the suite's own. */
#include <stdlib.h>

#include "study/study.h"
#include "support/namespace.h"
#include "ui/app/harness.h"

#include <gdk/x11/gdkx.h>

enum { BURST = 10, BURSTS_PER_SCREEN = 6 };

static const char OPENING[] = "an opening rule";

static const char *const SCREENS[] = {
    "games.pgn",         "win.play(0)",      "win.puzzles",  "tree.sgf",      "win.set-up(0)",
    "win.edit-position", "win.play(1)",      "win.my-games", "win.library",   "win.learn",
    "win.next-lesson",   "win.daily-puzzle", "game.pgn",     "win.set-up(1)", "win.lan",
    "win.rules",         "win.preferences",  "win.new-game", "win.arena",     OPENING};

static const char *const KEYS[] = {
    "Left",         "Right",        "Up",           "Down",        "Return",     "Return",
    "space",        "Escape",       "Tab",          "shift+Tab",   "Home",       "End",
    "Prior",        "Next",         "Delete",       "BackSpace",   "1",          "braceright",
    "F1",           "F2",           "F4",           "F6",          "F7",         "F10",
    "ctrl+z",       "ctrl+shift+z", "ctrl+s",       "ctrl+c",      "ctrl+v",     "ctrl+shift+c",
    "ctrl+h",       "ctrl+t",       "ctrl+m",       "ctrl+p",      "ctrl+f",     "ctrl+r",
    "ctrl+i",       "ctrl+e",       "ctrl+l",       "ctrl+Up",     "ctrl+Next",  "ctrl+Prior",
    "ctrl+shift+p", "ctrl+shift+r", "ctrl+shift+l", "ctrl+Delete", "ctrl+equal", "ctrl+question",
    "F3",           "F8",           "F9",           "m",           "minus",      "exclam",
    "shift+Up",     "ctrl+j",       "ctrl+b",       "ctrl+shift+v"};

static int from_environment(const char *name, int usual)
{
    return g_getenv(name) != NULL ? atoi(g_getenv(name)) : usual;
}

static void write_records(void)
{
    static const char *const files[][2] = {
        {"game.pgn", "1. h2e2 {central} (1. g0e2 b9c7) h9g7 2. h0g2 i9h9 *"},
        {"games.pgn", "[Red \"A\"]\nh2e2 h9g7 *\n[Red \"B\"]\ng0e2 a0a5 *\n[Red \"C\"]\nc3c4 1-0"},
        {"tree.sgf", "(;GM[4]SZ[15];B[hh]C[centre](;W[ii];B[jj])(;W[ig]))"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        ck_assert(g_file_set_contents(scratch_path(files[i][0]), files[i][1], -1, NULL));
}

/* File choosers and the links of About lead out of the test's folder. */
static bool leads_outside(gpointer window)
{
    return GTK_IS_FILE_CHOOSER(window) || ADW_IS_ABOUT_WINDOW(window) ||
           GTK_IS_ABOUT_DIALOG(window);
}

static void close_dialogs(bool all)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (window == NULL || QY_IS_WINDOW(window) || !gtk_widget_get_visible(window))
            continue;
        if (GTK_IS_FILE_CHOOSER(window))
            gtk_dialog_response(GTK_DIALOG(window), GTK_RESPONSE_CANCEL);
        else if (all || leads_outside(window))
            gtk_window_close(GTK_WINDOW(window));
    }
}

static void start_opening(QyWindow *window, GRand *dice)
{
    QySetup setup = qy_setup_default(QY_GOMOKU);
    setup.rule = QY_RENJU;
    setup.opening_rule = g_rand_int_range(dice, 1, qy_opening_rule_count());
    setup.players[g_rand_int_range(dice, 0, QY_SEATS)].kind = QY_PLAYER_HUMAN;
    qy_window_start_game(window, &setup);
}

static void go_to(QyWindow *window, const char *screen, GRand *dice)
{
    close_dialogs(true);
    if (g_str_equal(screen, OPENING))
        start_opening(window, dice);
    else if (g_str_has_prefix(screen, "win."))
        activate(window, screen);
    else
        qy_study_open_path(window, scratch_path(screen));
}

static GtkWidget *top_window(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    const GList *link = windows;
    while (link != NULL && !gtk_widget_get_mapped(link->data))
        link = link->next;
    return link != NULL ? link->data : NULL;
}

static bool is_target(GtkWidget *widget)
{
    return gtk_widget_get_width(widget) > 0 && gtk_widget_get_height(widget) > 0 &&
           (gtk_widget_get_focusable(widget) || GTK_IS_BUTTON(widget) || GTK_IS_LABEL(widget));
}

static gulong id_of(gpointer native)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(native));
}

static void aim(GString *script, GtkWidget *widget, GRand *dice)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double x = 0, y = 0, left = 0, top = 0;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native),
                                     g_rand_double(dice) * gtk_widget_get_width(widget),
                                     g_rand_double(dice) * gtk_widget_get_height(widget), &x, &y);
    gtk_native_get_surface_transform(native, &left, &top);
    g_string_append_printf(script, " mousemove --window %lu %d %d", id_of(native),
                           MAX((int)(x + left), 0), MAX((int)(y + top), 0));
}

/* People repeat themselves, so a key or a click often comes again at once. */
static char *next_burst(GtkWidget *window, GRand *dice)
{
    g_autoptr(GPtrArray) targets = shown_widgets(window);
    for (guint i = targets->len; i-- > 0;)
        if (!is_target(targets->pdata[i]))
            g_ptr_array_remove_index(targets, i);
    GtkWidget *board = find_type(window, QY_TYPE_BOARD, 0);
    GString *script = g_string_new(NULL);
    g_string_printf(script, "xdotool windowfocus %lu", id_of(window));
    for (int left = BURST; left > 0;) {
        const int kind = targets->len > 0 ? g_rand_int_range(dice, 0, 4) : 0;
        const char *key = KEYS[g_rand_int_range(dice, 0, G_N_ELEMENTS(KEYS))];
        const int button = g_rand_int_range(dice, 0, 8) == 0 ? 3 : 1;
        if (kind == 2 && board != NULL)
            aim(script, board, dice);
        else if (kind >= 2)
            aim(script, targets->pdata[g_rand_int_range(dice, 0, (int)targets->len)], dice);
        for (int times = g_rand_int_range(dice, 0, 10) == 0 ? 5 : 1; times > 0 && left > 0;
             times--, left--)
            kind < 2 ? g_string_append_printf(script, " key --delay 0 %s sleep 0.005", key)
                     : g_string_append_printf(script, " mousedown %d mouseup %d sleep 0.005",
                                              button, button);
    }
    return g_string_free(script, FALSE);
}

/* A window may be gone before its turn comes, which xdotool calls an error. */
static void run_while_alive(const char *script)
{
    g_auto(GStrv) words = g_strsplit(script, " ", -1);
    g_autoptr(GSubprocess) tool =
        g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
    ck_assert_ptr_nonnull(tool);
    for (const gint64 since = g_get_monotonic_time(); g_subprocess_get_identifier(tool) != NULL;) {
        wait_a_little(since, "a burst");
        close_dialogs(false);
    }
    gdk_display_sync(gdk_display_get_default());
    for (int i = 0; i < 2 * BURST && g_main_context_iteration(NULL, FALSE); i++)
        close_dialogs(false);
}

static gboolean count_press(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer presses)
{
    static gconstpointer last;
    GdkEvent *event = g_value_peek_pointer(&values[1]);
    const GdkEventType type = gdk_event_get_event_type(event);
    if (event != last &&
        (type == GDK_BUTTON_PRESS || (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier(event))))
        ++*(int *)presses;
    last = event;
    return TRUE;
}

START_TEST(no_key_or_click_crashes_any_screen)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)from_environment("QY_STORM_SEED", 1));
    const int screens = G_N_ELEMENTS(SCREENS);
    const int steps = from_environment("QY_STORM_STEPS", BURST * BURSTS_PER_SCREEN * screens);
    qy_settings_set_int(qy_settings_get_default(), "window.width", 900);
    qy_settings_set_int(qy_settings_get_default(), "window.height", 620);
    QyWindow *window = NULL;
    g_set_weak_pointer(&window, open_window("en"));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    write_records();
    static int presses;
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, count_press, &presses,
                               NULL);
    for (int burst = 0; presses < steps || burst < BURSTS_PER_SCREEN * screens; burst++) {
        ck_assert_msg(burst < steps, "only %d presses arrived", presses);
        if (window == NULL || !gtk_widget_get_visible(GTK_WIDGET(window)))
            g_set_weak_pointer(&window, open_window("en"));
        if (burst % BURSTS_PER_SCREEN == 0)
            go_to(window, SCREENS[burst / BURSTS_PER_SCREEN % screens], dice);
        g_autoptr(QyWindow) held = g_object_ref(window);
        settle(held);
        g_clear_object(&held);
        close_dialogs(false);
        g_autofree char *script = top_window() != NULL ? next_burst(top_window(), dice) : NULL;
        if (script != NULL)
            run_while_alive(script);
    }
    g_clear_weak_pointer(&window);
    printf("%d presses\n", presses);
}
END_TEST

void add_tests(TCase *tests)
{
    require_namespaces();
    use_display(tests, 1366, 768);
    if (!enter_own_network())
        skip_suite("no network namespace");
    tcase_set_timeout(tests, 0);
    tcase_add_test(tests, no_key_or_click_crashes_any_screen);
}
