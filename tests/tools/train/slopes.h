#ifndef QIYUAN_TESTS_SLOPES_H
#define QIYUAN_TESTS_SLOPES_H

#include "optimiser.h"

typedef struct {
    size_t stride;   /* between the weights that are tried */
    double absolute; /* error allowed */
    double relative; /* and this share of the slope more */
    double moving;   /* a steeper slope is counted */
} SlopeBounds;

/* Fails unless the gradient is the slope of one sample's loss. Returns how many slopes it counted.
 */
int check_slopes(const Model *model, uint32_t sample, const float *gradient, SlopeBounds bounds);

#endif
