#ifndef QIYUAN_XIANGQI_BOOK_H
#define QIYUAN_XIANGQI_BOOK_H

#include "core/search.h"

/* One of the book's moves for this position or its mirror image, or QY_MOVE_NONE. The casual
 * levels have a wider book. */
QyMove xq_book_move(const QyPosition *position, const Level *level, uint64_t seed);

/* A new position with left and right exchanged, which the book counts as the same. */
QyPosition *xq_mirror_image(const QyPosition *position);

#endif
