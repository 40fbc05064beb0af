/* The gomoku network as it is stored, and its inner loops.
 *
 * Each side views an empty point as the sum of four rows, one for the pattern on each line through
 * it. The clipped sums, squared and added up over the board, feed two small layers that give the
 * score. The first also gives the weights by which a point's sums rate a move there.
 *
 * A few more sums of each point are its links. They come in pairs, and each is multiplied by its
 * partner at the points nearby on its lines, which shows where two points work together. */
#ifndef QIYUAN_GOMOKU_NETWORK_H
#define QIYUAN_GOMOKU_NETWORK_H

#include "gomoku/board.h"

enum {
    CHANNELS = 32,
    POOLED = CHANNELS / 2, /* neighbouring channels are added up together */
    LINKS = 8,
    LINK_PAIRS = LINKS / 2,
    LINK_REACH = 2,
    LAYER_WIDTH = 32,
    FIRST_INPUTS = 2 * (POOLED + LINK_PAIRS),
    NEAR_REACH = 5,
    NEAR_SPAN = NEAR_REACH + 1,

    /* Fixed point. With these limits no sum can overflow. */
    UNIT_BITS = 8,
    WEIGHT_BITS = 9,
    POOL_BITS = 3,      /* the sums over the board are scaled down by this much */
    NEARBY_BITS = 3,    /* and those over the points nearby */
    LINK_POOL_BITS = 5, /* and those of the products of links */
    MOST_LINK = (2 << UNIT_BITS) - 1,
    MOST_CHANNEL = (4 << UNIT_BITS) - 1,
    MOST_ACTIVATION = (32 << UNIT_BITS) - 1,
    MOST_WEIGHT = (4 << WEIGHT_BITS) - 1
};

/* Exactly five is played with the freestyle weights. */
typedef enum { ROLE_FREESTYLE, ROLE_RENJU_BLACK, ROLE_RENJU_WHITE, ROLES } Role;

typedef struct {
    int16_t weights[FIRST_INPUTS / 2][LAYER_WIDTH][2]; /* by pair of inputs, then by output */
    int32_t biases[LAYER_WIDTH];
} Layer;

typedef struct {
    _Alignas(CACHE_LINE) int16_t lines[LINE_CODES][CHANNELS]; /* as if the viewer were Black */
    int16_t links[LINE_CODES][LINKS];
    int16_t biases[CHANNELS];

    /* The rest is used when the viewer is to move. */
    Layer first, second;
    Layer policy[2]; /* for the mover's view and the opponent's */
    Layer link_policy;
    int32_t output_bias;
    int16_t output[LAYER_WIDTH];
    int16_t nearness[2][NEAR_SPAN][NEAR_SPAN]; /* to the last move and the one before */
} RoleWeights;

/* Both sides' views, by side. */
typedef struct {
    const RoleWeights *of[2];
} Views;

typedef struct {
    int32_t of[2][POOLED];
    int32_t linked[2][LINK_PAIRS];
} Totals;

typedef struct {
    _Alignas(2 * LINKS * sizeof(int16_t)) int16_t of[2][LINKS];
} Links;

/* What a ply changed in the links, which are kept for every cell and are 0 where it is not empty.
 */
typedef struct {
    Links before[CHANGES_PER_MOVE + 1];
    QyMove cells[CHANGES_PER_MOVE + 1];
    int count;
} LinkChanges;

typedef struct {
    int16_t of[2][CHANNELS];
    Links by_own, by_nearby; /* a nearby link counts by the second, and half the first times its
                                partner here */
} PolicyWeights;

/* Every set gives the same numbers. */
typedef struct {
    void (*follow_move)(Views views, const Board *board, const Frame *frame, Totals *totals);
    void (*follow_links)(Views views, const Frame *frame, Links *links, LinkChanges *changes,
                         Totals *totals);
    void (*apply_layer)(const Layer *layer, const int16_t *in, int inputs, int16_t *out, int least);
    void (*rate_points)(Views views, const PolicyWeights *weights, const Board *board,
                        const Links *links, const QyMove *cells, int count, int *ratings);
} NetworkKernels;

static inline Role role_of(QyRule rule, QySide side)
{
    return rule != QY_RENJU   ? ROLE_FREESTYLE
           : side == QY_FIRST ? ROLE_RENJU_BLACK
                              : ROLE_RENJU_WHITE;
}

/* ROLES of them, compiled in. */
const RoleWeights *network_weights(void);

extern const NetworkKernels portable_network_kernels;
const NetworkKernels *fastest_network_kernels(void);

/* Adds what an empty point contributes beyond one that has no stone in sight. Its links are 0 so
 * far. */
void add_point(Views views, const Point *point, Links *links, Totals *totals);

#endif
