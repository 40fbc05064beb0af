/* The parameters that training moves, and the weights that they add up to. */
#ifndef QIYUAN_LEARN_GOMOKU_WEIGHTS_H
#define QIYUAN_LEARN_GOMOKU_WEIGHTS_H

#include "learn.h"
#include "traits.h"

typedef struct {
    float traits[TRAIT_ROWS][ROW_WIDTH];
    FloatHead shared;
    FloatHead own[ROLES]; /* added to the shared head */
} Parameters;

void parameters_init(Parameters *parameters, uint64_t seed);

/* Pulls what a pattern or a role has to itself back towards what it shares with others. */
void parameters_decay(float *values, float rate);

void parameters_expand(const Parameters *parameters, const Traits *traits, FloatRole *roles);

/* Adds a gradient by the weights to one by the parameters, and clears the first. */
void gradient_fold(FloatRole *by_weights, const Traits *traits, Parameters *gradient);

void roles_quantise(const FloatRole *roles, RoleWeights *stored);

#endif
