/* The policy: how likely each quiet move is to be the best one. The evaluation's hidden layer and
 * the last two moves give a context, by which the rows of a move's facts are weighted. */
#ifndef QIYUAN_XIANGQI_POLICY_H
#define QIYUAN_XIANGQI_POLICY_H

#include "xiangqi/move_facts.h"
#include "xiangqi/network.h"

enum {
    POLICY_VERSION = 1,
    CONTEXT = 32,
    RATING_BITS = 8, /* of a rating, a term and the context: 256 more is e times as likely */
    RATING_ONE = 1 << RATING_BITS,
    WEIGHT_BITS = 10, /* of the other weights */

    /* With these limits no sum can overflow. */
    MOST_WEIGHT = 3 << WEIGHT_BITS,
    MOST_CONTEXT = 16 << RATING_BITS
};

/* assets/networks/xiangqi-policy.bin, little-endian. */
typedef struct {
    int16_t from_hidden[CONTEXT][2 * HIDDEN];  /* for the mover's view, then the other's */
    int16_t after[2][PLACEMENTS + 1][CONTEXT]; /* by where the enemy moved to, and the mover */
    int16_t rows[MOVE_ROWS][CONTEXT];
    int16_t terms[MOVE_TERMS];
    uint32_t version;
    uint32_t generation; /* of the network whose hidden layer it reads */
} Policy;

/* What the context is made from. */
typedef struct {
    int16_t hidden[2][HIDDEN];
    uint16_t after[2];
} Situation;

/* The one that is compiled in. */
const Policy *xq_policy(void);

void xq_find_situation(const XqBoard *board, const Accumulator *accumulator, RecentMoves recent,
                       Situation *situation);

typedef void (*RateMoves)(const Policy *policy, const Situation *situation, const MoveFacts *facts,
                          int count, int32_t *ratings);

/* Both give the same numbers. */
extern const RateMoves xq_portable_rating;
RateMoves xq_fastest_rating(void);

#endif
