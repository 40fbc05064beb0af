/* Under the graph: each side's accuracy and faults, the turning points, and what to work on. */
#include <glib/gi18n.h>

#include "coach/card.h"
#include "coach/review_view.h"
#include "coach/sentence.h"
#include "coach/topics.h"
#include "course/lesson.h"
#include "games/words.h"

enum { TOPIC_CHARACTERS = 40 };

static GtkWidget *label_new(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes", (const char *[]){style, NULL},
                        NULL);
}

static GtkWidget *count_new(const QyReviewSummary *summary, QyGame game, QySide side,
                            QyVerdict verdict)
{
    const int count = summary->verdicts[side][verdict];
    g_autofree char *text = g_strdup_printf("%d", count);
    g_autofree char *name =
        g_strdup_printf("%s, %s: %d", qy_side_name(game, side), qy_verdict_name(verdict), count);
    GtkWidget *chip = label_new(text, "coach-chip");
    gtk_label_set_width_chars(GTK_LABEL(chip), 2);
    gtk_widget_set_halign(chip, GTK_ALIGN_CENTER);
    qy_set_tone(chip, count > 0 ? qy_verdict_tone(verdict) : QY_TONE_PLAIN);
    qy_set_accessible_name(chip, name);
    return chip;
}

static GtkWidget *accuracy_new(const QyReviewSummary *summary, QyGame game, QySide side)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree char *name = g_strdup_printf(_("%s's accuracy"), qy_side_name(game, side));
    g_autofree char *accuracy = g_strdup_printf("%.0f%%", summary->accuracy[side]);
    gtk_box_append(GTK_BOX(box), label_new(name, "caption"));
    gtk_box_append(GTK_BOX(box), label_new(summary->moves[side] > 0 ? accuracy : "–", "title-2"));
    return box;
}

/* In eighths: a half for each side, with the verdicts' names across the middle. */
static GtkWidget *tally_new(const QyReviewSummary *summary, QyGame game)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                 "hexpand", TRUE, NULL);
    gtk_grid_attach(grid, accuracy_new(summary, game, QY_FIRST), 0, 0, 4, 1);
    gtk_grid_attach(grid, accuracy_new(summary, game, QY_SECOND), 4, 0, 4, 1);
    for (QyVerdict verdict = QY_VERDICT_INACCURACY; verdict < QY_VERDICTS; verdict++) {
        const int row = 1 + (int)verdict - QY_VERDICT_INACCURACY;
        g_autofree char *name =
            g_strdup_printf("%s %s", qy_verdict_name(verdict), qy_verdict_sign(verdict));
        gtk_grid_attach(grid, count_new(summary, game, QY_FIRST, verdict), 1, row, 2, 1);
        gtk_grid_attach(grid, label_new(name, "caption"), 2, row, 4, 1);
        gtk_grid_attach(grid, count_new(summary, game, QY_SECOND, verdict), 5, row, 2, 1);
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *row_new(GtkWidget *content, const char *name, QyNode node)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                                  "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(row, "coach-row");
    qy_set_accessible_name(row, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", node);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "review.go-to");
    return row;
}

static GtkWidget *turning_point_new(QyGameScreen *screen, const QyRating *rating)
{
    const QyGame game = qy_record_game(qy_game_screen_record(screen));
    g_autofree char *caption = qy_move_caption(screen, rating->node, rating->verdict);
    g_autofree char *swing =
        g_strdup_printf("%s %.0f%% → %.0f%%", qy_side_name(game, rating->mover),
                        100 * rating->best_chance, 100 * rating->chance);
    g_autofree char *name =
        g_strdup_printf("%s, %s, %s", qy_verdict_name(rating->verdict), caption, swing);
    GtkWidget *move = label_new(caption, "coach-chip");
    qy_set_tone(move, qy_verdict_tone(rating->verdict));
    GtkWidget *box = g_object_new(GTK_TYPE_CENTER_BOX, NULL);
    gtk_center_box_set_start_widget(GTK_CENTER_BOX(box), move);
    gtk_center_box_set_end_widget(GTK_CENTER_BOX(box), label_new(swing, "caption"));

    return row_new(box, name, rating->node);
}

bool qy_is_users_side(QyGameScreen *screen, QySide side)
{
    QyMatch *match = qy_game_screen_match(screen);
    return match == NULL ||
           qy_match_setup(match)->players[qy_match_seat_of(match, side)].kind == QY_PLAYER_HUMAN;
}

static void add_lesson(GtkWidget *box, const QyCourse *course, const char *id)
{
    const int lesson = qy_course_find(course, id);
    if (lesson < 0)
        return;
    g_autofree char *label = g_strdup_printf(_("Lesson: %s"), _(course->lessons[lesson].title));
    g_autofree char *action = g_strdup_printf("review.learn(%d)", lesson);
    gtk_widget_set_halign(
        qy_append(box, qy_button_new(label, NULL, action, "flat coach-row accent")),
        GTK_ALIGN_START);
}

static void add_topics(GtkWidget *box, const QyRecord *record, QyNode end, QySide side)
{
    QyTopic topics[QY_MAX_TOPICS];
    const int count = qy_review_topics(record, end, side, topics);
    if (count == 0)
        return;
    g_autofree char *heading =
        g_strdup_printf(_("For %s to work on"), qy_side_name(qy_record_game(record), side));
    gtk_widget_set_margin_top(qy_append(box, qy_line_new(heading, "heading")), 6);
    for (int i = 0; i < count; i++) {
        GtkWidget *line = qy_line_new(topics[i].sentence, "body");
        g_object_set(line, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                     TOPIC_CHARACTERS, NULL);
        qy_append(box, row_new(line, topics[i].sentence, topics[i].example));
        add_lesson(box, qy_course(qy_record_game(record)), topics[i].lesson);
    }
}

void qy_show_review_summary(GtkWidget *box, QyGameScreen *screen, const QyReviewSummary *summary)
{
    qy_box_clear(box);
    if (summary->ratings->len == 0)
        return;
    GtkWidget *tally =
        qy_append(box, tally_new(summary, qy_record_game(qy_game_screen_record(screen))));
    gtk_widget_set_margin_bottom(tally, 6);
    qy_append(box, summary->turning_count > 0
                       ? qy_line_new(_("Turning points"), "heading")
                       : qy_line_new(_("I found no serious mistake."), "dim-label"));
    for (int i = 0; i < summary->turning_count; i++)
        qy_append(box, turning_point_new(screen, &g_array_index(summary->ratings, QyRating,
                                                                summary->turning_points[i])));
}

void qy_show_review_topics(GtkWidget *box, QyGameScreen *screen, QyNode end)
{
    qy_box_clear(box);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        if (qy_is_users_side(screen, side))
            add_topics(box, qy_game_screen_record(screen), end, side);
}
