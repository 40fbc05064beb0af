/* Finds the proofs behind a verdict: a win or material, allowed, missed or earned. */
#ifndef QIYUAN_COACH_EXPLAIN_H
#define QIYUAN_COACH_EXPLAIN_H

#include "coach/judge.h"

/* Each fills the lines and claims of a judgement that has its verdict. For an only move, the
 * choice's best is the runner-up. */
void qy_explain_fault(const QyAnalyst *analyst, const QyPosition *position,
                      const QyLinePair *choice, QyJudgement *judgement);
void qy_explain_merit(const QyAnalyst *analyst, const QyPosition *position,
                      const QyLinePair *choice, QyJudgement *judgement);

#endif
