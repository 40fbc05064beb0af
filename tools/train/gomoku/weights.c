#include "weights.h"

#include <string.h>

#include "floats.h"

enum { HEAD_FLOATS = sizeof(FloatHead) / sizeof(float), MOST_LINE_WEIGHT = INT16_MAX / 5 };

static const float WEIGHT_LIMIT = (float)MOST_WEIGHT / (1 << WEIGHT_BITS);

static const float PATTERN_DECAY = 1, SHARED_DECAY = 0.02F, ROLE_DECAY = 0.5F;

static void randomise(float *values, size_t bytes, float spread, uint64_t *seed)
{
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        values[i] = noise(seed, spread);
}

void parameters_init(Parameters *parameters, uint64_t seed)
{
    FloatHead *head = &parameters->shared;
    memset(parameters, 0, sizeof *parameters);
    randomise(parameters->traits[LINE_CODES], sizeof(float[TRAIT_ROWS - LINE_CODES][ROW_WIDTH]),
              0.05F, &seed);
    randomise(head->first.weights[0], sizeof head->first.weights, 0.3F, &seed);
    randomise(head->second.weights[0], sizeof(float[LAYER_WIDTH][LAYER_WIDTH]), 0.3F, &seed);
    randomise(head->output, sizeof head->output, 0.2F, &seed);
    for (int view = 0; view < 2; view++)
        randomise(head->policy[view].biases, sizeof head->policy[view].biases, 0.5F, &seed);
    randomise(head->link_policy.biases, sizeof head->link_policy.biases, 0.5F, &seed);
    for (int i = 0; i < LAYER_WIDTH; i++)
        head->first.biases[i] = head->second.biases[i] = 0.2F;
}

void parameters_decay(float *values, float rate)
{
    const size_t ends[] = {0, LINE_CODES * ROW_WIDTH, offsetof(Parameters, own) / sizeof(float),
                           sizeof(Parameters) / sizeof(float)};
    const float decays[] = {PATTERN_DECAY, SHARED_DECAY, ROLE_DECAY};
    for (int part = 0; part < COUNT_OF(decays); part++)
        for (size_t i = ends[part]; i < ends[part + 1]; i++)
            values[i] *= 1 - rate * decays[part];
}

void parameters_expand(const Parameters *parameters, const Traits *traits, FloatRole *roles)
{
    for (int code = 0; code < LINE_CODES; code++) {
        if (!traits->is_used[code])
            continue;
        float shared[ROW_WIDTH] = {0};
        for (int trait = 0; trait < SHARED_TRAITS; trait++)
            for (int i = 0; i < ROW_WIDTH; i++)
                shared[i] += parameters->traits[traits->rows[0][code][trait]][i];
        for (int role = 0; role < ROLES; role++) {
            const uint16_t *rows = traits->rows[role][code] + SHARED_TRAITS;
            float *restrict line = roles[role].lines[code];
            for (int i = 0; i < ROW_WIDTH; i++)
                line[i] =
                    shared[i] + parameters->traits[rows[0]][i] + parameters->traits[rows[1]][i];
        }
    }
    for (int role = 0; role < ROLES; role++) {
        const float *shared = (const float *)&parameters->shared;
        const float *own = (const float *)&parameters->own[role];
        for (int i = 0; i < HEAD_FLOATS; i++)
            ((float *)&roles[role].head)[i] = clip(shared[i] + own[i], -WEIGHT_LIMIT, WEIGHT_LIMIT);
    }
}

void gradient_fold(FloatRole *by_weights, const Traits *traits, Parameters *gradient)
{
    for (int code = 0; code < LINE_CODES; code++) {
        if (!traits->is_used[code])
            continue;
        float shared[ROW_WIDTH] = {0};
        for (int role = 0; role < ROLES; role++) {
            add_scaled(shared, by_weights[role].lines[code], 1, ROW_WIDTH);
            for (int trait = SHARED_TRAITS; trait < TRAITS; trait++)
                add_scaled(gradient->traits[traits->rows[role][code][trait]],
                           by_weights[role].lines[code], 1, ROW_WIDTH);
        }
        for (int trait = 0; trait < SHARED_TRAITS; trait++)
            add_scaled(gradient->traits[traits->rows[0][code][trait]], shared, 1, ROW_WIDTH);
    }
    for (int role = 0; role < ROLES; role++) {
        add_scaled((float *)&gradient->shared, (const float *)&by_weights[role].head, 1,
                   HEAD_FLOATS);
        add_scaled((float *)&gradient->own[role], (const float *)&by_weights[role].head, 1,
                   HEAD_FLOATS);
    }
    memset(by_weights, 0, ROLES * sizeof *by_weights);
}

static int32_t fixed(float value, int bits)
{
    return (int32_t)lrintf(ldexpf(value, bits));
}

static void quantise_layer(const FloatLayer *layer, Layer *stored)
{
    for (int out = 0; out < LAYER_WIDTH; out++) {
        /* With half a unit more, the engine's shift rounds to the nearest. */
        stored->biases[out] =
            fixed(layer->biases[out], UNIT_BITS + WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1));
        for (int in = 0; in < FIRST_INPUTS; in++)
            stored->weights[in / 2][out][in % 2] =
                (int16_t)fixed(layer->weights[in][out], WEIGHT_BITS);
    }
}

static void quantise_role(const FloatRole *role, RoleWeights *stored)
{
    const FloatHead *head = &role->head;
    for (int i = 0; i < CHANNELS; i++)
        stored->biases[i] = (int16_t)fixed(head->biases[i], UNIT_BITS);
    for (int code = 0; code < LINE_CODES; code++)
        for (int i = 0; i < ROW_WIDTH; i++)
            *(i < CHANNELS ? &stored->lines[code][i] : &stored->links[code][i - CHANNELS]) =
                (int16_t)clamp_int(fixed(role->lines[code][i], UNIT_BITS), -MOST_LINE_WEIGHT,
                                   MOST_LINE_WEIGHT);
    quantise_layer(&head->link_policy, &stored->link_policy);
    quantise_layer(&head->first, &stored->first);
    quantise_layer(&head->second, &stored->second);
    stored->output_bias = fixed(head->output_bias, UNIT_BITS + WEIGHT_BITS);
    for (int i = 0; i < LAYER_WIDTH; i++)
        stored->output[i] = (int16_t)fixed(head->output[i], WEIGHT_BITS);
    for (int i = 0; i < 2; i++) {
        quantise_layer(&head->policy[i], &stored->policy[i]);
        for (int at = 0; at < NEAR_SPAN * NEAR_SPAN; at++) {
            const int far = max_int(at / NEAR_SPAN, at % NEAR_SPAN),
                      near = min_int(at / NEAR_SPAN, at % NEAR_SPAN);
            stored->nearness[i][at / NEAR_SPAN][at % NEAR_SPAN] =
                (int16_t)fixed(head->nearness[i][far * NEAR_SPAN + near], UNIT_BITS);
        }
    }
}

void roles_quantise(const FloatRole *roles, RoleWeights *stored)
{
    memset(stored, 0, ROLES * sizeof *stored);
    for (int role = 0; role < ROLES; role++)
        quantise_role(&roles[role], &stored[role]);
}
