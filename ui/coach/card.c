#include "coach/card.h"

#include "widgets/widgets.h"

#include "app/screen.h"

struct _QyCoachCard {
    GtkBox parent_instance;
    GtkLabel *heading, *text;
    GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE(QyCoachCard, qy_coach_card, GTK_TYPE_BOX)

static void qy_coach_card_class_init(QyCoachCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, QY_RESOURCES "/coach/card.ui");
    gtk_widget_class_bind_template_child(widget_class, QyCoachCard, heading);
    gtk_widget_class_bind_template_child(widget_class, QyCoachCard, text);
    gtk_widget_class_bind_template_child(widget_class, QyCoachCard, buttons);
}

static void qy_coach_card_init(QyCoachCard *card)
{
    gtk_widget_init_template(GTK_WIDGET(card));
}

/* Buttons are kept and relabelled, so that one being pressed keeps the keyboard. */
void qy_card_say(QyCoachCard *card, QyTone tone, const char *heading, const char *text)
{
    qy_set_tone(GTK_WIDGET(card), tone);
    qy_show_text(card->heading, heading);
    qy_show_text(card->text, text);
    for (GtkWidget *button = gtk_widget_get_first_child(card->buttons); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, FALSE);
}

GtkWidget *qy_card_add_button(QyCoachCard *card, const char *label, const char *action)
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

void qy_card_show_buttons(QyCoachCard *card, bool shown)
{
    gtk_widget_set_visible(card->buttons, shown);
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
    /* GTK also lays a label out at its least width, and a line for each letter is slow. */
    enum { LEAST_CHARACTERS = 10 };
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "xalign", 0.0, "width-chars", LEAST_CHARACTERS, "max-width-chars",
                     LEAST_CHARACTERS, "hexpand", TRUE, NULL);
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

void qy_box_clear(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}
