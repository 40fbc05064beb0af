#include "coach/panel.h"

#include <glib/gi18n.h>

#include "coach/sentence.h"

#define TAB "coach"

void qy_panel_present(QyPanel *panel)
{
    qy_window_show_tab(panel->window, TAB);
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(panel->scroller)), 0);
}

void qy_panel_mark(QyPanel *panel)
{
    const QyWalker *walker = &panel->walker;
    QyMarks marks = {0};
    if (walker->start)
        qy_marks_add_claim(&marks, qy_position_game(walker->start), &walker->claim, walker->plies);
    else if (panel->adviser.marks.count > 0)
        marks = panel->adviser.marks;
    else
        qy_analysis_add_marks(&panel->analysis, &marks);
    qy_marks_show(&marks, qy_window_get_board(panel->window));
}

char *qy_move_caption(QyPanel *panel, QyNode node, QyVerdict verdict)
{
    const QyRecord *record = qy_match_record(panel->match);
    g_autoptr(QyPosition) position = qy_record_position(record, qy_record_parent(record, node));
    const int ply = qy_record_ply(record, node);
    const int skipped = qy_record_side_to_move(record, QY_ROOT) == QY_SECOND;
    char move[QY_NOTATION_SIZE];
    qy_notation_write(position, qy_record_move(record, node), qy_window_get_notation(panel->window),
                      move);
    return g_strdup_printf("%d. %s%s",
                           qy_record_game(record) == QY_GOMOKU ? ply : (ply + skipped + 1) / 2,
                           move, qy_verdict_sign(verdict));
}

static void update(QyPanel *panel)
{
    if (!panel->match)
        return;
    qy_walker_stop(panel);
    const bool allowed = qy_match_help_allowed(panel->match);
    const QyNode viewed = qy_match_view_node(panel->match);

    /* A warning outlasts the computer's reply; other advice is for one position. */
    if (!allowed || (viewed != panel->viewed && panel->adviser.topic != QY_TOPIC_BLUNDER))
        qy_adviser_dismiss(panel);
    panel->allowed = allowed;
    panel->viewed = viewed;
    qy_reviewer_update(panel);
    qy_adviser_update(panel);
    qy_analysis_update(panel);
    qy_panel_mark(panel);
}

static void reset(QyPanel *panel)
{
    qy_walker_stop(panel);
    qy_adviser_reset(panel);
    qy_analysis_reset(panel);
    qy_reviewer_reset(panel);
    panel->viewed = QY_NO_NODE;
}

static void start_over(QyPanel *panel)
{
    reset(panel);
    update(panel);
}

static void on_finished(QyPanel *panel)
{
    if (panel->adviser.topic != QY_TOPIC_BLUNDER)
        qy_adviser_dismiss(panel);
}

static void let_go(QyPanel *panel)
{
    reset(panel);
    if (panel->match)
        g_signal_handlers_disconnect_by_data(panel->match, panel);
    g_clear_object(&panel->match);
}

static void on_match_changed(QyPanel *panel)
{
    let_go(panel);
    g_set_object(&panel->match, qy_window_get_match(panel->window));
    if (!panel->match)
        return;
    g_signal_connect_data(panel->match, "changed", G_CALLBACK(update), panel, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(panel->match, "restarted", G_CALLBACK(start_over), panel);
    g_signal_connect_swapped(panel->match, "finished", G_CALLBACK(on_finished), panel);
    g_signal_connect_swapped(panel->match, "moved", G_CALLBACK(qy_adviser_watch), panel);
    update(panel);
}

static gboolean on_hint(QyPanel *panel)
{
    return panel->match && qy_adviser_hint(panel);
}

static gboolean on_escape(QyPanel *panel)
{
    if (!panel->match || (!qy_walker_stop(panel) && !qy_adviser_dismiss(panel)))
        return FALSE;
    update(panel);
    return TRUE;
}

static void on_away(QyPanel *panel, gboolean away)
{
    panel->away = away;
    update(panel);
}

static void on_notation(QyPanel *panel)
{
    panel->reviewer.end = QY_NO_NODE;
    update(panel);
}

static GtkWidget *content_new(QyPanel *panel)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12), *warning;
    gtk_widget_add_css_class(box, "coach-panel");
    gtk_widget_set_valign(box, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(box), qy_adviser_new(panel));
    gtk_box_append(GTK_BOX(panel->adviser.card.widget), qy_walker_new(panel));
    gtk_box_append(GTK_BOX(box), qy_analysis_new(panel));
    gtk_box_append(GTK_BOX(box), qy_reviewer_new(panel));
    gtk_box_append(GTK_BOX(box), qy_switch_line_new(_("Warn Me After a Blunder"), &warning));
    qy_settings_bind(qy_settings_get_default(), QY_KEY_WARN_OF_BLUNDERS, warning, "active");
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "hexpand", FALSE, NULL);
}

static void add_entries(QyWindow *window)
{
    GMenu *menu = qy_window_get_menu(window, QY_MENU_TOOLS);
    const char *const entries[][3] = {{_("What Is the Threat?"), "win.threat", "<Control>t"},
                                      {_("Live Analysis"), "win.analyse", "F4"},
                                      {_("Review the Game"), "win.review", "<Control><Shift>r"}};
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_menu_append(menu, entries[i][0], entries[i][1]);
        qy_window_add_shortcut(window, entries[i][2], entries[i][1], entries[i][0]);
    }
    qy_window_add_widget(window, QY_SLOT_GAME_OVER,
                         qy_action_button_new(_("Review"), "win.review"));
}

void qy_panel_attach(QyWindow *window)
{
    QyPanel *panel = g_new0(QyPanel, 1);
    panel->window = window;
    g_object_set_data_full(G_OBJECT(window), QY_PANEL_DATA, panel, g_free);
    panel->scroller = content_new(panel);
    qy_window_add_tab(window, TAB, _("Coach"), panel->scroller);
    add_entries(window);
    g_signal_connect_swapped(window, "match-changed", G_CALLBACK(on_match_changed), panel);
    g_signal_connect_swapped(window, "hint", G_CALLBACK(on_hint), panel);
    g_signal_connect_swapped(window, "escape", G_CALLBACK(on_escape), panel);
    g_signal_connect_swapped(window, "away", G_CALLBACK(on_away), panel);
    g_signal_connect_swapped(window, "notify::page", G_CALLBACK(update), panel);
    g_signal_connect_swapped(window, "notify::notation", G_CALLBACK(on_notation), panel);
    g_signal_connect_swapped(qy_window_get_board(window), "notify::flipped", G_CALLBACK(update),
                             panel);
}

bool qy_panel_is_open(const QyPanel *panel)
{
    g_autofree char *page = NULL;
    g_object_get(panel->window, "page", &page, NULL);
    return panel->match && panel->allowed && g_strcmp0(page, "game") == 0;
}
