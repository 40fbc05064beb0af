#ifndef QIYUAN_XIANGQI_BOOK_H
#define QIYUAN_XIANGQI_BOOK_H

#include "core/game.h"

/* One of the book's moves for this position or its mirror image, or QY_MOVE_NONE. */
QyMove xq_book_move(const QyPosition *position, uint64_t seed);

/* A new position with left and right exchanged, which the book counts as the same. */
QyPosition *xq_mirror_image(const QyPosition *position);

#endif
