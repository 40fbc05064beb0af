/* The engine's terms in the user's language. Nothing returned here is to be freed. */
#ifndef QIYUAN_BASE_WORDS_H
#define QIYUAN_BASE_WORDS_H

#include "engine.h"

const char *qy_game_name(QyGame game);
const char *qy_rule_name(QyRule rule);
const char *qy_side_name(QyGame game, QySide side);

/* In lower case, for use inside a sentence. In Chinese the two sides' names differ. */
const char *qy_piece_name(QyPiece piece);

#endif
