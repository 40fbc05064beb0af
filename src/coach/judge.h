/* The verdict on one move, and the reason for it. */
#ifndef QIYUAN_COACH_JUDGE_H
#define QIYUAN_COACH_JUDGE_H

#include "coach/claim.h"

typedef enum {
    QY_VERDICT_BEST,
    QY_VERDICT_GOOD,
    QY_VERDICT_INACCURACY,
    QY_VERDICT_MISTAKE,
    QY_VERDICT_BLUNDER,
    QY_VERDICTS
} QyVerdict;

typedef struct {
    QyVerdict verdict;
    QyMove played, best;
    double best_chance, chance; /* the mover's, after the best move and after the one played */
    bool is_only_move;          /* the search finds every other move a mistake */
    bool is_placed; /* a stone that an opening rule asked for, and which is not judged */

    QyClaim claim; /* the reason for a fault, or what is notable in a good move */
    QyClaim aside; /* more about the move played: a fault of its own, or that it is a sacrifice */
    QyClaim point; /* what the best move does, where the claim does not say */

    /* Both start in the position. The other is the best line, or the runner-up to an only move. */
    QyLine played_line, other_line;
} QyJudgement;

/* "best", "good" and so on, never translated. */
const char *qy_verdict_text(QyVerdict verdict);

/* Records run on past a repetition or a row of stones. This forgets such a ruling, where the board
 * can still be played on. */
void qy_position_reopen(QyPosition *position);

/* Two lines from the same position, each scored for the mover. */
typedef struct {
    QyLine best, played;
} QyLinePair;

QyVerdict qy_verdict_on(const QyPosition *position, const QyLinePair *choice);

/* The move must be playable. */
QyJudgement qy_judge_move(const QyAnalyst *analyst, const QyPosition *position, QyMove move);

/* The same, given the assessments before and after the move. */
QyJudgement qy_judge_assessed(const QyAnalyst *analyst, const QyPosition *position, QyMove move,
                              const QyLine *before, const QyLine *after);

/* For a stone that is placed to offer a fair choice of colours, or where a rule allows. */
QyJudgement qy_judge_placed(QyGame game, QyMove move, const QyLine *after);

#endif
