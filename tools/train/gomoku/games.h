/* How the learning tools begin and end a game of gomoku. */
#ifndef QIYUAN_LEARN_GOMOKU_GAMES_H
#define QIYUAN_LEARN_GOMOKU_GAMES_H

#include "playing.h"

/* Fills in the board and the first stones, which the network finds about even. */
QyPosition *find_start(QySearcher *searcher, PlayedGame *game, uint64_t *chance);

/* By the scores, once both sides agree. */
QyOutcome adjudicate(const PlayedGame *game, const QyPosition *position);

#endif
