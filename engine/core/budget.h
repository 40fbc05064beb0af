/* How long a search may take. */
#ifndef QIYUAN_CORE_BUDGET_H
#define QIYUAN_CORE_BUDGET_H

#include "core/table.h"

/* In microseconds; 0 is no limit. */
typedef struct {
    int64_t usual; /* start no new depth after this, stretched by doubt */
    int64_t most;  /* stop at once */
} Budget;

/* What the last depth says about how settled the choice is. */
typedef struct {
    int stable_depths; /* in a row with the same best move */
    Score fall;        /* of the score, lately */
    double best_share; /* of the nodes, spent on the best move */
} Doubt;

Budget budget_for(const QyLimits *limits, int expected_moves);
bool budget_is_spent(Budget budget, int64_t elapsed, Doubt doubt);

#endif
