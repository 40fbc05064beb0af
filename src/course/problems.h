/* A user's file of composed problems, as puzzles. */
#ifndef QIYUAN_COURSE_PROBLEMS_H
#define QIYUAN_COURSE_PROBLEMS_H

#include "course/puzzle.h"
#include "formats/formats.h"

typedef struct {
    char id[QY_PUZZLE_ID_SIZE];
    size_t index; /* in the file */
} QyProblemEntry;

typedef struct {
    QyCollection *games;
    GArray *entries; /* of QyProblemEntry: the records that start from a playable set-up */
} QyProblemSet;

/* Blocks. A file without such a record is refused. */
QyProblemSet *qy_problem_set_load(const char *path, GCancellable *cancellable, GError **error);
void qy_problem_set_free(QyProblemSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyProblemSet, qy_problem_set_free)

/* The main line is the solution. It has no moves if the file gives none. The title is NULL or to be
 * freed. */
QyPuzzle *qy_problem_set_puzzle(const QyProblemSet *set, guint entry, char **title);

/* For a problem without a solution; no moves if the engine finds no win either. */
QyProof qy_find_solution(const QyAnalyst *analyst, const QyPosition *position);

#endif
