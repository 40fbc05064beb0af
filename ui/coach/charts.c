#include "coach/charts.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "coach/card.h"

#define STATE "chart"

enum { BAR_WIDTH = 14, BAR_MS = 350, GRAPH_HEIGHT = 104, CORNER = 7, GRAPH_INSET = 7 };

static void use_side_colour(cairo_t *cr, QyGame game, QySide side)
{
    static const GdkRGBA colours[2][2] = {
        [QY_XIANGQI] = {{0.72F, 0.25F, 0.20F, 1}, {0.20F, 0.21F, 0.23F, 1}},
        [QY_GOMOKU] = {{0.20F, 0.21F, 0.23F, 1}, {0.95F, 0.93F, 0.88F, 1}}};
    gdk_cairo_set_source_rgba(cr, &colours[game][side]);
}

static void trace_frame(cairo_t *cr, int width, int height)
{
    const double near = CORNER + 0.5, right = width - near, bottom = height - near;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, near, CORNER, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, CORNER, 0, G_PI_2);
    cairo_arc(cr, near, bottom, CORNER, G_PI_2, G_PI);
    cairo_arc(cr, near, near, CORNER, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void begin_chart(cairo_t *cr, QyGame game, int width, int height)
{
    cairo_save(cr);
    trace_frame(cr, width, height);
    cairo_clip(cr);
    use_side_colour(cr, game, QY_SECOND);
    cairo_paint(cr);
    use_side_colour(cr, game, QY_FIRST);
}

/* The line of equal chances, and the frame. */
static void end_chart(cairo_t *cr, int width, int height)
{
    cairo_restore(cr);
    cairo_set_source_rgba(cr, 0.62, 0.6, 0.56, 0.8);
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, 0, floor(height / 2.0) + 0.5);
    cairo_rel_line_to(cr, width, 0);
    trace_frame(cr, width, height);
    cairo_stroke(cr);
}

/* ---- The bar ---- */

typedef struct {
    GtkWidget *widget;
    QyGame game;
    bool flipped;
    double shown;
    AdwAnimation *slide;
} Bar;

static void draw_bar(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                     gpointer data)
{
    const Bar *bar = data;
    begin_chart(cr, bar->game, width, height);
    cairo_rectangle(cr, 0, bar->flipped ? 0 : height * (1 - bar->shown), width,
                    height * bar->shown);
    cairo_fill(cr);
    end_chart(cr, width, height);
}

static void slide_bar(double value, gpointer data)
{
    Bar *bar = data;
    bar->shown = value;
    gtk_widget_queue_draw(bar->widget);
}

static void stop_sliding(Bar *bar)
{
    g_clear_object(&bar->slide);
}

GtkWidget *qy_eval_bar_new(void)
{
    Bar *bar = g_new0(Bar, 1);
    bar->widget = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_METER,
                               "content-width", BAR_WIDTH + 1, "vexpand", TRUE, NULL);
    bar->shown = 0.5;
    bar->slide = adw_timed_animation_new(bar->widget, 0.5, 0.5, BAR_MS,
                                         adw_callback_animation_target_new(slide_bar, bar, NULL));
    gtk_widget_add_css_class(bar->widget, "coach-bar");
    qy_set_accessible_name(bar->widget, _("Winning chances"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar->widget), draw_bar, bar, NULL);
    g_object_set_data_full(G_OBJECT(bar->widget), STATE, bar, g_free);
    g_signal_connect_swapped(bar->widget, "destroy", G_CALLBACK(stop_sliding), bar);
    return bar->widget;
}

void qy_eval_bar_set(GtkWidget *widget, QyGame game, bool flipped, double chance)
{
    Bar *bar = g_object_get_data(G_OBJECT(widget), STATE);
    bar->game = game;
    bar->flipped = flipped;
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, 100.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, round(100 * chance), -1);
    g_object_set(bar->slide, "value-from", bar->shown, "value-to", chance, NULL);
    adw_animation_play(bar->slide);
}

/* ---- The graph ---- */

typedef struct {
    GtkWidget *widget;
    QyGame game;
    GArray *ratings;
    int current;
    QyPlyFunc picked;
    gpointer data;
} Graph;

double qy_rating_first_chance(const QyRating *rating)
{
    return rating->mover == QY_FIRST ? rating->chance : 1 - rating->chance;
}

static int last_ply(const Graph *graph)
{
    return graph->ratings ? (int)graph->ratings->len : 0;
}

static double x_of(const Graph *graph, int ply, int width)
{
    return GRAPH_INSET + (double)(width - 2 * GRAPH_INSET) * ply / last_ply(graph);
}

static double y_of(const Graph *graph, int ply, int height)
{
    QyRating rating = g_array_index(graph->ratings, QyRating, MAX(ply - 1, 0));
    if (ply == 0)
        rating.chance = rating.best_chance;
    return GRAPH_INSET + (height - 2 * GRAPH_INSET) * (1 - qy_rating_first_chance(&rating));
}

