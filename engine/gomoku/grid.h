/* The stones and the rules about rows, read straight off the board. The search's tables are checked
 * against this. */
#ifndef QIYUAN_GOMOKU_GRID_H
#define QIYUAN_GOMOKU_GRID_H

#include "core/game.h"
#include "core/support.h"

/* A wall five cells thick surrounds the board, so no walk along a line checks its bounds. A move is
 * the number of its cell. */
enum { GRID_MARGIN = 5, GRID_STRIDE = 32, GRID_CELLS = GRID_STRIDE * GRID_STRIDE, DIRECTIONS = 4 };

/* What a cell holds. A side's stones have the number of that side. */
enum { STONE_BLACK = QY_FIRST, STONE_WHITE = QY_SECOND, STONE_NONE, STONE_WALL };

static const int grid_steps[DIRECTIONS] = {1, GRID_STRIDE, GRID_STRIDE + 1, GRID_STRIDE - 1};

typedef struct {
    uint8_t stones[GRID_CELLS];
    int size;
    QyRule rule;
} Grid;

static inline int cell_at(int x, int y)
{
    return (y + GRID_MARGIN) * GRID_STRIDE + x + GRID_MARGIN;
}

static inline QyPoint cell_point(int cell)
{
    return (QyPoint){cell % GRID_STRIDE - GRID_MARGIN, cell / GRID_STRIDE - GRID_MARGIN};
}

static inline uint64_t stone_key(int cell, QySide side)
{
    return scramble(0x9E3779B97F4A7C15U * (uint64_t)(2 * cell + (int)side));
}

/* Part of the key when White is to move. */
#define WHITE_TO_MOVE_KEY UINT64_C(0xD1B54A32D192ED03)

static inline bool needs_exactly_five(QyRule rule, QySide side)
{
    return rule == QY_STANDARD || (rule == QY_RENJU && side == QY_FIRST);
}

static inline bool has_forbidden_points(QyRule rule, QySide side)
{
    return rule == QY_RENJU && side == QY_FIRST;
}

void grid_init(Grid *grid, int size, QyRule rule);

/* How many of the side's stones follow the cell, going by step. */
int grid_run(const Grid *grid, int cell, int step, QySide side);

/* The step along which the side's stone on the cell is in a winning row, or 0. */
int grid_winning_step(const Grid *grid, int cell, QySide side);

/* These two try stones on the grid, from an empty cell on, and take them off again. */
QyRefusal grid_forbidden(Grid *grid, int cell);
QyShapes grid_shapes(Grid *grid, int cell, QySide side);

#endif
