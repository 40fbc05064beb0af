/* The 32 places in which XQF, DhtmlXQ and old CBL files list the pieces. */
#ifndef QIYUAN_FORMATS_SLOTS_H
#define QIYUAN_FORMATS_SLOTS_H

#include "formats/codec.h"

enum { QY_SLOTS = 32, QY_TOP_RANK = 9 };

/* A new position with Red to move. A point off the board is an absent piece. */
QyPosition *qy_slots_position(const QyPoint points[QY_SLOTS]);

/* An absent piece gets (-1, -1). False, with the writer's refusal set, if there are too many. */
bool qy_slots_fill(QyWriter *writer, QyPoint points[QY_SLOTS]);

#endif
