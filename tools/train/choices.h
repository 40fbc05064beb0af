/* The positions of self-play games in which a quiet move was best, as the policy sees them. */
#ifndef QIYUAN_LEARN_CHOICES_H
#define QIYUAN_LEARN_CHOICES_H

#include "xiangqi/policy.h"

typedef struct {
    uint8_t hidden[2 * HIDDEN];
    uint16_t after[2];
    uint8_t count, best;
    MoveFacts moves[]; /* the legal quiet ones */
} Choice;

typedef struct {
    Choice **items;
    size_t count, capacity;
} Choices;

/* Both see the position through the network that is compiled in. The first gives up on a file that
 * is no shard. */
void choices_add_shard(Choices *choices, const char *path);
void choices_add(Choices *choices, const XqBoard *position, RecentMoves recent, QyMove best);

void choices_release(Choices *choices);

#endif
