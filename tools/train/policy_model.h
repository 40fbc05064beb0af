/* The xiangqi policy in floating point, with its gradient. */
#ifndef QIYUAN_LEARN_POLICY_MODEL_H
#define QIYUAN_LEARN_POLICY_MODEL_H

#include "choices.h"

typedef struct {
    float from_hidden[2 * HIDDEN][CONTEXT];
    float after[2][PLACEMENTS + 1][CONTEXT];
    float rows[MOVE_ROWS][CONTEXT];
    float terms[MOVE_TERMS];
} PolicyWeights;

void policy_weights_start(PolicyWeights *weights, uint64_t seed);
void policy_weights_load(PolicyWeights *weights, const Policy *policy);
void policy_weights_store(const PolicyWeights *weights, Policy *policy);

/* The functions of a Model, whose samples are Choices. The loss is the cross-entropy. */
double policy_weights_measure(const float *weights, const void *data, const uint32_t *indices,
                              int count, uint64_t seed, float *gradient);
void policy_weights_constrain(float *values, float rate);

#endif
