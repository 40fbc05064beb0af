/* What the current profile has solved and learnt, and what waits to be tried again. */
#ifndef QIYUAN_COURSE_PRACTICE_H
#define QIYUAN_COURSE_PRACTICE_H

#include "course/puzzle.h"
#include "storage/progress.h"

/* By the id of a puzzle or a lesson. */
bool qy_practice_is_done(QyProgress *progress, const char *id);
void qy_practice_set_done(QyProgress *progress, const char *id);

/* Puts it at the end of the queue, unless it was solved. Returns whether it is new there. */
bool qy_practice_add_mistake(QyProgress *progress, const QyPuzzle *puzzle);

/* The same for any profile, such as the owner of the game in which it was made. */
bool qy_practice_add_mistake_of(QyProgress *progress, int profile, const QyPuzzle *puzzle);

/* The queue for one game, in an array that frees its puzzles. */
GPtrArray *qy_practice_mistakes(QyProgress *progress, QyGame game);

/* A puzzle counts as solved only without a wrong move or a look at the answer. A miss is due again
 * at once, and after that, like an own mistake that is put right, at growing intervals. Only a
 * puzzle's first attempt can be rated. Times are in seconds since 1970. */
typedef struct {
    bool solved, rated;
    gint64 time;
} QyAttemptResult;

void qy_practice_record(QyProgress *progress, const QyPuzzle *puzzle, QyAttemptResult result);

/* How many misses and own mistakes are due. */
int qy_practice_count_due(QyProgress *progress, QyGame game, gint64 now);

/* The one that has waited longest, of those whose ids are not in the set; or NULL. */
QyPuzzle *qy_practice_next_due(QyProgress *progress, QyGame game, gint64 now, GHashTable *passed);

typedef struct {
    int solved; /* puzzles and lessons */
    int mistakes;
} QyPracticeCounts;

QyPracticeCounts qy_practice_counts(QyProgress *progress, int profile);

#endif
