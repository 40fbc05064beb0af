/* What a machine's searches say of its game, over several moves: a weak level's single score is
 * too rough to resign on. */
#ifndef QIYUAN_MATCH_OUTLOOK_H
#define QIYUAN_MATCH_OUTLOOK_H

#include "engine.h"

/* All zeros at the start of a game. */
typedef struct {
    int hopeless_moves, dead_moves; /* in a row */
    int plies;                      /* at the last search */
    int mean_score;
} QyOutlook;

/* Takes in the score of a search for the side to move. */
void qy_outlook_note(QyOutlook *outlook, const QyPosition *position, int score);

bool qy_outlook_is_hopeless(const QyOutlook *outlook);

/* True once in a while, so that a declined offer is not repeated at once. */
bool qy_outlook_calls_for_a_draw(const QyOutlook *outlook);

#endif
