/* How games end and why moves are refused, and the sentences for both. */
#ifndef QIYUAN_PLAY_RESULT_H
#define QIYUAN_PLAY_RESULT_H

#include "base/autoptr.h"

typedef enum {
    QY_ENDED_NOT,
    QY_ENDED_BY_RULE,
    QY_ENDED_BY_RESIGNATION,
    QY_ENDED_BY_AGREEMENT,
    QY_ENDED_ON_TIME
} QyEnding;

typedef struct {
    QyOutcome outcome; /* QY_UNDECIDED while the game goes on */
    QyEnding ending;
    QyReason reason; /* for an ending by rule */
} QyResult;

/* "Red wins" and "Checkmate"; NULL for an undecided game. */
const char *qy_result_headline(QyGame game, QyResult result);
char *qy_result_reason(QyGame game, QyResult result);

/* Both in one sentence. */
char *qy_result_sentence(QyGame game, QyResult result);

/* "The horse's leg is blocked"; NULL for QY_ALLOWED. */
const char *qy_refusal_text(QyRefusal refusal);

/* Who must vary, one repetition before a perpetual is ruled; otherwise NULL. */
char *qy_repetition_warning(const QyPosition *position);

#endif
