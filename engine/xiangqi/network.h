/* The evaluation: features, one hidden layer as each side sees it, and an output chosen by the
 * material. Lane 0 of the layer skips the activation and is a score as it stands, which keeps
 * lopsided positions in order where games say little about them. */
#ifndef QIYUAN_XIANGQI_NETWORK_H
#define QIYUAN_XIANGQI_NETWORK_H

#include "core/kernels.h"
#include "core/transposition_table.h"
#include "xiangqi/features.h"

enum {
    NETWORK_VERSION = 2,
    HIDDEN = 128,
    DIRECT_LANE = 0,
    BUCKETS = MAJOR_CLASSES * MAJOR_CLASSES,
    OUTPUT_ONE = 128, /* an output weight of this adds OUTPUT_SCORE for a saturated lane */
    OUTPUT_SCORE = 250,
    DIRECT_ONE = 1024,
    MAX_EVAL = 8000
};

/* assets/networks/xiangqi.bin, little-endian. */
typedef struct {
    uint32_t version, generation;
    int16_t rows[FEATURES][2][HIDDEN]; /* as the piece's owner sees it, then as the enemy does */
    int16_t biases[HIDDEN];
    int16_t outputs[BUCKETS][2][HIDDEN]; /* for the mover's view, then the other's */
    int16_t direct_scales[BUCKETS];
    int16_t output_biases[BUCKETS];
} Network;

/* The hidden layer of one position, and what it was summed from. */
typedef struct {
    _Alignas(CACHE_LINE) int16_t sums[2][HIDDEN]; /* Red's view, then Black's */
    Features features;
    Control control;
} Accumulator;

static inline int bucket_of(const XqBoard *board)
{
    return major_classes(board, board->side);
}

/* The one that is compiled in. */
const Network *xq_network(void);

/* Call before the two below; any thread may, any number of times. */
void xq_network_init(void);

/* Sums only what differs from another accumulator, whatever its position; NULL starts afresh. */
void xq_accumulate(const Kernels *kernels, const XqBoard *board, const Accumulator *from,
                   Accumulator *to);

Score xq_network_score(const Kernels *kernels, const XqBoard *board,
                       const Accumulator *accumulator);

#endif
