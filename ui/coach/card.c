#include "coach/card.h"

void qy_card_init(QyCard *card)
{
    card->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    card->heading = qy_paragraph_new("", "heading");
    card->text = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "wrap",
                              TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0,
                              "max-width-chars", 1, "vexpand", TRUE, NULL);
    card->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class(card->widget, "coach-card");
    gtk_widget_set_vexpand(card->widget, FALSE);
    gtk_box_append(GTK_BOX(card->widget), card->heading);
    gtk_box_append(GTK_BOX(card->widget), card->text);
    gtk_box_append(GTK_BOX(card->widget), card->buttons);
}

/* Buttons are kept and relabelled, so that one being pressed keeps the keyboard. */
void qy_card_say(QyCard *card, QyTone tone, const char *heading, const char *text)
{
    qy_set_tone(card->widget, tone);
    gtk_label_set_text(GTK_LABEL(card->heading), heading);
    gtk_label_set_text(GTK_LABEL(card->text), text);
    for (GtkWidget *button = gtk_widget_get_first_child(card->buttons); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, FALSE);
}

GtkWidget *qy_card_add_button(QyCard *card, const char *label, const char *action)
{
    GtkWidget *button = gtk_widget_get_first_child(card->buttons);
    while (button && gtk_widget_get_visible(button))
        button = gtk_widget_get_next_sibling(button);
    if (!button) {
        button = gtk_button_new();
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_box_append(GTK_BOX(card->buttons), button);
    }
    gtk_button_set_label(GTK_BUTTON(button), label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_remove_css_class(button, "suggested-action");
    gtk_widget_set_visible(button, TRUE);
    return button;
}

QyTone qy_verdict_tone(QyVerdict verdict)
{
    static const QyTone tones[QY_VERDICTS] = {QY_TONE_GOOD, QY_TONE_GOOD, QY_TONE_DOUBT,
                                              QY_TONE_WARNING, QY_TONE_BAD};
    return tones[verdict];
}

void qy_set_tone(GtkWidget *widget, QyTone tone)
{
    static const char *const styles[] = {"coach-plain", "coach-good", "coach-doubt",
                                         "coach-warning", "coach-bad"};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        qy_set_css_class(widget, styles[i], i == tone);
}

GtkWidget *qy_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "xalign", 0.0, "max-width-chars", 1, "hexpand", TRUE, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *qy_line_new(const char *text, const char *style)
{
    GtkWidget *label = GTK_WIDGET(qy_label_new(text, style));
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "hexpand", TRUE, NULL);
    return label;
}

GtkWidget *qy_action_button_new(const char *label, const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "focus-on-click",
                        FALSE, NULL);
}

GtkWidget *qy_icon_button_new(const char *icon, const char *name, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "action-name",
                     action, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    qy_set_accessible_name(button, name);
    return button;
}

GtkWidget *qy_switch_line_new(const char *label, GtkWidget **toggle)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    *toggle =
        g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    qy_set_accessible_name(*toggle, label);
    gtk_box_append(GTK_BOX(row), qy_line_new(label, NULL));
    gtk_box_append(GTK_BOX(row), *toggle);
    return row;
}

void qy_box_clear(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

void qy_enable_action(gpointer map, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void qy_add_action(gpointer map, const char *name, GCallback activate, gpointer data)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_swapped(action, "activate", activate, data);
    g_action_map_add_action(map, G_ACTION(action));
}
