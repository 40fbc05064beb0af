/* Gomoku moves as text, such as h8i9j10. */
#ifndef QIYUAN_FORMATS_MOVES_H
#define QIYUAN_FORMATS_MOVES_H

#include "formats/reader.h"

/* Plays the moves of that text from the start. */
void qy_moves_play(QyReader *reader, const char *text, const char *end);

#endif
