#include "xiangqi/network.h"

#include <pthread.h>
#include <string.h>

/* The network laid out for speed, written once. A row holds the owner's view, the enemy's, and the
 * owner's again, so that two neighbours are Red's and Black's view of a piece of either side. */
static struct {
    _Alignas(CACHE_LINE) int16_t rows[FEATURES][3][HIDDEN];
    int16_t outputs[BUCKETS][3][HIDDEN];
    Accumulator empty;
    const Network *file;
} loaded;

static void load(void)
{
    xq_features_init();
    const Network *file = loaded.file = xq_network();
    for (int view = 0; view < 3; view++) {
        for (int feature = FIRST_PLACEMENT; feature < FEATURES; feature++)
            memcpy(loaded.rows[feature][view], file->rows[feature][view % 2], sizeof file->biases);
        for (int bucket = 0; bucket < BUCKETS; bucket++)
            memcpy(loaded.outputs[bucket][view], file->outputs[bucket][view % 2],
                   sizeof file->biases);
        memcpy(loaded.empty.sums[view % 2], file->biases, sizeof file->biases);
    }
}

void xq_network_init(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
}

void xq_accumulate(const Kernels *kernels, const XqBoard *board, const Accumulator *from,
                   Accumulator *to)
{
    if (!from)
        from = &loaded.empty;
    xq_find_features(board, &to->features, &to->control);

    const uint16_t *before = (const uint16_t *)&from->features;
    const uint16_t *after = (const uint16_t *)&to->features;
    const int16_t *added[CHANNELS * SLOTS + 1], *removed[CHANNELS * SLOTS + 1];
    RowChanges changes = {added, removed, 0, 0};
    for (int start = 0; start < CHANNELS * SLOTS; start += 64)
        for (uint64_t bits = kernels->differences(before + start, after + start); bits;
             bits &= bits - 1) {
            const int at = start + __builtin_ctzll(bits), side = at / PLAYABLE_SLOTS % 2;
            added[changes.added_count] = (const int16_t *)loaded.rows[after[at]] + side * HIDDEN;
            removed[changes.removed_count] =
                (const int16_t *)loaded.rows[before[at]] + side * HIDDEN;
            changes.added_count += after[at] != NO_FEATURE;
            changes.removed_count += before[at] != NO_FEATURE;
        }
    kernels->change_rows((int16_t *)to->sums, (const int16_t *)from->sums, changes, 2 * HIDDEN);
}

Score xq_network_score(const Kernels *kernels, const XqBoard *board, const Accumulator *accumulator)
{
    const int bucket = bucket_of(board);
    const int16_t *weights = (const int16_t *)loaded.outputs[bucket] + board->side * HIDDEN;
    const int64_t dot =
        kernels->squared_dot((const int16_t *)accumulator->sums, weights, 2 * HIDDEN);
    const int hidden = (int)(dot * OUTPUT_SCORE / (ACTIVATION_ONE * ACTIVATION_ONE * OUTPUT_ONE));
    const int direct = accumulator->sums[board->side][DIRECT_LANE] *
                       loaded.file->direct_scales[bucket] / DIRECT_ONE;
    return clamp_int(hidden + direct + loaded.file->output_biases[bucket], -MAX_EVAL, MAX_EVAL);
}
