/* Move text, for the formats that wrap it in a header of their own. */
#ifndef QIYUAN_FORMATS_PGN_READ_H
#define QIYUAN_FORMATS_PGN_READ_H

#include "formats/reader.h"

/* Starts the game from the FEN. False, and the game is given up, if it is none. */
bool qy_pgn_read_fen(QyReader *reader, const char *fen);

/* Plays the moves in that text from the start, with their comments and variations. */
void qy_pgn_read_moves(QyReader *reader, const char *text, const char *end);

#endif
