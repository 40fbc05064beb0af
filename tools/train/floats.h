/* Loops over floats, which the compiler is to vectorise. */
#ifndef QIYUAN_LEARN_FLOATS_H
#define QIYUAN_LEARN_FLOATS_H

#include <math.h>
#include <stddef.h>

#include "core/support.h"

static inline float clip(float value, float least, float most)
{
    value = value > least ? value : least;
    return value < most ? value : most;
}

static inline float noise(uint64_t *chance, float reach)
{
    return reach * (float)(random_below(chance, 2001) - 1000) / 1000;
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

#endif
