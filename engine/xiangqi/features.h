/* What the network sees of a position: facts about each piece and each army, from its owner's side
 * of the board. Facts about attacks and freedom would take far more games to learn from placement
 * alone. */
#ifndef QIYUAN_XIANGQI_FEATURES_H
#define QIYUAN_XIANGQI_FEATURES_H

#include "xiangqi/points.h"

enum { PLAYABLE_SLOTS = 16, SLOTS = 2 * PLAYABLE_SLOTS };

/* The first four have an entry for each piece, X_RAY one for each way that a chariot or cannon
 * looks, and OVERVIEW one for each of the facts below. */
typedef enum { PLACEMENT, TENSION, FREEDOM, AIM, X_RAY, OVERVIEW, CHANNELS } Channel;

typedef enum { AGAINST_GUARDS, AGAINST_MAJORS, SOLDIERS_LEFT, SIEGE, SAFE_CHECKS } Overview;

/* Cheapest first. A general counts with the chariots: it too captures last. */
typedef enum { BY_SMALL, BY_HORSE, BY_CANNON, BY_CHARIOT, ATTACKER_CLASSES } AttackerClass;

enum {
    PLACEMENTS = 346,       /* every kind on every point that it can reach */
    TENSIONS_PER_KIND = 10, /* the cheapest attacker or none, defended or not */
    LINE_AIMS = 10,         /* pieces between it and the general on a file or rank; or beside one */
    NEAR_AIMS = 28,         /* within three files and ranks of the general */
    RAY_CLASSES = 5,
    MAJOR_CLASSES = 4,      /* none, one, two or three, more */
    MAJOR_SETS = 3 * 3 * 3, /* none to two each of chariots, horses and cannons */
    GUARD_SETS = 3 * 3,
    SOLDIER_COUNTS = 6,
    PALACE_POINTS = 9,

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
    CHARIOT_X_RAY = SOLDIER_AIM + NEAR_AIMS,                /* an enemy behind an enemy */
    CANNON_X_RAY = CHARIOT_X_RAY + QY_SOLDIER * QY_SOLDIER, /* an enemy behind either side's */
    FIRST_AGAINST_GUARDS = CANNON_X_RAY + 2 * QY_SOLDIER * QY_SOLDIER,
    FIRST_AGAINST_MAJORS = FIRST_AGAINST_GUARDS + MAJOR_SETS * GUARD_SETS,
    FIRST_SOLDIERS_LEFT = FIRST_AGAINST_MAJORS + MAJOR_SETS * MAJOR_SETS,
    FIRST_SIEGE = FIRST_SOLDIERS_LEFT + MAJOR_CLASSES * MAJOR_CLASSES * SOLDIER_COUNTS,
    FIRST_SAFE_CHECKS = FIRST_SIEGE + PALACE_POINTS + 1,
    FEATURES = FIRST_SAFE_CHECKS + MAJOR_SETS
};

typedef struct {
    uint16_t of[CHANNELS][SLOTS]; /* Red's slots, then Black's */
} Features;

/* The points that each side bears on: with a piece of each class or a cheaper one. */
typedef struct {
    Points by[2][ATTACKER_CLASSES];
    Points twice[2]; /* with two pieces or more */
    Points occupied[2];
} Control;

static inline bool is_controlled(const Control *control, int cell, QySide side)
{
    return has_cell(&control->by[side][BY_CHARIOT], cell);
}

/* The two sides' chariots, horses and cannons, in classes. */
static inline int major_classes(const XqBoard *board, QySide side)
{
    static const uint8_t classes[7] = {0, 1, 2, 2, 3, 3, 3};
    return MAJOR_CLASSES * classes[major_pieces(board, side)] +
           classes[major_pieces(board, qy_other_side(side))];
}

/* Each piece's placement feature on each cell. Written once, by xq_features_init(). */
extern uint16_t xq_placements[PIECE_CODES][CELLS];

/* Call before anything else here; any thread may, any number of times. */
void xq_features_init(void);

/* The board must be playable. */
void xq_find_features(const XqBoard *board, Features *features, Control *control);

#endif
