/* Wood grain from noise: growth rings that wander, and fibres along them. */
#include "board/parts.h"

#include <math.h>

enum {
    PROFILE_STEPS = 4096,
    MOST_COLUMNS = 1400,
    PIXELS_PER_ROW = 7, /* grain changes slowly along its length, so few rows will do */
    WARP_STEP = 16
};

static float lattice(int32_t x, int32_t y, uint32_t seed)
{
    uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + seed * 0xc2b2ae3dU;
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 13)) * 0x297a2d39U;
    return (float)(hash >> 8) / (float)(1 << 23) - 1;
}

static float blend(float a, float b, float share)
{
    return a + (b - a) * share;
}

static float ease(float t)
{
    return t * t * (3 - 2 * t);
}

/* Smooth, from -1 to 1, for coordinates that are not negative. */
static float noise(float x, float y, uint32_t seed)
{
    const int32_t column = (int32_t)x, row = (int32_t)y;
    const float across = ease(x - (float)column), down = ease(y - (float)row);
    return blend(blend(lattice(column, row, seed), lattice(column + 1, row, seed), across),
                 blend(lattice(column, row + 1, seed), lattice(column + 1, row + 1, seed), across),
                 down);
}

/* How deep the colour is across the rings: each darkens through its year and ends abruptly. */
static void grow_rings(float profile[PROFILE_STEPS], const QyWood *wood, float sharpness)
{
    const float rings = (float)wood->rings;
    for (int i = 0; i < PROFILE_STEPS; i++) {
        const float u = (float)i / PROFILE_STEPS;
        const float age = 4 + u * rings + 2.2F * noise(u * rings / 9, 0, wood->seed) +
                          0.35F * noise(u * rings / 2, 0, wood->seed + 1);
        const float season = age - floorf(age);
        const float ring = season < 0.82F ? powf(season / 0.82F, 3) : ease((1 - season) / 0.18F);
        const float strength = 0.3F + 0.18F * lattice((int32_t)age, 0, wood->seed + 2);
        profile[i] = 0.34F + sharpness * strength * (ring - 0.3F) +
                     0.15F * noise(u * 7, 0, wood->seed + 3) +
                     0.07F * noise(u * 23, 0, wood->seed + 4);
    }
}

static uint32_t shade(const QyWood *wood, float depth)
{
    uint32_t pixel = 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        const float value = blend((float)((wood->pale >> shift) & 0xff),
                                  (float)((wood->deep >> shift) & 0xff), depth);
        pixel |= (uint32_t)value << shift;
    }
    return pixel;
}

/* Where in the profile a place on the plank lies. */
static float warp(const QyWood *wood, float u, float v)
{
    const float stray = noise(u * 2.3F, v * 1.7F, wood->seed + 5) +
                        0.22F * noise(u * 6, v * 4.5F, wood->seed + 6) +
                        0.03F * noise(u * 19, v * 15, wood->seed + 7);
    return 0.15F + 0.7F * (u + (float)wood->wander * stray);
}

static void saw_plank(cairo_surface_t *plank, const QyWood *wood)
{
    const int columns = cairo_image_surface_get_width(plank);
    const int rows = cairo_image_surface_get_height(plank);
    float profile[PROFILE_STEPS];
    grow_rings(profile, wood, fminf(1, (float)(columns / wood->rings / 7)));
    uint32_t shades[256];
    for (int i = 0; i < 256; i++)
        shades[i] = shade(wood, (float)i / 255);

    const float step = (float)WARP_STEP / (float)columns;
    for (int y = 0; y < rows; y++) {
        uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(plank) + y * columns;
        const float v = (float)y / (float)rows;
        float left = 0, right = warp(wood, 0, v);
        for (int x = 0; x < columns; x++) {
            if (x % WARP_STEP == 0) {
                left = right;
                right = warp(wood, (float)x / (float)columns + step, v);
            }
            const float at =
                CLAMP(blend(left, right, (float)(x % WARP_STEP) / WARP_STEP), 0, 0.999F);
            const float depth = profile[(int)(at * PROFILE_STEPS)] +
                                0.11F * noise(at * (float)columns * 0.7F, v * 11, wood->seed + 8) +
                                0.06F * lattice(x, y, wood->seed + 9);
            pixels[x] = shades[(int)(CLAMP(depth, 0, 1) * 255)];
        }
    }
}

void qy_brush_wood(cairo_t *cr, QyBox box, const QyWood *wood)
{
    const int columns = (int)CLAMP(box.width, 1, MOST_COLUMNS);
    const int rows = (int)CLAMP(box.height / PIXELS_PER_ROW, 2, 200);
    cairo_surface_t *plank = cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns, rows);
    cairo_surface_flush(plank);
    saw_plank(plank, wood);
    cairo_surface_mark_dirty(plank);

    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(plank);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, columns / fmax(box.width, 1), rows / fmax(box.height, 1));
    cairo_matrix_translate(&matrix, -box.x, -box.y);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(plank);
}
