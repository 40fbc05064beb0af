/* The steps and margins of the search, which gomoku-tune varies to learn what each is worth. Depths
 * are in quarters of a ply, slopes for each whole one, and weights in 1024ths. */
#ifndef QIYUAN_GOMOKU_TUNING_H
#define QIYUAN_GOMOKU_TUNING_H

#define SEARCH_SETTINGS(X)                                                                         \
    X(NULL_MOVE, 1, 0)                                                                             \
    X(INTERNAL_ITERATIVE_REDUCTIONS, 1, 0)                                                         \
    X(ASPIRATION_WINDOW, 38, 12)                                                                   \
    X(TABLE_SLACK, 2, 1)                                                                           \
    X(NULL_MOVE_MARGIN, 150, 100)                                                                  \
    X(NULL_MOVE_REDUCTION, 12, 4)                                                                  \
    X(REVERSE_FUTILITY_BASE, -30, 30)                                                              \
    X(REVERSE_FUTILITY_SLOPE, 66, 18)                                                              \
    X(RAZORING_BASE, -20, 40)                                                                      \
    X(RAZORING_SLOPE, 138, 40)                                                                     \
    X(THREATENED_MARGIN, 440, 120)                                                                 \
    X(ANSWER_COST, 2, 1)                                                                           \
    X(THREAT_COST, 3, 1)                                                                           \
    X(THREATENED_HORIZON, -5, 3)                                                                   \
    X(POLICY_PRUNING_BASE, 340, 100)                                                               \
    X(POLICY_PRUNING_SLOPE, 215, 60)                                                               \
    X(LATE_MOVE_PRUNING_BASE, 11, 5)                                                               \
    X(LATE_MOVE_PRUNING_SLOPE, 7, 3)                                                               \
    X(TEMPO, 45, 24)                                                                               \
    X(THREATENED_TEMPO, -42, 40)                                                                   \
    X(SURPRISE_DISCOUNT, 51, 18)                                                                   \
    X(LMR_BASE, -85, 70)                                                                           \
    X(LMR_GAP_PER_PLY, 210, 45)                                                                    \
    X(LMR_LATENESS, 4, 5)                                                                          \
    X(LMR_PRINCIPAL, 130, 90)                                                                      \
    X(LMR_SHORTFALL_PER_CENT, 95, 50)                                                              \
    X(LMR_DISTRUST, 11, 10)                                                                        \
    X(LMR_THREATENED, 130, 120)                                                                    \
    X(LMR_FAILED_HIGH, 110, 120)                                                                   \
    X(HISTORY_WEIGHT, 47, 25)                                                                      \
    X(HISTORY_BONUS_SLOPE, 200, 80)                                                                \
    X(COUNTERMOVE_BONUS, 115, 80)                                                                  \
    X(FOLLOW_UP_BONUS, 70, 70)                                                                     \
    X(KILLER_BONUS, 70, 70)                                                                        \
    X(ROOT_POLICY_PRUNING_BASE, 650, 200)                                                          \
    X(ROOT_LMR_FREE_GAP, 580, 200)

#include "core/tuning.h"

#endif
