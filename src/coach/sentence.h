/* Claims in plain words. A sentence says nothing that is not in its claim. */
#ifndef QIYUAN_COACH_SENTENCE_H
#define QIYUAN_COACH_SENTENCE_H

#include "coach/judge.h"
#include "record/notation.h"

/* One sentence; empty for a claim with neither a reason nor a better move. */
char *qy_claim_sentence(const QyPosition *position, const QyClaim *claim, QyNotation notation);

/* For any verdict: the claim, and the better move where the claim does not name it. */
char *qy_verdict_sentence(const QyPosition *position, const QyJudgement *judgement,
                          QyNotation notation);

/* Sums up a puzzle's solution, given as a claim of what was there to be found. */
char *qy_solution_sentence(const QyPosition *position, const QyClaim *claim, QyNotation notation);

/* "Blunder", translated. */
const char *qy_verdict_name(QyVerdict verdict);

/* "?!", "?" and "??"; empty for a move with no fault. */
const char *qy_verdict_sign(QyVerdict verdict);

#endif
