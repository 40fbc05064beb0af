/* What a stone would make on one line and on four, by table look-up.
 *
 * A window numbers the five cells on either side of an empty point. The numbering is a sum over the
 * stones, so placing one adds a constant to the window of each point in reach. */
#ifndef QIYUAN_GOMOKU_PATTERNS_H
#define QIYUAN_GOMOKU_PATTERNS_H

#include "gomoku/grid.h"

enum {
    WINDOW_REACH = 5,
    HALF_WINDOWS = 243 + 27 + 9 + 3 + 1, /* clear of the wall, or cut short by it */
    WINDOWS = HALF_WINDOWS * HALF_WINDOWS,
    CODE_REACH = 4,
    LINE_CODES = 7426,
    SHAPE_BITS = 3
};

typedef enum {
    SHAPE_NONE,
    SHAPE_CLOSED_THREE,
    SHAPE_THREE,
    SHAPE_FOUR,
    SHAPE_DOUBLE_FOUR, /* two fours on one line */
    SHAPE_OPEN_FOUR,
    SHAPE_OVERLINE, /* only where it is forbidden */
    SHAPE_FIVE
} Shape;

/* What the four shapes of a point add up to. */
enum {
    THREAT_THREE = 1,
    THREAT_DOUBLE_THREE = 2,
    THREAT_FOUR = 4,
    THREAT_FOUR_AND_MORE = 8, /* a four that leaves another to follow */
    THREAT_FOUR_THREE = 16,
    THREAT_WINNING = 32, /* two ways to make five */
    THREAT_FIVE = 64,
    THREAT_SUSPECT = 128 /* may be forbidden; certainly is if it stands alone */
};

typedef struct {
    /* Names the four cells on either side, whichever way the line is read. It is 0 if they hold no
     * stone, and flipping its lowest bit swaps the colours. */
    uint16_t code;
    uint8_t shapes[2];
} LinePattern;

enum { NEIGHBOURS_PER_LINE = 16 /* at offsets from -WINDOW_REACH on; the last few are unused */ };

/* A point on a line through a new stone. */
typedef struct {
    int32_t step;          /* from the stone, in cells */
    uint32_t term;         /* that the stone adds to its window */
    uint32_t other_shapes; /* a mask for both sides' shapes on its other lines */
    uint16_t direction, shift;
} Neighbour;

/* By the stone's side, then by direction and offset. Written by the first patterns_for(). */
extern Neighbour line_neighbours[2][DIRECTIONS * NEIGHBOURS_PER_LINE];

typedef struct {
    const LinePattern *lines;  /* by window */
    const uint8_t *threats[2]; /* by side, then by the four shapes packed together */
} Patterns;

Patterns patterns_for(QyRule rule);

/* What a stone at that offset, from -5 to 5, adds to a window. */
static inline uint32_t window_term(int offset, QySide side)
{
    enum { H = HALF_WINDOWS };
    static const uint32_t terms[] = {81 * H, 27 * H, 9 * H, 3 * H, H, 0, 1, 3, 9, 27, 81};
    return terms[offset + WINDOW_REACH] << side;
}

/* A stone five cells away matters only if its side can make an overline. */
static inline int window_reach(QyRule rule, QySide side)
{
    return needs_exactly_five(rule, side) ? WINDOW_REACH : CODE_REACH;
}

uint32_t window_read(const Grid *grid, int cell, int step);

/* The cells that a window stands for; the point itself is in the middle. */
void window_cells(uint32_t window, uint8_t cells[2 * WINDOW_REACH + 1]);

#endif
