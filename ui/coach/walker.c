/* Plays a line through on the board, without touching the record unless asked. */
#include <glib/gi18n.h>

#include "coach/panel.h"

enum { STEP_MS = 1100 };

static void show_step(QyPanel *panel)
{
    QyWalker *walker = &panel->walker;
    const QyLine *line = &walker->claim.proof.line;
    g_autoptr(QyPosition) position = qy_position_along(walker->start, line, walker->plies);
    g_autofree char *text = g_strdup_printf("%d / %d", walker->plies, line->length);
    gtk_label_set_text(GTK_LABEL(walker->label), text);
    qy_enable_action(panel->window, "line-back", walker->plies > 0);
    qy_enable_action(panel->window, "line-forward", walker->plies < line->length);
    qy_enable_action(panel->window, "line-keep", walker->from != QY_NO_NODE);
    qy_window_preview(panel->window, position);
    qy_panel_mark(panel);
}

static gboolean on_timer(gpointer data)
{
    QyPanel *panel = data;
    QyWalker *walker = &panel->walker;
    walker->plies++;
    show_step(panel);
    if (walker->plies < walker->claim.proof.line.length)
        return G_SOURCE_CONTINUE;
    walker->timer = 0;
    return G_SOURCE_REMOVE;
}

static void step(QyPanel *panel, int plies)
{
    QyWalker *walker = &panel->walker;
    if (!walker->start)
        return;
    g_clear_handle_id(&walker->timer, g_source_remove);
    walker->plies = CLAMP(walker->plies + plies, 0, walker->claim.proof.line.length);
    show_step(panel);
}

void qy_walker_start(QyPanel *panel, const QyPosition *start, const QyClaim *claim, QyNode from)
{
    QyWalker *walker = &panel->walker;
    qy_walker_stop(panel);
    g_autoptr(QyPosition) end = qy_position_along(start, &claim->proof.line, QY_MAX_LINE);
    if (!end || claim->proof.line.length == 0)
        return;
    walker->start = qy_position_copy(start);
    walker->claim = *claim;
    walker->from = from;
    walker->plies = 0;
    walker->timer = g_timeout_add(STEP_MS, on_timer, panel);
    gtk_widget_set_visible(panel->adviser.card.buttons, FALSE);
    gtk_widget_set_visible(walker->widget, TRUE);
    show_step(panel);
    qy_panel_present(panel);
}

bool qy_walker_stop(QyPanel *panel)
{
    QyWalker *walker = &panel->walker;
    if (!walker->start)
        return false;
    g_clear_pointer(&walker->start, qy_position_free);
    g_clear_handle_id(&walker->timer, g_source_remove);
    if (qy_window_get_match(panel->window)) {
        gtk_widget_set_visible(walker->widget, FALSE);
        gtk_widget_set_visible(panel->adviser.card.buttons, TRUE);
        qy_window_preview(panel->window, NULL);
    }
    return true;
}

static void on_back(QyPanel *panel)
{
    step(panel, -1);
}

static void on_forward(QyPanel *panel)
{
    step(panel, 1);
}

static void on_close(QyPanel *panel)
{
    if (!qy_walker_stop(panel))
        return;
    qy_adviser_update(panel);
    qy_panel_mark(panel);
}

static void on_keep(QyPanel *panel)
{
    const QyLine line = panel->walker.claim.proof.line;
    if (!qy_walker_stop(panel))
        return;
    const bool added =
        qy_match_add_line(panel->match, panel->walker.from, line.moves, line.length) != QY_NO_NODE;
    qy_window_toast(panel->window, added ? _("The line was added to the record")
                                         : _("The line can be added once a move has been played"));
    qy_adviser_update(panel);
    qy_panel_mark(panel);
}

GtkWidget *qy_walker_new(QyPanel *panel)
{
    QyWalker *walker = &panel->walker;
    qy_add_action(panel->window, "line-back", G_CALLBACK(on_back), panel);
    qy_add_action(panel->window, "line-forward", G_CALLBACK(on_forward), panel);
    qy_add_action(panel->window, "line-keep", G_CALLBACK(on_keep), panel);
    qy_add_action(panel->window, "line-close", G_CALLBACK(on_close), panel);
    walker->widget = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
    walker->label = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(walker->label, "numeric");
    GtkWidget *const parts[] = {
        qy_icon_button_new("go-previous-symbolic", _("One move back"), "win.line-back"),
        walker->label, qy_icon_button_new("go-next-symbolic", _("One move on"), "win.line-forward"),
        qy_icon_button_new("list-add-symbolic", _("Add this line to the record"), "win.line-keep"),
        qy_icon_button_new("window-close-symbolic", _("Back to the game"), "win.line-close")};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(walker->widget), parts[i]);
    return walker->widget;
}
