#include "learn.h"

#include <math.h>
#include <string.h>

#include "floats.h"
#include "links.h"

static const float CHANNEL_LIMIT = (float)MOST_CHANNEL / (1 << UNIT_BITS);
static const float ACTIVATION_LIMIT = (float)MOST_ACTIVATION / (1 << UNIT_BITS);
static const float POOL_SCALE = 1.0F / (1 << POOL_BITS);
const float POLICY_SHARE = 0.15F;

enum { FIRST_LINK_INPUT = 2 * POOLED };

/* The values of one pass, or the slopes of the loss by them. */
typedef struct {
    float pooled[FIRST_INPUTS];
    float first[LAYER_WIDTH], second[LAYER_WIDTH];
    float policy[2][CHANNELS], link_policy[2 * BOTH_LINKS];
    float ratings[QY_MAX_MOVES];
} Values;

typedef struct {
    float views[QY_MAX_MOVES][2][CHANNELS];
    LinkPass links;
    Values values, slopes;
    const FloatRole *roles[2];
    const Example *example;
} Pass;

static void layer_forward(const FloatLayer *layer, const float *in, int inputs, float *restrict out,
                          float least)
{
    memcpy(out, layer->biases, sizeof layer->biases);
    for (int i = 0; i < inputs; i++)
        add_scaled(out, layer->weights[i], in[i], LAYER_WIDTH);
    for (int i = 0; i < LAYER_WIDTH; i++)
        out[i] = clip(out[i], least, ACTIVATION_LIMIT);
}

static void layer_backward(const FloatLayer *layer, FloatLayer *gradient, const float *in,
                           int inputs, const float *out_slopes, float *in_slopes)
{
    add_scaled(gradient->biases, out_slopes, 1, LAYER_WIDTH);
    for (int i = 0; i < inputs; i++) {
        add_scaled(gradient->weights[i], out_slopes, in[i], LAYER_WIDTH);
        in_slopes[i] += dot(layer->weights[i], out_slopes, LAYER_WIDTH);
    }
}

static void stop_where_clipped(const float *values, float *slopes)
{
    for (int i = 0; i < LAYER_WIDTH; i++)
        slopes[i] = values[i] > 0 && values[i] < ACTIVATION_LIMIT ? slopes[i] : 0;
}

static inline void view_point(float *restrict out, const float *biases, const float *a,
                              const float *b, const float *c, const float *d)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++)
        out[i] = clip(biases[i] + a[i] + b[i] + c[i] + d[i], 0, CHANNEL_LIMIT);
}

static inline void add_squares(float *restrict totals, const float *values)
{
    for (int i = 0; i < CHANNELS; i++)
        totals[i] += values[i] * values[i];
}

static void pool_forward(Pass *pass, int view)
{
    const FloatRole *role = pass->roles[view];
    const int count = pass->example->point_count;
    float totals[CHANNELS];
    for (int i = 0; i < CHANNELS; i++) {
        const float bare = clip(role->head.biases[i], 0, CHANNEL_LIMIT);
        totals[i] = -(float)count * bare * bare;
    }
    for (int at = 0; at < count; at++) {
        const uint16_t *codes = pass->example->points[at].codes;
        const float *a = role->lines[codes[0] ^ view], *b = role->lines[codes[1] ^ view];
        const float *c = role->lines[codes[2] ^ view], *d = role->lines[codes[3] ^ view];
        float *out = pass->views[at][view];
        view_point(out, role->head.biases, a, b, c, d);
        add_squares(totals, out);
    }
    for (size_t i = 0; i < POOLED; i++)
        pass->values.pooled[(size_t)view * POOLED + i] =
            (totals[2 * i] + totals[2 * i + 1]) * POOL_SCALE;
}

static void pool_backward(const Pass *pass, int view, FloatRole *gradient)
{
    const Example *example = pass->example;
    float by_square[CHANNELS], by_bias[CHANNELS];
    for (int i = 0; i < CHANNELS; i++) {
        by_square[i] = 2 * POOL_SCALE * pass->slopes.pooled[view * POOLED + i / 2];
        by_bias[i] = -by_square[i] * (float)example->point_count *
                     clip(pass->roles[view]->head.biases[i], 0, CHANNEL_LIMIT);
    }
    for (int at = 0; at < example->point_count; at++) {
        const float *seen = pass->views[at][view];
        const float by_rating = at < example->move_count ? pass->slopes.ratings[at] : 0;
        float slopes[ROW_WIDTH];
        memcpy(slopes + CHANNELS, pass->links.slopes[at] + (size_t)view * LINKS,
               sizeof(float[LINKS]));
        for (int i = 0; i < CHANNELS; i++) {
            const float slope = by_square[i] * seen[i] + by_rating * pass->values.policy[view][i];
            slopes[i] = (seen[i] > 0) & (seen[i] < CHANNEL_LIMIT) ? slope : 0;
            by_bias[i] += slopes[i];
        }
        for (int direction = 0; direction < DIRECTIONS; direction++)
            add_scaled(gradient->lines[example->points[at].codes[direction] ^ view], slopes, 1,
                       ROW_WIDTH);
    }
    add_scaled(gradient->head.biases, by_bias, 1, CHANNELS);
}

