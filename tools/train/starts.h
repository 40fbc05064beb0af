/* Where self-play games begin. */
#ifndef QIYUAN_LEARN_STARTS_H
#define QIYUAN_LEARN_STARTS_H

#include "engine.h"

/* A playable position with a few pieces of each side scattered at random. Games from the opening
 * seldom reach the endings that a player must know. */
QyPosition *random_ending(uint64_t *chance);

/* The generals and those pieces, in the letters of FEN, at random and with either side to move. It
 * need not be playable. */
QyPosition *scattered(const char *pieces, uint64_t *chance);

#endif
