/* Guessing a game's moves. */
#ifndef QIYUAN_COURSE_GUESS_H
#define QIYUAN_COURSE_GUESS_H

#include "coach/judge.h"

enum { QY_FULL_POINTS = 3 };

typedef struct {
    int points;
    QyJudgement judgement; /* of a guess that was not the move played */
} QyGuess;

/* Full points for the move played or a clearly better one, two for one that is as good, and one for
 * an inaccuracy. */
QyGuess qy_guess_judge(const QyAnalyst *analyst, const QyPosition *position, QyMove guess,
                       QyMove played);

#endif
