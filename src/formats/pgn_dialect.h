/* Which dialect a game's moves are in: h3e3 and P2-5 can each be read in two ways. */
#ifndef QIYUAN_FORMATS_PGN_DIALECT_H
#define QIYUAN_FORMATS_PGN_DIALECT_H

#include "formats/formats.h"

/* The one in which the most moves can be played; of equals, the expected one. */
QyDialect qy_pgn_dialect(const QyPosition *start, const char *moves, const char *end,
                         QyDialect expected);

/* How many of the first moves of the main line can be played. *whole says whether that is all. */
int qy_pgn_playable_moves(const QyPosition *start, QyDialect dialect, const char *moves,
                          const char *end, bool *whole);

#endif
