/* Whether a game can start from a position, in words. */
#ifndef QIYUAN_EDITOR_VERDICT_H
#define QIYUAN_EDITOR_VERDICT_H

#include "base/autoptr.h"

typedef enum { QY_FIT_TO_PLAY, QY_FIT_TO_STUDY, QY_IMPOSSIBLE } QyFitness;

/* Returns a translated sentence; free it. *fault is the point to blame, or (-1, -1). */
char *qy_judge_position(const QyPosition *position, QyFitness *fitness, QyPoint *fault);

#endif
