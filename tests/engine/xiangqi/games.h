#ifndef QIYUAN_TESTS_XIANGQI_GAMES_H
#define QIYUAN_TESTS_XIANGQI_GAMES_H

#include "engine.h"
#include "support/support.h"

#define START_FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"

QyMove move_of(const char *text);

/* Fails the test at a move that is refused. */
void play_all(QyPosition *position, const char *moves);
QyPosition *position_after(const char *fen, const char *moves);

/* False if there is no move. */
bool play_at_random(QyPosition *position, uint64_t *chance);

/* Sets up the same position as the other side has it. */
void swap_colours(const QyPosition *position, QyPosition *swapped);

#endif
