/* One thread's list of first moves, and the search of it to one depth. */
#ifndef QIYUAN_CORE_ROOT_H
#define QIYUAN_CORE_ROOT_H

#include "core/search.h"

typedef struct {
    QyLine line; /* with the score from when the move was last the best of those left */
    uint64_t nodes;
} RootMove;

typedef struct {
    RootMove *storage;
    RootMove *moves[QY_MAX_MOVES]; /* best first */
    int count;
    int line_count;
} Root;

/* Also loads the job's position into the worker. */
void root_init(Root *root, Worker *worker);
void root_release(Root *root);

/* If the worker stops part of the way, the order still holds all that was learnt. */
void root_search(Worker *worker, Root *root, int depth);

#endif
