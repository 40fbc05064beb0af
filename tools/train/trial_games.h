/* Between tune.c, which plays trials, and the file that knows how one game begins and ends. */
#ifndef QIYUAN_LEARN_TRIAL_GAMES_H
#define QIYUAN_LEARN_TRIAL_GAMES_H

#include "playing.h"

extern const char trial_usage[];

/* One that leaves both sides a chance. */
void find_opening(QySearcher *searcher, PlayedGame *opening, uint64_t *chance);

/* The board before the opening's first move. */
QyPosition *trial_board(const PlayedGame *opening);

QyOutcome trial_outcome(const PlayedGame *game, const QyPosition *position);

#endif
