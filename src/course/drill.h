/* Practical endings, played out against the engine. The learner is Red. */
#ifndef QIYUAN_COURSE_DRILL_H
#define QIYUAN_COURSE_DRILL_H

#include "coach/proof.h"
#include "storage/progress.h"

/* Texts are to be passed through gettext. */
typedef struct {
    const char *id;
    const char *title, *advice;
    const char *pieces; /* beside the generals, in the letters of a FEN */
    bool to_win;        /* or else to hold */
} QyDrill;

enum { QY_MOVES_TO_HOLD = 20 };

/* A game's drills; it may have none. */
const QyDrill *qy_drills(QyGame game, int *count);

/* Its starting positions and their mirror images, in an array that frees them. */
GPtrArray *qy_drill_starts(const QyDrill *drill);

typedef enum { QY_DRILL_GOES_ON, QY_DRILL_PASSED, QY_DRILL_SPOILT } QyDrillState;

/* From the assessment of the position, whoever is to move. */
QyDrillState qy_drill_state(const QyDrill *drill, const QyPosition *position, int score);

/* For the current profile. */
void qy_drill_note_pass(QyProgress *progress, const QyDrill *drill);
int qy_drill_passes(QyProgress *progress, const QyDrill *drill);

#endif
