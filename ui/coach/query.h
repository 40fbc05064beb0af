/* A question for the coach, answered on another thread. */
#ifndef QIYUAN_COACH_QUERY_H
#define QIYUAN_COACH_QUERY_H

#include "coach/advice.h"
#include "course/guess.h"
#include "course/puzzle.h"

typedef enum {
    QY_QUERY_HINT,
    QY_QUERY_THREAT,
    QY_QUERY_JUDGE,
    QY_QUERY_CHECK,
    QY_QUERY_ASSESS,
    QY_QUERY_SOLVE,
    QY_QUERY_GUESS
} QyQueryKind;

typedef struct {
    QyQueryKind kind;
    const QyPosition *position; /* copied */
    QyMove move;                /* to judge or check */
    QyProof rest;               /* to check it against */
    QyMove played;              /* in the game, to compare a guess with */
    union {
        QyHint hint;
        QyClaim threat;
        QyJudgement judgement;
        QyAnswer answer;
        QyLine best;
        QyProof solution;
        QyGuess guess;
    };
} QyQuery;

typedef void (*QyQueryFunc)(const QyQuery *query, gpointer owner);

/* A slot holds the query under way, or NULL. Starting one cancels the one before. Done runs on
 * the main thread, and never after a cancellation: cancel before the slot's owner goes. */
void qy_query_start(GCancellable **slot, const QyQuery *query, QyQueryFunc done, gpointer owner);
void qy_query_cancel(GCancellable **slot);

#endif
