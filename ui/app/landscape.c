#include "app/landscape.h"

#include <math.h>

enum { WIDTH = 1280, HEIGHT = 400, STEP = 2 };

typedef struct {
    double height, ink, phase;
} Ridge;

/* High at the sides and low in the middle, where the page's own content stands. */
static double skyline(const Ridge *ridge, double x)
{
    double roughness = 0;
    for (int octave = 0; octave < 5; octave++) {
        const double scale = pow(2.13, octave);
        const double wave = sin(x * 11 * scale + ridge->phase * (octave + 1));
        roughness += (1 - sqrt(wave * wave + 0.04)) / pow(scale, 1.25);
    }
    const double valley = 0.3 + 0.7 * pow(fabs(2 * x - 1), 1.4);
    return HEIGHT * (1 - ridge->height * valley * (0.45 + 0.4 * roughness));
}

/* Darkest at the peaks, and lost in mist at the foot. */
static void paint_ridge(cairo_t *cr, const Ridge *ridge, const GdkRGBA *ink)
{
    cairo_move_to(cr, 0, HEIGHT);
    for (int x = 0; x <= WIDTH; x += STEP)
        cairo_line_to(cr, x, skyline(ridge, (double)x / WIDTH));
    cairo_line_to(cr, WIDTH, HEIGHT);
    cairo_pattern_t *wash = cairo_pattern_create_linear(0, HEIGHT * (1 - ridge->height), 0, HEIGHT);
    cairo_pattern_add_color_stop_rgba(wash, 0, ink->red, ink->green, ink->blue,
                                      ink->alpha * ridge->ink);
    cairo_pattern_add_color_stop_rgba(wash, 1, ink->red, ink->green, ink->blue,
                                      ink->alpha * ridge->ink / 8);
    cairo_set_source(cr, wash);
    cairo_fill(cr);
    cairo_pattern_destroy(wash);
}

/* Soft enough to be stretched to any size. */
static GdkTexture *paint_landscape(bool dark, bool faint)
{
    static const Ridge ridges[] = {{1.0, 0.13, 0.9}, {0.72, 0.17, 2.3}, {0.42, 0.24, 4.4}};
    GdkRGBA ink = dark ? (GdkRGBA){0.42f, 0.45f, 0.45f, 1} : (GdkRGBA){0.27f, 0.35f, 0.33f, 1};
    ink.alpha = faint ? 0.45f : 1;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    for (size_t i = 0; i < G_N_ELEMENTS(ridges); i++)
        paint_ridge(cr, &ridges[i], &ink);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * HEIGHT,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(WIDTH, HEIGHT, GDK_MEMORY_DEFAULT, pixels, stride);
}

void qy_snapshot_landscape(GtkWidget *widget, GtkSnapshot *snapshot, bool faint)
{
    static GdkTexture *textures[2][2];
    AdwStyleManager *style = adw_style_manager_get_default();
    if (adw_style_manager_get_high_contrast(style))
        return;
    const bool dark = adw_style_manager_get_dark(style);
    if (textures[dark][faint] == NULL)
        textures[dark][faint] = paint_landscape(dark, faint);
    const float width = (float)gtk_widget_get_width(widget);
    const float height = (float)gtk_widget_get_height(widget);
    const float hills = MIN(height * 0.65f, width * 0.4f);
    gtk_snapshot_append_texture(snapshot, textures[dark][faint],
                                &GRAPHENE_RECT_INIT(0, height - hills, width, hills));
}
