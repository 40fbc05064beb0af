#include "gomoku/network.h"

#include <string.h>

static const uint16_t NO_STONES[DIRECTIONS] = {0};

/* The portable loops are written so that compilers vectorise them for SSE2 and NEON. */
static inline void view_point(Views views, int side, const uint16_t *codes, int16_t *restrict view)
{
    const RoleWeights *role = views.of[side];
    const int16_t *a = role->lines[codes[0] ^ side], *b = role->lines[codes[1] ^ side];
    const int16_t *c = role->lines[codes[2] ^ side], *d = role->lines[codes[3] ^ side];
    for (int i = 0; i < CHANNELS; i++) {
        const int16_t sum = (int16_t)(role->biases[i] + a[i] + b[i] + c[i] + d[i]);
        const int16_t floored = sum < 0 ? 0 : sum;
        view[i] = floored > MOST_CHANNEL ? MOST_CHANNEL : floored;
    }
}

static void pool_change(Views views, const uint16_t *before, const uint16_t *after, Totals *totals)
{
    for (int side = 0; side < 2; side++) {
        int16_t old[CHANNELS], new[CHANNELS];
        int32_t gains[CHANNELS];
        view_point(views, side, before, old);
        view_point(views, side, after, new);
        for (int i = 0; i < CHANNELS; i++)
            gains[i] = (int16_t)(new[i] - old[i]) * (int16_t)(new[i] + old[i]);
        for (size_t i = 0; i < POOLED; i++)
            totals->of[side][i] += gains[2 * i] + gains[2 * i + 1];
    }
}

static Links links_of(Views views, const uint16_t *codes)
{
    Links links;
    for (int side = 0; side < 2; side++) {
        const RoleWeights *role = views.of[side];
        const int16_t *a = role->links[codes[0] ^ side], *b = role->links[codes[1] ^ side];
        const int16_t *c = role->links[codes[2] ^ side], *d = role->links[codes[3] ^ side];
        for (int i = 0; i < LINKS; i++) {
            const int16_t sum = (int16_t)(a[i] + b[i] + c[i] + d[i]);
            const int16_t floored = sum < 0 ? 0 : sum;
            links.of[side][i] = floored > MOST_LINK ? MOST_LINK : floored;
        }
    }
    return links;
}

static Links sum_nearby(const Links *here)
{
    Links sums = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int far = 1; far <= LINK_REACH; far++) {
            const int step = far * grid_steps[direction];
            for (int side = 0; side < 2; side++)
                for (int i = 0; i < LINKS; i++)
                    sums.of[side][i] = (int16_t)(sums.of[side][i] + here[step].of[side][i] +
                                                 here[-step].of[side][i]);
        }
    return sums;
}

static void set_links(Links *here, const uint16_t *codes, Views views, Totals *totals)
{
    const Links nearby = sum_nearby(here), after = links_of(views, codes);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < LINKS; i++)
            totals->linked[side][i / 2] +=
                (after.of[side][i] - here->of[side][i]) * nearby.of[side][i ^ 1];
    *here = after;
}

void add_point(Views views, const Point *point, Links *links, Totals *totals)
{
    pool_change(views, NO_STONES, point->codes, totals);
    set_links(&links[point->cell], point->codes, views, totals);
}

static void codes_after(const Change *change, uint16_t codes[DIRECTIONS])
{
    memcpy(codes, change->before.codes, sizeof change->before.codes);
    codes[change->direction] = change->code;
}

static void follow_links_portable(Views views, const Frame *frame, Links *links,
                                  LinkChanges *changes, Totals *totals)
{
    changes->count = frame->change_count + 1;
    for (int i = 0; i < changes->count; i++) {
        uint16_t codes[DIRECTIONS] = {0};
        if (i > 0)
            codes_after(&frame->changes[i - 1], codes);
        const QyMove cell = i > 0 ? frame->changes[i - 1].before.cell : frame->move;
        changes->cells[i] = cell;
        changes->before[i] = links[cell];
        set_links(&links[cell], codes, views, totals);
    }
}

static void follow_move_portable(Views views, const Board *board, const Frame *frame,
                                 Totals *totals)
{
    pool_change(views, board->points[frame->move].codes, NO_STONES, totals);
    for (int i = 0; i < frame->change_count; i++) {
        const Change *change = &frame->changes[i];
        uint16_t after[DIRECTIONS];
        codes_after(change, after);
        pool_change(views, change->before.codes, after, totals);
    }
}

static void apply_layer_portable(const Layer *layer, const int16_t *in, int inputs, int16_t *out,
                                 int least)
{
    int32_t sums[LAYER_WIDTH];
    memcpy(sums, layer->biases, sizeof sums);
    for (size_t pair = 0; pair < (size_t)inputs / 2; pair++)
        for (int i = 0; i < LAYER_WIDTH; i++)
            sums[i] += layer->weights[pair][i][0] * in[2 * pair] +
                       layer->weights[pair][i][1] * in[2 * pair + 1];
    for (int i = 0; i < LAYER_WIDTH; i++)
        out[i] = (int16_t)clamp_int(sums[i] >> WEIGHT_BITS, least, MOST_ACTIVATION);
}

static int32_t rate_links(const PolicyWeights *weights, const Links *here)
{
    const Links nearby = sum_nearby(here);
    int32_t sum = 0;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < LINKS; i++) {
            const int halved =
                (weights->by_own.of[side][i] * here->of[side][i] + (1 << UNIT_BITS)) >>
                (UNIT_BITS + 1);
            sum +=
                (nearby.of[side][i ^ 1] >> NEARBY_BITS) * (halved + weights->by_nearby.of[side][i]);
        }
    return sum;
}

static void rate_points_portable(Views views, const PolicyWeights *weights, const Board *board,
                                 const Links *links, const QyMove *cells, int count, int *ratings)
{
    for (int at = 0; at < count; at++) {
        int32_t sum = rate_links(weights, &links[cells[at]]);
        for (int side = 0; side < 2; side++) {
            int16_t view[CHANNELS];
            view_point(views, side, board->points[cells[at]].codes, view);
            for (int i = 0; i < CHANNELS; i++)
                sum += view[i] * weights->of[side][i];
        }
        ratings[at] = sum >> UNIT_BITS;
    }
}

const NetworkKernels portable_network_kernels = {follow_move_portable, follow_links_portable,
                                                 apply_layer_portable, rate_points_portable};
