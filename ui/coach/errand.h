/* A question for the coach, answered on another thread. */
#ifndef QIYUAN_UI_COACH_ERRAND_H
#define QIYUAN_UI_COACH_ERRAND_H

#include "coach/advice.h"
#include "coach/puzzle.h"

typedef enum { QY_ERRAND_HINT, QY_ERRAND_THREAT, QY_ERRAND_JUDGE, QY_ERRAND_CHECK } QyErrandKind;

typedef struct {
    QyErrandKind kind;
    const QyPosition *position; /* copied */
    QyMove move;                /* to judge or check */
    QyProof rest;               /* to check it against */
    union {
        QyHint hint;
        QyClaim threat;
        QyJudgement judgement;
        QyAnswer answer;
    };
} QyErrand;

typedef void (*QyErrandFunc)(const QyErrand *errand, gpointer owner);

/* A slot holds the errand under way, or NULL. Starting one cancels the one before. Done runs on
 * the main thread, and never after a cancellation: cancel before the slot's owner goes. */
void qy_errand_start(GCancellable **slot, const QyErrand *errand, QyErrandFunc done,
                     gpointer owner);
void qy_errand_cancel(GCancellable **slot);

#endif
