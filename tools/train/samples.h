/* The quiet positions of self-play games, as features and the chance that each should be given. */
#ifndef QIYUAN_LEARN_SAMPLES_H
#define QIYUAN_LEARN_SAMPLES_H

#include "xiangqi/material.h"
#include "xiangqi/network.h"

typedef struct {
    size_t first_input;
    float target;
    float fading; /* the share of the score that the search keeps, as the move limit nears */
    Verdicts verdicts;
    uint8_t input_count, bucket;
} Sample;

/* An input is twice a feature, plus 1 if the piece is not the mover's. */
typedef struct {
    Sample *items;
    uint16_t *inputs;
    size_t count, capacity, input_count, input_capacity;
} Samples;

/* A target is the search's own chance, blended with the next move's target by the weight
 * foresight, and so on to the result. Gives up on a file that is no shard. */
void samples_add_shard(Samples *samples, const char *path, double foresight);

void samples_add(Samples *samples, const XqBoard *board, float target);
void samples_release(Samples *samples);

#endif
