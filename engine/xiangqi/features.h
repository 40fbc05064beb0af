/* What the network sees of a position: up to four facts about each piece, each from its owner's
 * side of the board. Facts about attacks and freedom would take far more games to learn from
 * placement alone. */
#ifndef QIYUAN_XIANGQI_FEATURES_H
#define QIYUAN_XIANGQI_FEATURES_H

#include "xiangqi/points.h"

enum { PLAYABLE_SLOTS = 16, SLOTS = 2 * PLAYABLE_SLOTS };

typedef enum { PLACEMENT, TENSION, FREEDOM, AIM, CHANNELS } Channel;

/* Cheapest first. A general counts with the chariots: it too captures last. */
typedef enum { BY_SMALL, BY_HORSE, BY_CANNON, BY_CHARIOT, ATTACKER_CLASSES } AttackerClass;

enum {
    PLACEMENTS = 346,       /* every kind on every point that it can reach */
    TENSIONS_PER_KIND = 10, /* the cheapest attacker or none, defended or not */
    LINE_AIMS = 10,         /* pieces between it and the general on a file or rank; or beside one */
    NEAR_AIMS = 28,         /* within three files and ranks of the general */
    RAY_CLASSES = 5,

    NO_FEATURE = 0,
    FIRST_PLACEMENT = 1,
    FIRST_TENSION = FIRST_PLACEMENT + PLACEMENTS,
    GENERAL_FREEDOM = FIRST_TENSION + QY_SOLDIER * TENSIONS_PER_KIND,
    HORSE_FREEDOM = GENERAL_FREEDOM + 2 * 5,
    CHARIOT_FREEDOM = HORSE_FREEDOM + 9,
    CANNON_FREEDOM = CHARIOT_FREEDOM + RAY_CLASSES * RAY_CLASSES,
    CHARIOT_AIM = CANNON_FREEDOM + RAY_CLASSES * RAY_CLASSES,
    CANNON_AIM = CHARIOT_AIM + LINE_AIMS,
    HORSE_AIM = CANNON_AIM + LINE_AIMS,
    SOLDIER_AIM = HORSE_AIM + NEAR_AIMS,
    FEATURES = SOLDIER_AIM + NEAR_AIMS
};

typedef struct {
    uint16_t of[CHANNELS][SLOTS]; /* Red's slots, then Black's */
} Features;

/* The points that each side bears on: with a piece of each class or a cheaper one. */
typedef struct {
    Points by[2][ATTACKER_CLASSES];
} Control;

static inline bool is_controlled(const Control *control, int cell, QySide side)
{
    return has_cell(&control->by[side][BY_CHARIOT], cell);
}

/* Each piece's placement feature on each cell. Written once, by xq_features_init(). */
extern uint16_t xq_placements[PIECE_CODES][CELLS];

/* Call before anything else here; any thread may, any number of times. */
void xq_features_init(void);

/* The board must be playable. */
void xq_find_features(const XqBoard *board, Features *features, Control *control);

#endif
