#include "model.h"

#include <string.h>

#include "floats.h"
#include "xiangqi/attacks.h"

enum { GROUP = 16, PREFETCH_AHEAD = 4, KNOT_SPACING = 10 };

static const float ROW_LIMIT = 3.9F, DIRECT_LIMIT = 6, OWN_OUTPUT_DECAY = 2;
static const float OUTPUT_LIMIT = (float)MAX_OUTPUT_WEIGHT / OUTPUT_ONE;

static float row_decay;

typedef float Group __attribute__((vector_size(GROUP * sizeof(float)), aligned(4), may_alias));

static void set_worth(Weights *weights, int feature, int worth)
{
    weights->rows[feature][0][DIRECT_LANE] = (float)worth / OUTPUT_SCORE;
    weights->rows[feature][1][DIRECT_LANE] = (float)-worth / OUTPUT_SCORE;
}

void weights_start(Weights *weights, uint64_t seed)
{
    memset(weights, 0, sizeof *weights);
    for (int lane = DIRECT_LANE + 1; lane < HIDDEN; lane++) {
        weights->biases[lane] = 0.3F;
        for (int row = 2 * FIRST_PLACEMENT; row < 2 * FEATURES; row++)
            weights->rows[row / 2][row % 2][lane] = noise(&seed, 0.04F);
    }
    for (QyKind kind = QY_ADVISOR; kind <= QY_SOLDIER; kind++)
        for (int cell = 0; cell < CELLS; cell++) {
            const int feature = xq_placements[piece_code(QY_FIRST, kind)][cell];
            const bool unpromoted = kind == QY_SOLDIER && in_own_half(QY_FIRST, cell);
            if (feature)
                set_worth(weights, feature, PIECE_WORTH[kind] / (unpromoted ? 2 : 1));
        }
    for (int steps = 0; steps <= 8; steps++)
        set_worth(weights, HORSE_FREEDOM + steps, 7 * steps);
    for (int rays = 0; rays < RAY_CLASSES * RAY_CLASSES; rays++)
        set_worth(weights, CHARIOT_FREEDOM + rays, 9 * (rays / RAY_CLASSES + rays % RAY_CLASSES));
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        weights->direct_scales[bucket] = 1;
}

static float lane_unit(int lane)
{
    return lane == DIRECT_LANE ? OUTPUT_SCORE : ACTIVATION_ONE;
}

void weights_from_network(Weights *weights, const Network *network)
{
    memset(weights, 0, sizeof *weights);
    for (int i = 0; i < 2 * HIDDEN; i++) {
        const int view = i / HIDDEN, lane = i % HIDDEN;
        weights->biases[lane] = network->biases[lane] / lane_unit(lane);
        for (int feature = 0; feature < FEATURES; feature++)
            weights->rows[feature][view][lane] =
                network->rows[feature][view][lane] / lane_unit(lane);
        const float fullest = (float)network->outputs[BUCKETS - 1][view][lane] / OUTPUT_ONE;
        weights->shared_outputs[view][lane] = fullest;
        for (int bucket = 0; bucket < BUCKETS; bucket++)
            weights->outputs[bucket][view][lane] =
                (float)network->outputs[bucket][view][lane] / OUTPUT_ONE - fullest;
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        weights->direct_scales[bucket] = (float)network->direct_scales[bucket] / DIRECT_ONE;
        weights->output_biases[bucket] = (float)network->output_biases[bucket] / OUTPUT_SCORE;
    }
}

static int16_t rounded(float value)
{
    return (int16_t)lrintf(value);
}

