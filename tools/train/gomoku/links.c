#include "links.h"

#include <string.h>

#include "floats.h"

static const float LINK_LIMIT = (float)MOST_LINK / (1 << UNIT_BITS);
static const float NEARBY_SCALE = 1.0F / (1 << NEARBY_BITS);
static const float POOL_SCALE = (float)(1 << NEARBY_BITS) / (1 << LINK_POOL_BITS);

typedef float Row __attribute__((vector_size(LINKS * sizeof(float)), aligned(sizeof(float))));

/* For every point, the sums over those nearby. Only the first points are given values. */
static void sum_nearby(const Example *example, int given, float (*values)[BOTH_LINKS],
                       float (*sums)[BOTH_LINKS])
{
    static _Thread_local _Alignas(CACHE_LINE) Row grid[GRID_CELLS][2]; /* 0 between calls */
    for (int at = 0; at < given; at++)
        memcpy(grid[example->points[at].cell], values[at], sizeof grid[0]);
    for (int at = 0; at < example->point_count; at++)
        for (size_t view = 0; view < 2; view++) {
            const int cell = example->points[at].cell;
            Row sum = {0};
#pragma GCC unroll 8
            for (int i = 0; i < DIRECTIONS * LINK_REACH; i++) {
                const int step = (1 + i / DIRECTIONS) * grid_steps[i % DIRECTIONS];
                sum += grid[cell + step][view] + grid[cell - step][view];
            }
            sum = NEARBY_SCALE * __builtin_shufflevector(sum, sum, 1, 0, 3, 2, 5, 4, 7, 6);
            memcpy(sums[at] + view * LINKS, &sum, sizeof sum);
        }
    for (int at = 0; at < given; at++)
        memset(grid[example->points[at].cell], 0, sizeof grid[0]);
}

void links_forward(LinkPass *pass, const FloatRole *roles, const Example *example, float *pooled)
{
    for (int view = 0; view < 2; view++) {
        const FloatRole *role = &roles[example->roles[view]];
        for (int at = 0; at < example->point_count; at++) {
            const uint16_t *codes = example->points[at].codes;
            const float *a = role->lines[codes[0] ^ view], *b = role->lines[codes[1] ^ view];
            const float *c = role->lines[codes[2] ^ view], *d = role->lines[codes[3] ^ view];
            float links[LINKS];
#pragma GCC unroll 1
            for (int i = CHANNELS; i < ROW_WIDTH; i++)
                links[i - CHANNELS] = clip(a[i] + b[i] + c[i] + d[i], 0, LINK_LIMIT);
            memcpy(pass->own[at] + (size_t)view * LINKS, links, sizeof links);
        }
    }
    sum_nearby(example, example->point_count, pass->own, pass->nearby);
    float totals[BOTH_LINKS] = {0};
    for (int at = 0; at < example->point_count; at++)
#pragma GCC unroll 2
        for (int i = 0; i < BOTH_LINKS; i++)
            totals[i] += pass->own[at][i] * pass->nearby[at][i];
    for (size_t pair = 0; pair < BOTH_LINKS / 2; pair++)
        pooled[pair] = POOL_SCALE * totals[2 * pair];
}

float links_rating(const LinkPass *pass, int at, const float *weights)
{
    float sum = 0;
#pragma GCC unroll 2
    for (int i = 0; i < BOTH_LINKS; i++)
        sum += pass->nearby[at][i] * (weights[i] * pass->own[at][i] / 2 + weights[BOTH_LINKS + i]);
    return sum;
}

void links_rating_backward(const LinkPass *pass, int at, float by_rating,
                           float *restrict by_weights)
{
#pragma GCC unroll 2
    for (int i = 0; i < BOTH_LINKS; i++) {
        by_weights[i] += by_rating * pass->nearby[at][i] * pass->own[at][i] / 2;
        by_weights[BOTH_LINKS + i] += by_rating * pass->nearby[at][i];
    }
}

void links_backward(LinkPass *restrict pass, const Example *example, const float *by_pooled,
                    const float *weights, const float *by_ratings)
{
    float by_nearby[QY_MAX_MOVES][BOTH_LINKS], by_products[BOTH_LINKS];
    for (int at = 0; at < example->move_count; at++)
#pragma GCC unroll 2
        for (int i = 0; i < BOTH_LINKS; i++)
            by_nearby[at][i] =
                by_ratings[at] * (weights[i] * pass->own[at][i] / 2 + weights[BOTH_LINKS + i]);
    sum_nearby(example, example->move_count, by_nearby, pass->slopes);
    for (int i = 0; i < BOTH_LINKS; i++)
        by_products[i] = POOL_SCALE * by_pooled[i / 2];
    for (int at = 0; at < example->point_count; at++) {
        const float by_rating = at < example->move_count ? by_ratings[at] / 2 : 0;
#pragma GCC unroll 2
        for (int i = 0; i < BOTH_LINKS; i++) {
            const float slope = pass->slopes[at][i] +
                                pass->nearby[at][i] * (by_products[i] + by_rating * weights[i]);
            pass->slopes[at][i] =
                (pass->own[at][i] > 0) & (pass->own[at][i] < LINK_LIMIT) ? slope : 0;
        }
    }
}
