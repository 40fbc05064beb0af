/* Numbers every way to place the pieces of an ending in which only one side, the hunter, has
 * attackers. Those can be captured, and so can the other side's guards. */
#ifndef QIYUAN_XIANGQI_PLACINGS_H
#define QIYUAN_XIANGQI_PLACINGS_H

#include "xiangqi/board.h"

enum {
    MAX_MEN = 21, /* a whole army, and a general with the full guard */
    MAX_PLACES = FILES * RANKS + 1,
    MAX_ORIGINS = FILES + RANKS - 2
};

/* A piece, and the places that it can take: one digit of a position's number. Two like pieces
 * share a digit, since it makes no difference which stands where. */
typedef struct {
    uint8_t piece;
    bool capturable;
    int twin; /* 1 or -1 if the next or the previous man shares the digit, else 0 */
    int stride, digit_count;
    int place_count;
    uint8_t cell_at[MAX_PLACES];                  /* NO_CELL, the first, is a captured man's */
    int16_t place_of[CELLS];                      /* -1 where it cannot stand */
    uint8_t origins[MAX_PLACES][MAX_ORIGINS + 1]; /* cells a move away, up to NO_CELL */
} Man;

typedef struct {
    QySide hunter;
    int man_count;
    Man men[MAX_MEN];
    int size;

    /* The placing that is set up. */
    XqBoard board; /* only as much of it as the attack tests read */
    int cells[MAX_MEN];
} Placings;

/* Those of the board's pieces. False if it holds no such ending, or they are more than the most. */
bool xq_placings_init(Placings *placings, const XqBoard *board, int most);

/* -1 if the board has other pieces. */
int xq_placing_index(const Placings *placings, const XqBoard *board);

/* On the empty board. False, with the board left empty, if two men would share a point. */
bool xq_placing_set_up(Placings *placings, int index);
void xq_placing_clear(Placings *placings);

static inline bool is_guard(int piece)
{
    return kind_of(piece) == QY_ADVISOR || kind_of(piece) == QY_ELEPHANT;
}

static inline bool is_attacker(int piece)
{
    return !is_guard(piece) && kind_of(piece) != QY_GENERAL;
}

static inline void toggle_man(XqBoard *board, const Man *man, int cell)
{
    board->cells[cell] ^= man->piece;
    toggle_occupancy(board, cell);
    if (kind_of(man->piece) == QY_GENERAL)
        board->general[side_of(man->piece)] = (uint8_t)cell;
}

/* Pairs of places are numbered row by row of a triangle, after the pair that is wholly captured. */
static inline int digit_of(const Man *man, int cell, int twins_cell)
{
    const int place = man->place_of[cell];
    if (!man->twin)
        return place;
    const int other = man->place_of[twins_cell], high = max_int(place, other);
    return high ? high * (high - 1) / 2 + min_int(place, other) + man->capturable : 0;
}

static inline int index_after(const Placings *placings, int index, int mover, int from, int to)
{
    const Man *man = &placings->men[mover];
    const int twins_cell = placings->cells[mover + man->twin];
    return index + (digit_of(man, to, twins_cell) - digit_of(man, from, twins_cell)) * man->stride;
}

#endif
