#include "policy_model.h"

#include <string.h>

#include "floats.h"

enum { WEIGHT_ONE = 1 << WEIGHT_BITS, PREFETCHED_BYTES = 1280 };

static const float LIMIT = (float)MOST_WEIGHT / WEIGHT_ONE, DECAY = 0.02F, FIRST_REACH = 0.1F;

void policy_weights_start(PolicyWeights *weights, uint64_t seed)
{
    memset(weights, 0, sizeof *weights);
    for (int i = 0; i < 2 * HIDDEN; i++)
        for (int lane = 0; lane < CONTEXT; lane++)
            weights->from_hidden[i][lane] = noise(&seed, FIRST_REACH);
}

/* Between floats and so many bytes of a network's file, in which 1 is stored as one. */
static void load_floats(float *values, const int16_t *stored, size_t bytes, float one)
{
    for (size_t i = 0; i < bytes / sizeof *stored; i++)
        values[i] = (float)stored[i] / one;
}

static void store_floats(const float *values, int16_t *stored, size_t bytes, float one)
{
    for (size_t i = 0; i < bytes / sizeof *stored; i++)
        stored[i] = (int16_t)lrintf(values[i] * one);
}

void policy_weights_load(PolicyWeights *weights, const Policy *policy)
{
    for (int i = 0; i < 2 * HIDDEN; i++)
        for (int lane = 0; lane < CONTEXT; lane++)
            weights->from_hidden[i][lane] = (float)policy->from_hidden[lane][i] / WEIGHT_ONE;
    load_floats((float *)weights->after, (const int16_t *)policy->after, sizeof policy->after,
                RATING_ONE);
    load_floats((float *)weights->rows, (const int16_t *)policy->rows, sizeof policy->rows,
                WEIGHT_ONE);
    load_floats(weights->terms, policy->terms, sizeof policy->terms, RATING_ONE);
}

void policy_weights_store(const PolicyWeights *weights, Policy *policy)
{
    for (int i = 0; i < 2 * HIDDEN; i++)
        for (int lane = 0; lane < CONTEXT; lane++)
            policy->from_hidden[lane][i] =
                (int16_t)lrintf(weights->from_hidden[i][lane] * WEIGHT_ONE);
    store_floats((const float *)weights->after, (int16_t *)policy->after, sizeof policy->after,
                 RATING_ONE);
    store_floats((const float *)weights->rows, (int16_t *)policy->rows, sizeof policy->rows,
                 WEIGHT_ONE);
    store_floats(weights->terms, policy->terms, sizeof policy->terms, RATING_ONE);
}

void policy_weights_constrain(float *values, float rate)
{
    for (size_t i = 0; i < sizeof(PolicyWeights) / sizeof *values; i++)
        values[i] = clip(values[i] * (1 - rate * DECAY), -LIMIT, LIMIT);
}

static void find_context(const PolicyWeights *weights, const Choice *choice, float *context)
{
    float sums[CONTEXT] = {0};
    for (int i = 0; i < 2 * HIDDEN; i++)
        add_scaled(sums, weights->from_hidden[i], (float)choice->hidden[i] / RATING_ONE, CONTEXT);
    for (int age = 0; age < 2; age++)
        add_scaled(sums, weights->after[age][choice->after[age]], 1, CONTEXT);
    memcpy(context, sums, sizeof sums);
}

static void spread_context(const Choice *choice, const float *slopes, PolicyWeights *gradient)
{
    for (int i = 0; i < 2 * HIDDEN; i++)
        add_scaled(gradient->from_hidden[i], slopes, (float)choice->hidden[i] / RATING_ONE,
                   CONTEXT);
    for (int age = 0; age < 2; age++)
        add_scaled(gradient->after[age][choice->after[age]], slopes, 1, CONTEXT);
}

static float measure_choice(const PolicyWeights *weights, const Choice *choice,
                            PolicyWeights *gradient)
{
    float context[CONTEXT], rows[MAX_REAL_MOVES][CONTEXT], odds[MAX_REAL_MOVES], total = 0;
    find_context(weights, choice, context);
    for (int i = 0; i < choice->count; i++) {
        const MoveFacts *facts = &choice->moves[i];
        float rating = 0;
        memset(rows[i], 0, sizeof rows[i]);
        for (int row = 0; row < ROWS_PER_MOVE; row++)
            add_scaled(rows[i], weights->rows[facts->rows[row]], 1, CONTEXT);
        for (int lane = 0; lane < CONTEXT; lane++)
            rating += rows[i][lane] * context[lane];
        for (int term = 0; term < TERMS_PER_MOVE; term++)
            rating += weights->terms[facts->terms[term]];
        total += odds[i] = expf(rating);
    }
    if (gradient) {
        float slopes[CONTEXT] = {0};
        for (int i = 0; i < choice->count; i++) {
            const MoveFacts *facts = &choice->moves[i];
            const float slope = odds[i] / total - (i == choice->best ? 1.0F : 0.0F);
            add_scaled(slopes, rows[i], slope, CONTEXT);
            for (int row = 0; row < ROWS_PER_MOVE; row++)
                add_scaled(gradient->rows[facts->rows[row]], context, slope, CONTEXT);
            for (int term = 0; term < TERMS_PER_MOVE; term++)
                gradient->terms[facts->terms[term]] += slope;
        }
        spread_context(choice, slopes, gradient);
    }
    return logf(total / odds[choice->best]);
}

double policy_weights_measure(const float *weights, const void *data, const uint32_t *indices,
                              int count, uint64_t seed, float *gradient)
{
    (void)seed;
    Choice *const *choices = data;
    double loss = 0;
    for (int i = 0; i < count; i++) {
        for (int at = 0; i + 1 < count && at < PREFETCHED_BYTES; at += CACHE_LINE)
            __builtin_prefetch((const char *)choices[indices[i + 1]] + at);
        loss += measure_choice((const PolicyWeights *)weights, choices[indices[i]],
                               (PolicyWeights *)gradient);
    }
    return loss;
}