/* Returns the cross-entropy of the best move, and leaves its slopes by the ratings. */
static float policy_forward(Pass *pass)
{
    const Example *example = pass->example;
    const FloatHead *head = &pass->roles[0]->head;
    Values *values = &pass->values;
    const int count = example->move_count;
    for (int view = 0; view < 2; view++)
        layer_forward(&head->policy[view], values->first, LAYER_WIDTH, values->policy[view],
                      -ACTIVATION_LIMIT);
    layer_forward(&head->link_policy, values->first, LAYER_WIDTH, values->link_policy,
                  -ACTIVATION_LIMIT);
    float highest = -1e9F, sum = 0;
    for (int at = 0; at < count; at++) {
        const uint8_t *nearness = example->points[at].nearness;
        values->ratings[at] =
            dot((const float *)pass->views[at], (const float *)values->policy, 2 * CHANNELS) +
            links_rating(&pass->links, at, values->link_policy) + head->nearness[0][nearness[0]] +
            head->nearness[1][nearness[1]];
        highest = values->ratings[at] > highest ? values->ratings[at] : highest;
    }
    float *slopes = pass->slopes.ratings;
    for (int at = 0; at < count; at++)
        sum += slopes[at] = expf(clip(values->ratings[at] - highest, -30, 0));
    const float weight = POLICY_SHARE * example->policy_weight;
    for (int at = 0; at < count; at++)
        slopes[at] *= weight / sum;
    slopes[0] -= weight;
    return example->policy_weight * (logf(sum) + highest - values->ratings[0]);
}

static void policy_backward(Pass *pass, FloatHead *gradient)
{
    Values *slopes = &pass->slopes;
    for (int at = 0; at < pass->example->move_count; at++) {
        add_scaled((float *)slopes->policy, (const float *)pass->views[at], slopes->ratings[at],
                   2 * CHANNELS);
        links_rating_backward(&pass->links, at, slopes->ratings[at], slopes->link_policy);
        for (int age = 0; age < 2; age++)
            if (pass->example->points[at].nearness[age])
                gradient->nearness[age][pass->example->points[at].nearness[age]] +=
                    slopes->ratings[at];
    }
    for (int view = 0; view < 2; view++)
        layer_backward(&pass->roles[0]->head.policy[view], &gradient->policy[view],
                       pass->values.first, LAYER_WIDTH, slopes->policy[view], slopes->first);
    layer_backward(&pass->roles[0]->head.link_policy, &gradient->link_policy, pass->values.first,
                   LAYER_WIDTH, slopes->link_policy, slopes->first);
}

static void backward(Pass *pass, float error, FloatRole *gradient)
{
    const FloatHead *head = &pass->roles[0]->head;
    FloatHead *learnt = &gradient[pass->example->roles[0]].head;
    Values *values = &pass->values, *slopes = &pass->slopes;
    learnt->output_bias += error;
    add_scaled(learnt->output, values->second, error, LAYER_WIDTH);
    add_scaled(slopes->second, head->output, error, LAYER_WIDTH);
    stop_where_clipped(values->second, slopes->second);
    layer_backward(&head->second, &learnt->second, values->first, LAYER_WIDTH, slopes->second,
                   slopes->first);
    if (pass->example->move_count)
        policy_backward(pass, learnt);
    stop_where_clipped(values->first, slopes->first);
    layer_backward(&head->first, &learnt->first, values->pooled, FIRST_INPUTS, slopes->first,
                   slopes->pooled);
    links_backward(&pass->links, pass->example, slopes->pooled + FIRST_LINK_INPUT,
                   values->link_policy, slopes->ratings);
    for (int view = 0; view < 2; view++)
        pool_backward(pass, view, &gradient[pass->example->roles[view]]);
}

void learn_example(const FloatRole *roles, const Example *example, FloatRole *gradient,
                   Losses *losses)
{
    _Alignas(CACHE_LINE) Pass pass;
    pass.example = example;
    memset(&pass.slopes, 0, offsetof(Values, ratings));
    memset(&pass.values, 0, offsetof(Values, ratings));
    for (int view = 0; view < 2; view++) {
        pass.roles[view] = &roles[example->roles[view]];
        pool_forward(&pass, view);
    }
    links_forward(&pass.links, roles, example, pass.values.pooled + FIRST_LINK_INPUT);
    for (int i = 0; i < FIRST_INPUTS; i++)
        pass.values.pooled[i] = clip(pass.values.pooled[i], -ACTIVATION_LIMIT, ACTIVATION_LIMIT);
    const FloatHead *head = &pass.roles[0]->head;
    layer_forward(&head->first, pass.values.pooled, FIRST_INPUTS, pass.values.first, 0);
    layer_forward(&head->second, pass.values.first, LAYER_WIDTH, pass.values.second, 0);
    const float logit =
        clip(head->output_bias + dot(head->output, pass.values.second, LAYER_WIDTH), -30, 30);
    losses->value += log1pf(expf(logit)) - example->chance * logit;
    if (example->move_count)
        losses->policy += policy_forward(&pass);
    if (gradient)
        backward(&pass, 1 / (1 + expf(-logit)) - example->chance, gradient);
}
