/* For gomoku formats that know only moves. */
#ifndef QIYUAN_FORMATS_STONES_H
#define QIYUAN_FORMATS_STONES_H

#include "formats/formats.h"

/* QyMoves that build the set-up from an empty board, with passes where the counts need them. */
GArray *qy_stones_of_set_up(const QyRecord *record);

/* The same, followed by the main line. */
GArray *qy_stones_of_game(const QyRecord *record);

#endif
