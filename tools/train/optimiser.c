#include "optimiser.h"

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "arguments.h"
#include "core/support.h"

enum { HELD_OUT_ONE_IN = 50, WARM_UP_STEPS = 200, MOST_THREADS = 256, PATH_SIZE = 4096 };

static const float MEAN_DECAY = 0.9F, SQUARE_DECAY = 0.999F;
static const double LAST_RATE = 0.01; /* of the first */

/* All that a checkpoint holds. */
typedef struct {
    uint64_t run; /* tells one set of samples and schedule from another */
    int64_t epoch, step;
    float values[]; /* the weights, their mean gradients, their mean squared gradients */
} Progress;

typedef struct {
    const Model *model;
    const uint32_t *indices;
    int count;
    uint64_t seed;
    float *gradient;
    double loss;
    pthread_t thread;
} Share;

void replace_file(const char *path, const void *bytes, size_t size)
{
    char draft[PATH_SIZE];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        give_up("Cannot write %s", draft);
#ifdef _WIN32
    remove(path);
#endif
    if (rename(draft, path) != 0)
        give_up("Cannot replace %s", path);
}

bool read_whole_file(const char *path, void *bytes, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    const bool whole = fread(bytes, size, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    return whole;
}

static void *measure_share(void *data)
{
    Share *share = data;
    const Model *model = share->model;
    share->loss = model->measure(model->weights, model->samples, share->indices, share->count,
                                 share->seed, share->gradient);
    return NULL;
}

/* Leaves the batch's gradient in the first share. */
static double measure_batch(Share *shares, int threads, const uint32_t *indices, int count,
                            uint64_t *chance)
{
    for (int i = threads - 1; i >= 0; i--) {
        const int first = count * i / threads;
        shares[i].indices = indices + first;
        shares[i].count = count * (i + 1) / threads - first;
        shares[i].seed = random_next(chance);
        if (i > 0 && pthread_create(&shares[i].thread, NULL, measure_share, &shares[i]) != 0)
            give_up("Cannot start thread %d", i + 1);
    }
    measure_share(&shares[0]);
    for (int i = 1; i < threads; i++) {
        pthread_join(shares[i].thread, NULL);
        shares[0].loss += shares[i].loss;
        for (size_t w = 0; w < shares[0].model->weight_count; w++) {
            shares[0].gradient[w] += shares[i].gradient[w];
            shares[i].gradient[w] = 0;
        }
    }
    return shares[0].loss;
}

/* The tiny terms keep the means of unused weights clear of slow subnormal numbers. */
static void adam_step(const Model *model, Progress *progress, float *restrict gradient, float rate)
{
    float *restrict weights = model->weights;
    float *restrict means = progress->values + model->weight_count;
    float *restrict squares = means + model->weight_count;
    const float unbiased = rate * sqrtf(1 - powf(SQUARE_DECAY, (float)progress->step));
    for (size_t w = 0; w < model->weight_count; w++) {
        const float slope = gradient[w] + 1e-15F;
        means[w] += (1 - MEAN_DECAY) * (slope - means[w]);
        squares[w] += (1 - SQUARE_DECAY) * (slope * slope - squares[w]);
        weights[w] -= unbiased * means[w] / (sqrtf(squares[w]) + 1e-5F);
        gradient[w] = 0;
    }
    model->constrain(weights, rate);
}

static void shuffle(uint32_t *order, size_t count, uint64_t *chance)
{
    for (size_t i = 0; i < count; i++) {
        const size_t other = (size_t)(random_next(chance) % (i + 1));
        order[i] = order[other];
        order[other] = (uint32_t)i;
    }
}

static double train_epoch(const Schedule *schedule, Share *shares, Progress *progress,
                          uint32_t *order, size_t count)
{
    uint64_t chance = scramble(schedule->seed + (uint64_t)progress->epoch);
    shuffle(order, count, &chance);
    double loss = 0;
    for (size_t at = 0; at < count; at += (size_t)schedule->batch) {
        const int size = count - at < (size_t)schedule->batch ? (int)(count - at) : schedule->batch;
        loss += measure_batch(shares, schedule->threads, order + at, size, &chance);
        const double done =
            ((double)progress->epoch + (double)at / (double)count) / schedule->epochs;
        const double warmth = fmin(1, (double)++progress->step / WARM_UP_STEPS);
        adam_step(shares[0].model, progress, shares[0].gradient,
                  (float)(schedule->rate * warmth * (1 - done * (1 - LAST_RATE))));
    }
    return loss / (double)count;
}

static bool read_checkpoint(const char *path, Progress *progress, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    const uint64_t run = progress->run;
    if (fread(progress, 1, size, file) != size || progress->run != run)
        give_up("%s is from another run; remove it to start afresh", path);
    fclose(file);
    return true;
}

void optimise(const Model *model, const Schedule *schedule)
{
    const size_t bytes = model->weight_count * sizeof(float), size = sizeof(Progress) + 3 * bytes;
    Progress *progress = qy_allocate(size);
    progress->run = scramble(scramble(schedule->seed + model->sample_count) + model->weight_count) +
                    (uint64_t)schedule->epochs;
    char checkpoint[PATH_SIZE];
    snprintf(checkpoint, sizeof checkpoint, "%s.checkpoint", schedule->output);
    if (read_checkpoint(checkpoint, progress, size))
        memcpy(model->weights, progress->values, bytes);

    Share shares[MOST_THREADS];
    for (int i = 0; i < schedule->threads; i++)
        shares[i] = (Share){.model = model, .gradient = qy_allocate(bytes)};
    const size_t held_out = model->sample_count / HELD_OUT_ONE_IN;
    const size_t used = model->sample_count - held_out;
    uint32_t *order = qy_allocate(model->sample_count * sizeof *order);
    for (size_t i = used; i < model->sample_count; i++)
        order[i] = (uint32_t)i;

    while (progress->epoch < schedule->epochs) {
        const int64_t started = qy_now_us();
        const double loss = train_epoch(schedule, shares, progress, order, used);
        const double judged =
            model->measure(model->weights, model->samples, order + used, (int)held_out, 0, NULL);
        progress->epoch++;
        memcpy(progress->values, model->weights, bytes);
        replace_file(checkpoint, progress, size);
        printf("epoch %d of %d: loss %.6f, held out %.6f, %.1f s\n", (int)progress->epoch,
               schedule->epochs, loss, judged / fmax((double)held_out, 1),
               (double)(qy_now_us() - started) / 1e6);
        fflush(stdout);
    }
    remove(checkpoint);
    for (int i = 0; i < schedule->threads; i++)
        qy_release(shares[i].gradient);
    qy_release(order);
    qy_release(progress);
}
