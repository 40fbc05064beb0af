#ifndef QIYUAN_TESTS_SLOPES_H
#define QIYUAN_TESTS_SLOPES_H

#include "optimiser.h"

/* Fails unless the gradient is the slope of one sample's loss, over a step either way, for a
 * share of the weights. Returns how many of those slopes are well clear of the tolerance. */
int check_slopes(const Model *model, uint32_t sample, const float *gradient, float step,
                 double tolerance);

#endif
