/* A gomoku position as the public calls hold it: stones and moves, without the search's tables. */
#ifndef QIYUAN_GOMOKU_POSITION_H
#define QIYUAN_GOMOKU_POSITION_H

#include "gomoku/grid.h"

typedef struct {
    QyPosition base;
    Grid grid;
    QySide side;
    int stone_count;
    uint64_t stones_key;
    QyMove *moves; /* on the heap, since passes make the list unbounded */
    int plies;
    int capacity;
} GomokuPosition;

static inline const GomokuPosition *as_gomoku(const QyPosition *position)
{
    return (const GomokuPosition *)position;
}

/* The move made that many plies before the last, or QY_MOVE_NONE. */
static inline QyMove recent_move(const GomokuPosition *position, int age)
{
    return age < position->plies ? position->moves[position->plies - 1 - age] : QY_MOVE_NONE;
}

#endif
