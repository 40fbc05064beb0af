/* The steps and margins of the search, which xiangqi-tune varies to learn what each is worth. */
#ifndef QIYUAN_XIANGQI_TUNING_H
#define QIYUAN_XIANGQI_TUNING_H

#define SEARCH_SETTINGS(X)                                                                         \
    X(ASPIRATION, 1, 0)                                                                            \
    X(REVERSE_FUTILITY, 1, 0)                                                                      \
    X(NULL_MOVE, 1, 0)                                                                             \
    X(SINGULAR_EXTENSIONS, 1, 0)                                                                   \
    X(LATE_MOVE_REDUCTIONS, 1, 0)                                                                  \
    X(INTERNAL_ITERATIVE_REDUCTIONS, 1, 0)                                                         \
    X(LATE_MOVE_PRUNING, 1, 0)                                                                     \
    X(FUTILITY, 1, 0)                                                                              \
    X(RAZORING, 1, 0)                                                                              \
    X(DELTA_PRUNING, 1, 0)                                                                         \
    X(KILLER, 1, 0)                                                                                \
    X(QUIET_HISTORY, 1, 0)                                                                         \
    X(CONTINUATION_HISTORY, 1, 0)                                                                  \
    X(CAPTURE_HISTORY, 1, 0)                                                                       \
    X(CORRECTION_HISTORY, 1, 0)                                                                    \
    X(FAIL_HIGH_DAMPING, 1, 0)                                                                     \
    X(SEE_PRUNING, 1, 0)                                                                           \
    X(ASPIRATION_WINDOW, 13, 6)                                                                    \
    X(REVERSE_FUTILITY_MARGIN, 41, 16)                                                             \
    X(NULL_MOVE_MARGIN, 120, 80)                                                                   \
    X(NULL_MOVE_REDUCTION, 4, 1)                                                                   \
    X(SINGULAR_DEPTH, 6, 1)                                                                        \
    X(DOUBLE_EXTENSION_MARGIN, 10, 10)                                                             \
    X(LMR_BASE, 1150, 500)                                                                         \
    X(LMR_CUT_NODE, 1900, 700)                                                                     \
    X(LMR_CHECK, 950, 700)                                                                         \
    X(LMR_CAPTURE, 1024, 700)                                                                      \
    X(LMR_HISTORY_PER_PLY, 12000, 4000)                                                            \
    X(LATE_MOVE_PRUNING_BASE, 6, 3)                                                                \
    X(FUTILITY_MARGIN, 5, 35)                                                                      \
    X(FUTILITY_SLOPE, 48, 20)                                                                      \
    X(CAPTURE_FUTILITY_MARGIN, 140, 90)                                                            \
    X(SEE_PRUNING_SLOPE, 220, 70)                                                                  \
    X(DELTA_MARGIN, 160, 70)                                                                       \
    X(HISTORY_BONUS_SLOPE, 650, 150)                                                               \
    X(CORRECTION_GRAIN, 175, 60)                                                                   \
    X(MOVE_LIMIT_SCALING, 260, 70)                                                                 \
    X(RAZORING_MARGIN, 40, 30)                                                                     \
    X(POLICY_ORDERING, 24, 10)                                                                     \
    X(LMR_FREE_GAP, 400, 250)                                                                      \
    X(LMR_GAP_SLOPE, 600, 250)                                                                     \
    X(POLICY_PRUNING_BASE, 480, 250)                                                               \
    X(POLICY_PRUNING_SLOPE, 200, 100)                                                              \
    X(POLICY_PRUNING_HISTORY, 48, 20)                                                              \
    X(CHECK_ORDERING_BONUS, 11000, 6000)                                                           \
    X(LMR_SLOPE, 90, 25)

#include "core/tuning.h"

#endif