void weights_to_network(const Weights *weights, Network *network)
{
    network->version = NETWORK_VERSION;
    for (int i = 0; i < 2 * HIDDEN; i++) {
        const int view = i / HIDDEN, lane = i % HIDDEN;
        network->biases[lane] = rounded(weights->biases[lane] * lane_unit(lane));
        for (int feature = 0; feature < FEATURES; feature++)
            network->rows[feature][view][lane] =
                rounded(weights->rows[feature][view][lane] * lane_unit(lane));
        for (int bucket = 0; bucket < BUCKETS; bucket++)
            network->outputs[bucket][view][lane] = rounded(
                (weights->shared_outputs[view][lane] + weights->outputs[bucket][view][lane]) *
                OUTPUT_ONE);
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        network->direct_scales[bucket] = rounded(weights->direct_scales[bucket] * DIRECT_ONE);
        network->output_biases[bucket] = rounded(weights->output_biases[bucket] * OUTPUT_SCORE);
    }
}

void weights_set_decay(float decay)
{
    row_decay = decay;
}

void weights_constrain(float *values, float rate)
{
    Weights *weights = (Weights *)values;
    for (int row = 2 * FIRST_PLACEMENT; row < 2 * FEATURES; row++) {
        float *lanes = weights->rows[row / 2][row % 2];
        const float direct = clip(lanes[DIRECT_LANE], -DIRECT_LIMIT, DIRECT_LIMIT);
        for (int lane = 0; lane < HIDDEN; lane++)
            lanes[lane] = clip(lanes[lane] * (1 - rate * row_decay), -ROW_LIMIT, ROW_LIMIT);
        lanes[DIRECT_LANE] = direct;
    }
    for (int view = 0; view < 2; view++) {
        float *shared = weights->shared_outputs[view];
        for (int lane = 0; lane < HIDDEN; lane++)
            shared[lane] = clip(shared[lane], -OUTPUT_LIMIT, OUTPUT_LIMIT);
        shared[DIRECT_LANE] = 0;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            float *own = weights->outputs[bucket][view];
            for (int lane = 0; lane < HIDDEN; lane++)
                own[lane] = clip(own[lane] * (1 - rate * OWN_OUTPUT_DECAY),
                                 -OUTPUT_LIMIT - shared[lane], OUTPUT_LIMIT - shared[lane]);
            own[DIRECT_LANE] = 0;
        }
    }
}

/* Only placements tell left from right. */
static void find_mirror_images(uint16_t images[2 * FEATURES])
{
    for (int input = 0; input < 2 * FEATURES; input++)
        images[input] = (uint16_t)input;
    for (QyKind kind = QY_GENERAL; kind <= QY_SOLDIER; kind++) {
        const uint16_t *placements = xq_placements[piece_code(QY_FIRST, kind)];
        for (int point = 0; point < 2 * FILES * RANKS; point++) {
            const int owner = point % 2, x = point / 2 % FILES, y = point / 2 / FILES;
            images[2 * placements[cell_at(x, y)] + owner] =
                (uint16_t)(2 * placements[cell_at(FILES - 1 - x, y)] + owner);
        }
    }
}

/* An input's row in the mover's view is at its own index, and in the other's at the index ^ 1. */
static void sum_rows(const Weights *weights, const uint16_t *inputs, int count, int view,
                     float *sums)
{
    Group totals[HIDDEN / GROUP];
    memcpy(totals, weights->biases, sizeof totals);
    for (int i = 0; i < count; i++) {
        const Group *row = (const Group *)weights->rows + (inputs[i] ^ view) * (HIDDEN / GROUP);
        for (int group = 0; group < HIDDEN / GROUP; group++)
            totals[group] += row[group];
    }
    memcpy(sums, totals, sizeof totals);
}

static void spread_over_rows(Weights *gradient, const uint16_t *inputs, int count, int view,
                             const float *slopes)
{
    Group groups[HIDDEN / GROUP];
    memcpy(groups, slopes, sizeof groups);
    for (int lane = 0; lane < HIDDEN; lane++)
        gradient->biases[lane] += slopes[lane];
    for (int i = 0; i < count; i++) {
        Group *row = (Group *)gradient->rows + (inputs[i] ^ view) * (HIDDEN / GROUP);
        for (int group = 0; group < HIDDEN / GROUP; group++)
            row[group] += groups[group];
    }
}