/* Size as well as colour tells the verdicts apart. */
static void draw_faults(const Graph *graph, cairo_t *cr, int width, int height)
{
    static const GdkRGBA colours[QY_VERDICTS] = {[QY_VERDICT_INACCURACY] = {0.96F, 0.83F, 0.35F, 1},
                                                 [QY_VERDICT_MISTAKE] = {1, 0.58F, 0.13F, 1},
                                                 [QY_VERDICT_BLUNDER] = {1, 0.16F, 0.22F, 1}};
    for (int ply = 1; ply <= last_ply(graph); ply++) {
        const QyVerdict verdict = g_array_index(graph->ratings, QyRating, ply - 1).verdict;
        if (verdict < QY_VERDICT_INACCURACY)
            continue;
        cairo_arc(cr, x_of(graph, ply, width), y_of(graph, ply, height), 0.5 + verdict, 0,
                  2 * G_PI);
        gdk_cairo_set_source_rgba(cr, &colours[verdict]);
        cairo_fill_preserve(cr);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_stroke(cr);
    }
}

static void draw_graph(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                       gpointer data)
{
    const Graph *graph = data;
    if (last_ply(graph) == 0)
        return;
    begin_chart(cr, graph->game, width, height);
    cairo_move_to(cr, 0, height);
    cairo_line_to(cr, 0, y_of(graph, 0, height));
    for (int ply = 0; ply <= last_ply(graph); ply++)
        cairo_line_to(cr, x_of(graph, ply, width), y_of(graph, ply, height));
    cairo_line_to(cr, width, y_of(graph, last_ply(graph), height));
    cairo_line_to(cr, width, height);
    cairo_fill(cr);
    end_chart(cr, width, height);
    if (graph->current <= last_ply(graph)) {
        cairo_set_source_rgb(cr, 0.3, 0.68, 0.9);
        cairo_rectangle(cr, round(x_of(graph, graph->current, width)) - 1, 1, 2, height - 2);
        cairo_fill(cr);
    }
    draw_faults(graph, cr, width, height);
}

static void pick(Graph *graph, int ply)
{
    if (CLAMP(ply, 0, last_ply(graph)) != graph->current)
        graph->picked(CLAMP(ply, 0, last_ply(graph)), graph->data);
}

static double plies_per_pixel(const Graph *graph)
{
    return (double)last_ply(graph) / MAX(gtk_widget_get_width(graph->widget) - 2 * GRAPH_INSET, 1);
}

/* A press close to a mistake means that mistake. */
static void on_press(Graph *graph, double x)
{
    const double at = (x - GRAPH_INSET) * plies_per_pixel(graph);
    double reach = 5 * plies_per_pixel(graph);
    int chosen = (int)lround(at);
    for (int ply = 1; ply <= last_ply(graph); ply++)
        if (g_array_index(graph->ratings, QyRating, ply - 1).verdict >= QY_VERDICT_MISTAKE &&
            fabs(ply - at) < reach) {
            reach = fabs(ply - at);
            chosen = ply;
        }
    gtk_widget_grab_focus(graph->widget);
    pick(graph, chosen);
}

static void on_drag(GtkGestureDrag *drag, double dx, G_GNUC_UNUSED double dy, Graph *graph)
{
    double x;
    if (fabs(dx) > 2 && gtk_gesture_drag_get_start_point(drag, &x, NULL))
        pick(graph, (int)lround((x + dx - GRAPH_INSET) * plies_per_pixel(graph)));
}

static gboolean on_key(Graph *graph, guint key)
{
    if (key != GDK_KEY_Left && key != GDK_KEY_Right)
        return FALSE;
    pick(graph, graph->current + (key == GDK_KEY_Left ? -1 : 1));
    return TRUE;
}

static void free_graph(gpointer data)
{
    Graph *graph = data;
    g_clear_pointer(&graph->ratings, g_array_unref);
    g_free(graph);
}

GtkWidget *qy_graph_new(QyPlyFunc picked, gpointer data)
{
    GtkWidget *widget =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_SLIDER,
                     "content-height", GRAPH_HEIGHT, "focusable", TRUE, NULL);
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){.widget = widget, .picked = picked, .data = data};
    g_object_set_data_full(G_OBJECT(widget), STATE, graph, free_graph);
    gtk_widget_add_css_class(widget, "coach-graph");
    gtk_widget_set_cursor_from_name(widget, "pointer");
    qy_name_widget(widget, _("Winning chances, move by move"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(widget), draw_graph, graph, NULL);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), graph);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), graph);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), graph);
    gtk_widget_add_controller(widget, keys);
    return widget;
}

void qy_graph_set(GtkWidget *widget, QyGame game, GArray *ratings, int current_ply)
{
    Graph *graph = g_object_get_data(G_OBJECT(widget), STATE);
    g_array_ref(ratings);
    g_clear_pointer(&graph->ratings, g_array_unref);
    graph->ratings = ratings;
    graph->game = game;
    graph->current = current_ply;
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)last_ply(graph),
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)current_ply, -1);
    gtk_widget_queue_draw(widget);
}
