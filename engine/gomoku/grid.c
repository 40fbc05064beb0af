#include "gomoku/grid.h"

#include <string.h>

void grid_init(Grid *grid, int size, QyRule rule)
{
    grid->size = size;
    grid->rule = rule;
    memset(grid->stones, STONE_WALL, sizeof grid->stones);
    for (int y = 0; y < size; y++)
        memset(&grid->stones[cell_at(0, y)], STONE_NONE, (size_t)size);
}

int grid_run(const Grid *grid, int cell, int step, QySide side)
{
    int count = 0;
    while (grid->stones[cell + (count + 1) * step] == side)
        count++;
    return count;
}

static int row_length(const Grid *grid, int cell, int step, QySide side)
{
    return grid_run(grid, cell, -step, side) + 1 + grid_run(grid, cell, step, side);
}

static bool wins_along(const Grid *grid, int cell, int step, QySide side)
{
    const int length = row_length(grid, cell, step, side);
    return needs_exactly_five(grid->rule, side) ? length == 5 : length >= 5;
}

int grid_winning_step(const Grid *grid, int cell, QySide side)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (wins_along(grid, cell, grid_steps[direction], side))
            return grid_steps[direction];
    return 0;
}

/* The first cell past the stone's row. Only there can one more stone lengthen that row. */
static int row_end(const Grid *grid, int cell, int step, QySide side)
{
    return cell + (grid_run(grid, cell, step, side) + 1) * step;
}

/* At how many of its two ends the stone's row can be made a five. */
static int five_points(const Grid *grid, int cell, int step, QySide side)
{
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        const int end = row_end(grid, cell, sign * step, side);
        count += grid->stones[end] == STONE_NONE && wins_along(grid, end, step, side);
    }
    return count;
}

static bool is_open_four(const Grid *grid, int cell, int step, QySide side)
{
    return row_length(grid, cell, step, side) == 4 && five_points(grid, cell, step, side) == 2;
}

static bool makes_open_four(Grid *grid, int cell, int step, QySide side)
{
    grid->stones[cell] = (uint8_t)side;
    const bool open = is_open_four(grid, cell, step, side);
    grid->stones[cell] = STONE_NONE;
    return open;
}

static int count_fours(const Grid *grid, int cell, int step, QySide side)
{
    if (row_length(grid, cell, step, side) >= 5)
        return 0;
    return is_open_four(grid, cell, step, side) ? 1 : five_points(grid, cell, step, side);
}

/* With strict set, a three counts only if Black may really play the stone that opens it. */
static bool is_three(Grid *grid, int cell, int step, QySide side, bool strict)
{
    if (count_fours(grid, cell, step, side) > 0)
        return false;
    for (int sign = -1; sign <= 1; sign += 2) {
        const int end = row_end(grid, cell, sign * step, side);
        if (grid->stones[end] != STONE_NONE || !makes_open_four(grid, end, step, side))
            continue;
        if (!strict ||
            (!grid_winning_step(grid, end, side) && grid_forbidden(grid, end) == QY_ALLOWED))
            return true;
    }
    return false;
}

static int count_threes(Grid *grid, int cell, QySide side, bool strict)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count += is_three(grid, cell, grid_steps[direction], side, strict);
    return count;
}

QyRefusal grid_forbidden(Grid *grid, int cell)
{
    if (grid->rule != QY_RENJU || grid_winning_step(grid, cell, QY_FIRST))
        return QY_ALLOWED;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (row_length(grid, cell, grid_steps[direction], QY_FIRST) > 5)
            return QY_REFUSED_OVERLINE;

    grid->stones[cell] = STONE_BLACK;
    int fours = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        fours += count_fours(grid, cell, grid_steps[direction], QY_FIRST);
    QyRefusal refusal = QY_ALLOWED;
    if (fours > 1)
        refusal = QY_REFUSED_DOUBLE_FOUR;
    else if (count_threes(grid, cell, QY_FIRST, false) > 1 &&
             count_threes(grid, cell, QY_FIRST, true) > 1)
        refusal = QY_REFUSED_DOUBLE_THREE;
    grid->stones[cell] = STONE_NONE;
    return refusal;
}

QyShapes grid_shapes(Grid *grid, int cell, QySide side)
{
    QyShapes shapes = {.five = grid_winning_step(grid, cell, side) != 0};
    grid->stones[cell] = (uint8_t)side;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        shapes.open_four |= is_open_four(grid, cell, grid_steps[direction], side);
        shapes.fours += count_fours(grid, cell, grid_steps[direction], side);
    }
    shapes.threes = count_threes(grid, cell, side, has_forbidden_points(grid->rule, side));
    grid->stones[cell] = STONE_NONE;
    return shapes;
}
