/* The board as an object: a framed panel for xiangqi, a thick block for gomoku. */
#include "board/parts.h"

#include <math.h>

static const QyWood PANEL[] = {{0xe8c187, 0xbf8c4b, 96, 0.026, 11},
                               {0x5e3d2b, 0x352016, 96, 0.026, 11}};
static const QyWood FRAME[] = {{0x7a4028, 0x42200f, 110, 0.02, 5},
                               {0x33211a, 0x170e0a, 110, 0.02, 5}};
static const QyWood BLOCK[] = {{0xf2cf8b, 0xcf9d50, 132, 0.011, 23},
                               {0xb98f58, 0x8a6234, 132, 0.011, 23}};
static const QyColour BRASS = 0xe2bd72;
static const QyColour UMBER = 0x2b1505;

static const double FRAME_WIDTH = 0.19; /* in cells */

bool qy_wood_is_dark(const QyLayout *layout, const QyLook *look)
{
    return look->dark && !look->high_contrast && layout->game == QY_XIANGQI;
}

/* Rings of faint black add up to a soft edge, in vector formats too. */
static void paint_shadow(cairo_t *cr, QyBox body, double radius, double reach, bool dark)
{
    enum { RINGS = 9 };
    body = qy_box_grow(body, -reach * 0.3);
    body.y += reach * 0.4;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int ring = 1; ring <= RINGS; ring++) {
        const double spread = reach * 1.25 * ring / RINGS;
        qy_path_rounded(cr, qy_box_grow(body, spread), radius + spread);
        qy_path_rounded(cr, qy_box_grow(body, -reach), radius);
        qy_brush_colour(cr, dark ? QY_BLACK : UMBER, (dark ? 0.11 : 0.075) * (1.05 - ring / 9.5));
        cairo_fill(cr);
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

/* Fills the body with wood, and shades what shows of it below the face. */
static void paint_body(cairo_t *cr, QyBox face, double depth, double radius, const QyWood *wood)
{
    const QyBox body = {face.x, face.y, face.width, face.height + depth};
    qy_path_rounded(cr, body, radius);
    qy_brush_wood(cr, body, wood);
    cairo_fill(cr);

    const double front = face.y + face.height;
    cairo_save(cr);
    cairo_rectangle(cr, face.x, floor(front - radius), ceil(face.width), ceil(radius + depth) + 1);
    cairo_clip(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    qy_path_rounded(cr, body, radius);
    qy_path_rounded(cr, face, radius);
    qy_brush_linear(cr, (QySpot){0, front}, (QySpot){0, front + depth},
                    (const QyStop[]){{0, 0x4a2305, 0.42}, {1, UMBER, 0.66}});
    cairo_fill(cr);
    cairo_restore(cr);
}

/* The light that an eased edge catches. */
static void paint_bevel(cairo_t *cr, QyBox face, double radius, double width, double strength)
{
    qy_path_rounded(cr, qy_box_grow(face, -width / 2), fmax(radius - width / 2, 0));
    qy_brush_linear(cr, (QySpot){0, face.y}, (QySpot){0, face.y + face.height},
                    (const QyStop[]){{0, 0xfff3d6, strength},
                                     {0.03, 0xfff3d6, strength * 0.4},
                                     {0.97, 0xfff3d6, strength * 0.25},
                                     {1, 0xfff3d6, strength * 0.8}});
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* A lamp above and to the left. Painted small and enlarged: a gradient costs much per pixel. */
static void paint_sheen(cairo_t *cr, QyBox box, double radius, bool dark)
{
    enum { SIZE = 48 };
    cairo_surface_t *lamp = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *small = cairo_create(lamp);
    qy_brush_radial(small, (QySpot){SIZE * 0.36, SIZE * 0.26}, (QySpot){SIZE * 0.46, SIZE * 0.42},
                    SIZE * 0.82,
                    (const QyStop[]){{0, 0xfff0d0, dark ? 0.09 : 0.2},
                                     {0.55, 0xe0b070, 0.02},
                                     {1, dark ? QY_BLACK : 0x6b3608, 0.2}});
    cairo_paint(small);
    cairo_destroy(small);

    qy_path_rounded(cr, box, radius);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, fmax(box.width, 1) / SIZE, fmax(box.height, 1) / SIZE);
    cairo_set_source_surface(cr, lamp, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(lamp);
}

/* The playing surface, sunk into the frame within a line of brass. */
static void paint_panel(cairo_t *cr, const QyLayout *layout, bool dark)
{
    const QyBox panel = qy_box_grow(layout->face, -round(layout->cell * FRAME_WIDTH));
    const double radius = layout->cell * 0.07;
    qy_path_rounded(cr, panel, radius);
    qy_brush_wood(cr, panel, &PANEL[dark]);
    cairo_fill(cr);
    paint_sheen(cr, panel, radius, dark);

    for (int step = 1; step <= 4; step++) {
        const double width = layout->cell * 0.018 * step;
        qy_path_rounded(cr, qy_box_grow(panel, -width / 2), radius);
        qy_brush_colour(cr, UMBER, 0.07);
        cairo_set_line_width(cr, width);
        cairo_stroke(cr);
    }
    qy_path_rounded(cr, qy_box_grow(panel, layout->line / 2), radius);
    qy_brush_colour(cr, BRASS, dark ? 0.6 : 0.85);
    cairo_set_line_width(cr, layout->line);
    cairo_stroke(cr);
}

static void paint_plain(cairo_t *cr, const QyLayout *layout)
{
    qy_path_rounded(cr, qy_box_grow(layout->face, -layout->line / 2), layout->cell * 0.12);
    qy_brush_colour(cr, QY_WHITE, 1);
    cairo_fill_preserve(cr);
    qy_brush_colour(cr, QY_BLACK, 1);
    cairo_set_line_width(cr, layout->line);
    cairo_stroke(cr);
}

void qy_paint_slab(cairo_t *cr, const QyLayout *layout, const QyLook *look)
{
    if (look->high_contrast) {
        paint_plain(cr, layout);
        return;
    }
    const QyBox face = layout->face;
    const bool framed = layout->game == QY_XIANGQI;
    const double radius = face.width * (framed ? 0.02 : 0.011);
    const double depth = round(face.width * (framed ? 0.014 : 0.02));
    const QyBox body = {face.x, face.y, face.width, face.height + depth};

    paint_shadow(cr, body, radius, face.x - layout->outer.x, look->dark);
    paint_body(cr, face, depth, radius, framed ? &FRAME[look->dark] : &BLOCK[look->dark]);
    if (framed)
        paint_panel(cr, layout, look->dark);
    else
        paint_sheen(cr, face, radius, look->dark);
    paint_bevel(cr, face, radius, face.width * 0.0026, framed || look->dark ? 0.3 : 0.7);
}
