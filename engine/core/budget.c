#include "core/budget.h"

#include <math.h>

#include "core/support.h"

enum { DEFAULT_MOVE_MS = 3000, US_PER_MS = 1000 };

static const double OVERHEAD_MS = 15;    /* between our answer and the clock being stopped */
static const double MOST_OF_CLOCK = 0.5; /* that one move may take, unless it is the last */
static const double USUAL_SHARE = 0.7;   /* the last depth runs on past the usual time */
static const double MOST_STRETCH = 4;
static const double LONGEST_MS = 1e12;

static int64_t microseconds(double ms)
{
    return (int64_t)(fmin(fmax(ms, 0.5), LONGEST_MS) * US_PER_MS);
}

Budget budget_for(const QyLimits *limits, int expected_moves)
{
    Budget budget = {0, 0};
    if (limits->infinite)
        return budget;
    if (limits->clock_ms > 0) {
        const int moves =
            limits->moves_to_go > 0 ? min_int(limits->moves_to_go, expected_moves) : expected_moves;
        const double left = (double)limits->clock_ms - OVERHEAD_MS;
        const double spread = limits->increment_ms || limits->moves_to_go ? moves : 1.5 * moves;
        const double share = left / spread + (double)limits->increment_ms;
        const double most = fmin(MOST_STRETCH * share, left * (moves == 1 ? 0.9 : MOST_OF_CLOCK));
        budget = (Budget){microseconds(fmin(USUAL_SHARE * share, most)), microseconds(most)};
    }
    if (limits->move_ms > 0 &&
        (!budget.most || microseconds((double)limits->move_ms) < budget.most))
        budget.most = microseconds((double)limits->move_ms);
    if (!budget.most && limits->depth <= 0 && !limits->nodes && !limits->enough_nodes)
        budget.most = microseconds(DEFAULT_MOVE_MS);
    return budget;
}

bool budget_is_spent(Budget budget, int64_t elapsed, Doubt doubt)
{
    if (!budget.usual)
        return false;
    const double by_stability = 1.3 - 0.06 * min_int(doubt.stable_depths, 8);
    const double by_fall = fmin(fmax(1 + 0.008 * doubt.fall, 0.85), 1.5);
    const double by_rivals = 1.9 - 1.3 * doubt.best_share;
    return (double)elapsed >= (double)budget.usual * by_stability * by_fall * by_rivals;
}
