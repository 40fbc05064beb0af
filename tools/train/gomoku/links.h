/* The part of one example's pass that goes through the links between nearby points. */
#ifndef QIYUAN_LEARN_GOMOKU_LINKS_H
#define QIYUAN_LEARN_GOMOKU_LINKS_H

#include "learn.h"

enum { BOTH_LINKS = 2 * LINKS }; /* the mover's view, then the opponent's */

typedef struct {
    float own[QY_MAX_MOVES][BOTH_LINKS];
    float nearby[QY_MAX_MOVES][BOTH_LINKS]; /* each sum in its partner's place */
    float slopes[QY_MAX_MOVES][BOTH_LINKS]; /* of the loss, by the sums of the rows */
} LinkPass;

/* Writes the first layer's inputs, one for each pair. */
void links_forward(LinkPass *pass, const FloatRole *roles, const Example *example, float *pooled);

/* The weights are those by a point's own links, and then those by the nearby ones alone. */
float links_rating(const LinkPass *pass, int at, const float *weights);
void links_rating_backward(const LinkPass *pass, int at, float by_rating, float *by_weights);

/* Fills in the slopes. */
void links_backward(LinkPass *pass, const Example *example, const float *by_pooled,
                    const float *weights, const float *by_ratings);

#endif
