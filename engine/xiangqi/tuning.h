/* The steps and margins of the search. They are constants, except in xiangqi-tune, which varies
 * them from game to game to learn what each is worth. */
#ifndef QIYUAN_XIANGQI_TUNING_H
#define QIYUAN_XIANGQI_TUNING_H

/* A name, its value, and how far either way it is tried. A step has no reach: it is on or off. */
#define SEARCH_SETTINGS(X)                                                                         \
    X(ASPIRATION, 1, 0)                                                                            \
    X(RAZORING, 1, 0)                                                                              \
    X(REVERSE_FUTILITY, 1, 0)                                                                      \
    X(NULL_MOVE, 1, 0)                                                                             \
    X(PROBCUT, 1, 0)                                                                               \
    X(SINGULAR_EXTENSIONS, 1, 0)                                                                   \
    X(LATE_REDUCTIONS, 1, 0)                                                                       \
    X(HINDSIGHT, 1, 0)                                                                             \
    X(UNKNOWN_NODE_REDUCTION, 1, 0)                                                                \
    X(RAISED_ALPHA_REDUCTION, 1, 0)                                                                \
    X(COUNT_PRUNING, 1, 0)                                                                         \
    X(FUTILITY, 1, 0)                                                                              \
    X(HISTORY_PRUNING, 1, 0)                                                                       \
    X(EXCHANGE_PRUNING, 1, 0)                                                                      \
    X(LEAF_PRUNING, 1, 0)                                                                          \
    X(KILLER, 1, 0)                                                                                \
    X(QUIET_HISTORY, 1, 0)                                                                         \
    X(CONTINUATION_HISTORY, 1, 0)                                                                  \
    X(CAPTURE_HISTORY, 1, 0)                                                                       \
    X(THREAT_ORDERING, 1, 0)                                                                       \
    X(CORRECTION_HISTORY, 1, 0)                                                                    \
    X(SCORE_DAMPING, 1, 0)                                                                         \
    X(WINDOW, 10, 5)                                                                               \
    X(RAZOR_MARGIN, 260, 120)                                                                      \
    X(REVERSE_FUTILITY_MARGIN, 66, 22)                                                             \
    X(NULL_MARGIN, 130, 80)                                                                        \
    X(NULL_REDUCTION, 4, 1)                                                                        \
    X(PROBCUT_MARGIN, 150, 60)                                                                     \
    X(SINGULAR_DEPTH, 5, 1)                                                                        \
    X(DOUBLE_EXTENSION_MARGIN, 12, 10)                                                             \
    X(BASE_REDUCTION, 768, 500)                                                                    \
    X(CUT_NODE_REDUCTION, 1792, 700)                                                               \
    X(CHECK_RELIEF, 768, 700)                                                                      \
    X(CAPTURE_RELIEF, 1024, 700)                                                                   \
    X(MERIT_PER_PLY, 10000, 4000)                                                                  \
    X(MOVES_BEFORE_PRUNING, 3, 2)                                                                  \
    X(FUTILITY_MARGIN, 75, 45)                                                                     \
    X(FUTILITY_SLOPE, 75, 30)                                                                      \
    X(CAPTURE_FUTILITY_MARGIN, 170, 90)                                                            \
    X(CAPTURE_EXCHANGE_SLOPE, 110, 45)                                                             \
    X(QUIET_EXCHANGE_SLOPE, 18, 10)                                                                \
    X(LEAF_FUTILITY_MARGIN, 130, 70)                                                               \
    X(FLIGHT_MERIT, 12000, 6000)                                                                   \
    X(HISTORY_SLOPE, 300, 130)                                                                     \
    X(CORRECTION_GRAIN, 160, 60)                                                                   \
    X(FADING_PLIES, 220, 60)

#define SETTING_NAME(name, value, reach) name,
#define SETTING_VALUE(name, value, reach) value,

typedef enum { SEARCH_SETTINGS(SETTING_NAME) SETTING_COUNT } Setting;

#ifdef QY_TUNING
extern _Thread_local const int *xq_settings;
#else
static const int xq_settings[SETTING_COUNT] = {SEARCH_SETTINGS(SETTING_VALUE)};
#endif

static inline int tuned(Setting setting)
{
    return xq_settings[setting];
}

#endif
