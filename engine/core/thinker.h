/* What lasts from one search to the next: the tables and each thread's histories. */
#ifndef QIYUAN_CORE_THINKER_H
#define QIYUAN_CORE_THINKER_H

#include "core/driver.h"

typedef struct {
    int threads;
    int megabytes;
    bool forget;
} ThinkerSettings;

typedef struct {
    Table table;
    Table level_table; /* of a fixed size, so that a level plays the same with any settings */
    int megabytes;
    void *states[2][QY_MAX_THREADS]; /* by game */
    QyPosition last_kind;            /* the game, rule and size that the table is about */
} Thinker;

/* The job comes with its position, limits, signals and progress function. */
void thinker_run(Thinker *thinker, ThinkerSettings settings, SearchJob *job, QyReport *report);
void thinker_warm_up(Thinker *thinker, ThinkerSettings settings, QyGame game);
void thinker_release(Thinker *thinker);

#endif
