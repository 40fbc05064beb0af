/* Fits any model to its samples: Adam on shuffled batches, over threads, with a falling rate. */
#ifndef QIYUAN_LEARN_OPTIMISER_H
#define QIYUAN_LEARN_OPTIMISER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float *weights;
    size_t weight_count;
    const void *samples;
    size_t sample_count; /* the last fiftieth is kept for judging */

    /* Returns the summed loss of the samples listed, and adds its gradient unless that is NULL.
     * Called from several threads at once. */
    double (*measure)(const float *weights, const void *samples, const uint32_t *indices, int count,
                      uint64_t seed, float *gradient);

    /* After each step: keeps the weights within what the file can hold, and may decay them. */
    void (*constrain)(float *weights, float rate);
} Model;

typedef struct {
    int epochs, batch, threads;
    double rate;
    uint64_t seed;

    /* OUTPUT.checkpoint is written after each epoch and removed at the end. A run with the same
     * samples and schedule goes on from it. */
    const char *output;
} Schedule;

/* Prints the losses after each epoch. */
void optimise(const Model *model, const Schedule *schedule);

/* Writes under another name first, so that being killed never leaves half a file. */
void replace_file(const char *path, const void *bytes, size_t size);

/* False unless the file is of just that size. */
bool read_whole_file(const char *path, void *bytes, size_t size);

#endif