/* What the search makes of the network's output, and how fast that grows with it. The targets
 * include these corrections: a network that learnt them too would have them applied twice. */
static float as_searched(const Sample *sample, float output, float *growth)
{
    const Score below = (Score)floorf(output * OUTPUT_SCORE / KNOT_SPACING) * KNOT_SPACING;
    const Score low = xq_score_by_verdicts(sample->verdicts, below);
    const Score high = xq_score_by_verdicts(sample->verdicts, below + KNOT_SPACING);
    *growth = sample->fading * (float)(high - low) / KNOT_SPACING;
    return sample->fading * (float)low / OUTPUT_SCORE +
           *growth * (output - (float)below / OUTPUT_SCORE);
}

/* The loss is the squared error of the winning chance. */
static float measure_sample(const Weights *weights, const Sample *sample, const uint16_t *inputs,
                            Weights *gradient)
{
    const int bucket = sample->bucket;
    float sums[2][HIDDEN], clipped[2][HIDDEN], outputs[2][HIDDEN];
    float score = weights->output_biases[bucket];
    for (int view = 0; view < 2; view++) {
        sum_rows(weights, inputs, sample->input_count, view, sums[view]);
        for (int lane = 0; lane < HIDDEN; lane++) {
            clipped[view][lane] = clip(sums[view][lane], 0, 1);
            outputs[view][lane] =
                weights->shared_outputs[view][lane] + weights->outputs[bucket][view][lane];
            score += clipped[view][lane] * clipped[view][lane] * outputs[view][lane];
        }
    }
    score += sums[0][DIRECT_LANE] * weights->direct_scales[bucket];
    float growth = 1;
    const float chance = 1 / (1 + expf(-as_searched(sample, score, &growth))),
                error = chance - sample->target;
    if (!gradient)
        return error * error;

    const float slope = 2 * error * chance * (1 - chance) * growth;
    gradient->output_biases[bucket] += slope;
    gradient->direct_scales[bucket] += slope * sums[0][DIRECT_LANE];
    for (int view = 0; view < 2; view++) {
        float slopes[HIDDEN];
        for (int lane = 0; lane < HIDDEN; lane++) {
            const float pull = slope * clipped[view][lane];
            gradient->shared_outputs[view][lane] += pull * clipped[view][lane];
            gradient->outputs[bucket][view][lane] += pull * clipped[view][lane];
            slopes[lane] = sums[view][lane] < 1 ? 2 * pull * outputs[view][lane] : 0;
        }
        slopes[DIRECT_LANE] = view == 0 ? slope * weights->direct_scales[bucket] : 0;
        spread_over_rows(gradient, inputs, sample->input_count, view, slopes);
    }
    return error * error;
}

double weights_measure(const float *weights, const void *data, const uint32_t *indices, int count,
                       uint64_t seed, float *gradient)
{
    const Samples *samples = data;
    uint16_t images[2 * FEATURES];
    find_mirror_images(images);
    double loss = 0;
    for (int i = 0; i < count; i++) {
        if (i + 2 * PREFETCH_AHEAD < count) {
            const Sample *soon = &samples->items[indices[i + PREFETCH_AHEAD]];
            __builtin_prefetch(&samples->items[indices[i + 2 * PREFETCH_AHEAD]]);
            __builtin_prefetch(samples->inputs + soon->first_input);
            __builtin_prefetch(samples->inputs + soon->first_input + soon->input_count);
        }
        const Sample *sample = &samples->items[indices[i]];
        const uint16_t *stored = samples->inputs + sample->first_input;
        const bool mirror = gradient && random_next(&seed) & 1;
        uint16_t inputs[CHANNELS * SLOTS];
        for (int j = 0; j < sample->input_count; j++)
            inputs[j] = mirror ? images[stored[j]] : stored[j];
        loss += measure_sample((const Weights *)weights, sample, inputs, (Weights *)gradient);
    }
    return loss;
}
