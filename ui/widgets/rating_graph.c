#include "widgets/rating_graph.h"

#include <glib/gi18n.h>

#include "storage/rating.h"
#include "widgets/widgets.h"

enum { GAMES_SHOWN = 40, LEAST_SPAN = 100, INSET = 4, HEIGHT = 44 };

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                 gpointer data)
{
    const GArray *history = data;
    const guint count = MIN(history->len, GAMES_SHOWN);
    const int *ratings = &g_array_index(history, int, history->len - count);
    int low = ratings[0], high = low;
    for (guint i = 1; i < count; i++) {
        low = MIN(low, ratings[i]);
        high = MAX(high, ratings[i]);
    }
    const double rise = (double)(height - 2 * INSET) / MAX(high - low, LEAST_SPAN);
    const double run = (double)(width - 2 * INSET) / MAX(count - 1, 1);
    double x = 0, y = 0;
    for (guint i = 0; i < count; i++) {
        x = INSET + i * run;
        y = height / 2.0 - (ratings[i] - (low + high) / 2.0) * rise;
        cairo_line_to(cr, x, y);
    }
    cairo_set_source_rgb(cr, 0.78, 0.3, 0.21);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_arc(cr, x, y, INSET - 0.5, 0, 2 * G_PI);
    cairo_fill(cr);
}

GtkWidget *qy_rating_line_new(GArray *ratings, const char *name)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    qy_name_widget(area, name);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_array_ref(ratings),
                                   (GDestroyNotify)g_array_unref);
    return area;
}

GtkWidget *qy_rating_graph_new(QyGame game)
{
    QyProgress *progress = qy_progress_get_default();
    g_autoptr(GArray) history = qy_rating_history(progress, game);
    g_autofree char *summary =
        g_strdup_printf(_("Your rating %d · Level %d"), qy_rating_now(progress, game),
                        qy_rating_adaptive_level(progress, game));
    GtkWidget *box = qy_box_new(GTK_ORIENTATION_VERTICAL, 2, NULL);
    qy_append(box, qy_sentence_new(summary, "heading numeric"));
    if (history->len < 2) {
        GtkLabel *note =
            qy_sentence_new(_("It rises as you win, and falls as you lose"), "dim-label caption");
        gtk_label_set_max_width_chars(qy_append(box, note), 1);
        return box;
    }
    g_autoptr(GArray) ratings = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < history->len; i++)
        g_array_append_val(ratings, g_array_index(history, QyRatedGame, i).rating);
    g_autofree char *name =
        g_strdup_printf(_("Your rating over the last %u games"), MIN(history->len, GAMES_SHOWN));
    qy_append(box, qy_rating_line_new(ratings, name));
    return box;
}
