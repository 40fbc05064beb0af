#include "learn/progress_screen.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "coach/card.h"
#include "course/path.h"
#include "course/standing.h"
#include "learn/puzzles_screen.h"
#include "widgets/rating_graph.h"

struct _QyProgressScreen {
    QyScreen parent_instance;
    QySegments *games;
    GtkLabel *rating, *lessons, *solved, *verdict;
    GtkWidget *graph, *playing;
    GtkFlowBox *weakest, *themes;
};

G_DEFINE_FINAL_TYPE(QyProgressScreen, qy_progress_screen, QY_TYPE_SCREEN)

static QyGame game_of(const QyProgressScreen *self)
{
    return (QyGame)qy_segments_get_selected(self->games);
}

static void add_theme(GtkFlowBox *list, const QyStanding *standing, QyPuzzleTheme theme)
{
    const QyThemeRecord *record = &standing->themes[theme];
    g_autofree char *name = qy_puzzle_theme_name(theme),
                    *action = g_strdup_printf("progress.train(%d)", (int)theme);
    g_autofree char *share = g_strdup_printf("%d / %d", record->solved, record->tried);
    GtkWidget *box = qy_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *line = qy_append(box, qy_box_new(GTK_ORIENTATION_HORIZONTAL, 8, NULL));
    gtk_widget_set_vexpand(line, TRUE);
    qy_append(line, qy_paragraph_new(name, NULL));
    qy_append(line,
              g_object_new(GTK_TYPE_LABEL, "label", record->tried > 0 ? share : "", "css-classes",
                           (const char *[]){"dim-label", "numeric", NULL}, NULL));
    qy_append(box, g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction",
                                (double)record->solved / MAX(record->tried, 1), "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    GtkWidget *button = qy_button_new(name, NULL, action, "flat learn-step");
    gtk_button_set_child(GTK_BUTTON(button), box);
    qy_set_accessible_name(button, name);
    gtk_flow_box_append(
        list, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
}

static void empty(GtkFlowBox *list)
{
    for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index(list, 0));)
        gtk_flow_box_remove(list, GTK_WIDGET(child));
}

static void show_themes(QyProgressScreen *self, const QyStanding *standing)
{
    const QyThemeSet themes = qy_puzzle_bank(game_of(self))->themes;
    QyPuzzleTheme weakest[QY_WEAK_THEMES];
    const int count = qy_weakest_themes(standing, themes, weakest);
    empty(self->weakest);
    empty(self->themes);
    for (int i = 0; i < count; i++)
        add_theme(self->weakest, standing, weakest[i]);
    for (QyThemeSet rest = themes; rest != 0; rest &= rest - 1)
        add_theme(self->themes, standing, qy_first_theme(rest));
    qy_show_text(self->verdict,
                 count > 0 ? NULL
                           : _("None stands out yet. Themes that you often miss will show here."));
}

static void refresh(QyProgressScreen *self)
{
    QyProgress *progress = qy_progress_get_default();
    const QyGame game = game_of(self);
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, game, QY_UNTIL_NOW);
    g_autofree char *rating = g_strdup_printf("%d", standing.rating);
    g_autofree char *lessons =
        g_strdup_printf(_("%1$d of %2$d lessons done"), qy_path_count_done(progress, game),
                        qy_course(game)->lesson_count);
    g_autofree char *solved = g_strdup_printf("%d", qy_training_count_solved(progress, game));
    gtk_label_set_text(self->rating, rating);
    gtk_label_set_text(self->lessons, lessons);
    gtk_label_set_text(self->solved, solved);
    qy_box_clear(self->graph);
    if (standing.history->len >= 2)
        qy_append(self->graph, qy_rating_line_new(standing.history, _("Your puzzle rating")));
    qy_box_clear(self->playing);
    qy_append(self->playing, qy_rating_graph_new(game));
    show_themes(self, &standing);
}

static void on_game_chosen(QyProgressScreen *self)
{
    if (qy_window_of(self) != NULL)
        refresh(self);
}

static void on_train(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *theme)
{
    const QyTraining training = {game_of(QY_PROGRESS_SCREEN(screen)), QY_TRAIN_THEME,
                                 (QyPuzzleTheme)g_variant_get_int32(theme)};
    qy_window_push(qy_window_of(screen), qy_puzzles_screen_new(training));
}

static void shown(QyScreen *screen)
{
    refresh(QY_PROGRESS_SCREEN(screen));
}

static void qy_progress_screen_class_init(QyProgressScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    QY_SCREEN_CLASS(class)->shown = shown;
    gtk_widget_class_install_action(widget_class, "progress.train", "i", on_train);
    g_type_ensure(QY_TYPE_SEGMENTS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QY_RESOURCES "/learn/progress_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, games);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, rating);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, lessons);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, solved);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, verdict);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, graph);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, playing);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, weakest);
    gtk_widget_class_bind_template_child(widget_class, QyProgressScreen, themes);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
}

static void qy_progress_screen_init(QyProgressScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qy_segments_append_games(self->games);
    g_signal_connect_object(qy_progress_get_default(), "changed::profiles", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
}

QyScreen *qy_progress_screen_new(QyGame game)
{
    QyProgressScreen *self = g_object_new(QY_TYPE_PROGRESS_SCREEN, NULL);
    qy_segments_set_selected(self->games, (int)game);
    return QY_SCREEN(self);
}
