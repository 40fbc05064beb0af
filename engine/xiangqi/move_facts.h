/* What the policy sees of a quiet move, from the mover's side of the board. The facts are found
 * before the move, and so may be wrong where the piece stood in its own way. */
#ifndef QIYUAN_XIANGQI_MOVE_FACTS_H
#define QIYUAN_XIANGQI_MOVE_FACTS_H

#include "xiangqi/features.h"

/* What a piece meets where it arrives. */
typedef enum {
    EFFECT_CHECKS = 1 << 0,
    EFFECT_THREATENS_MAJOR = 1 << 1, /* a chariot, horse or cannon that it would gain by taking */
    EFFECT_THREATENS_MINOR = 1 << 2, /* a loose soldier or guard */
    EFFECT_DEFENDS = 1 << 3,         /* a piece that is attacked and loose */
    EFFECT_IS_ATTACKED = 1 << 4,
    EFFECT_IS_LOST = 1 << 5, /* undefended, or attacked by a cheaper piece */
    EFFECTS = 1 << 6
} Effect;

/* What it does to a line from a chariot or cannon to an enemy general, chariot, horse or cannon. */
typedef enum {
    LINE_OWN_ENTERED = 1 << 0, /* it becomes the screen */
    LINE_ENEMY_ENTERED = 1 << 1,
    LINE_OWN_LEFT = 1 << 2, /* it uncovers the chariot */
    LINE_ENEMY_LEFT = 1 << 3,
    LINE_CHANGES = 1 << 4
} LineChange;

/* A row's worth depends on the position, and a term's is fixed. */
typedef enum { ROW_LEAVES, ROW_ARRIVES, ROW_EFFECT, ROWS_PER_MOVE } MoveRow;
typedef enum { TERM_ESCAPE, TERM_LINES, TERM_TO_LAST, TERM_FROM_LAST, TERMS_PER_MOVE } MoveTerm;

enum {
    RECENCIES = 3, /* another piece; the one that moved last; that one, going back */
    OFFSETS = FILES * (2 * RANKS - 1),

    FIRST_LEAVING = 0,
    FIRST_ARRIVAL = FIRST_LEAVING + PLACEMENTS + 1,
    FIRST_EFFECT = FIRST_ARRIVAL + PLACEMENTS + 1,
    MOVE_ROWS = FIRST_EFFECT + QY_SOLDIER * EFFECTS,

    FIRST_ESCAPE = 0, /* the tension that it leaves, with the effect */
    FIRST_LINES = FIRST_ESCAPE + QY_SOLDIER * TENSIONS_PER_KIND * EFFECTS,
    FIRST_TO_LAST = FIRST_LINES + QY_SOLDIER * RECENCIES * LINE_CHANGES * 2,
    FIRST_FROM_LAST = FIRST_TO_LAST + QY_SOLDIER * QY_STONE * OFFSETS,
    MOVE_TERMS = FIRST_FROM_LAST + QY_SOLDIER * QY_STONE * OFFSETS
};

typedef struct {
    uint16_t rows[ROWS_PER_MOVE];
    uint16_t terms[TERMS_PER_MOVE];
    uint16_t effect;
} MoveFacts;

/* The enemy's last move and the mover's own; QY_MOVE_NONE where there was none. */
typedef struct {
    QyMove enemy, own;
} RecentMoves;

/* For quiet moves of the side to move. It is quickest if each piece's moves stand together. */
void xq_find_move_facts(const XqBoard *board, const Features *features, const Control *control,
                        RecentMoves recent, const QyMove *moves, int count, MoveFacts *facts);

#endif
