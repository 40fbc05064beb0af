#include "gomoku/board.h"

#include <string.h>

static bool is_sharp(const Point *point)
{
    uint16_t both;
    memcpy(&both, point->threats, sizeof both);
    return both & (THREATS_LISTED << 8 | THREATS_LISTED);
}

/* Both sides' shapes are worked on in one word. Returns the threats of both sides together. */
static inline int set_window(Point *point, const Patterns *patterns, const Neighbour *on,
                             uint32_t window)
{
    const LinePattern *line = &patterns->lines[window];
    const uint32_t made = (uint32_t)line->shapes[QY_SECOND] << 16 | line->shapes[QY_FIRST];
    uint32_t shapes;
    memcpy(&shapes, point->shapes, sizeof shapes);
    shapes = (shapes & on->other_shapes) | made << on->shift;
    const uint8_t black = patterns->threats[QY_FIRST][shapes & UINT16_MAX];
    const uint8_t white = patterns->threats[QY_SECOND][shapes >> 16];
    point->windows[on->direction] = window;
    point->codes[on->direction] = line->code;
    memcpy(point->shapes, &shapes, sizeof shapes);
    point->threats[QY_FIRST] = black;
    point->threats[QY_SECOND] = white;
    return black | white;
}

/* The line through a cell in each direction, and the cell's bit there. */
static inline uint32_t *line_of(Board *board, int cell, int direction, int *bit)
{
    const int x = cell % GRID_STRIDE, y = cell / GRID_STRIDE;
    const int lines[DIRECTIONS] = {y, x, x - y + GRID_STRIDE, x + y};
    *bit = direction == 0 ? x : y;
    return &board->empty_lines[direction][lines[direction]];
}

static inline void toggle_empty(Board *board, int cell)
{
#pragma GCC unroll 4
    for (int direction = 0, bit; direction < DIRECTIONS; direction++) {
        uint32_t *line = line_of(board, cell, direction, &bit);
        *line ^= 1U << bit;
    }
}

/* Lists those of the cells that are still empty and sharp. */
static void keep_sharp(Board *board, Frame *frame, const QyMove *cells, int count)
{
    int kept = 0, black = 0, white = 0;
    for (int i = 0; i < count; i++) {
        const Point *point = &board->points[cells[i]];
        const int keep = is_sharp(point) & (cells[i] != frame->move);
        frame->sharp[kept] = cells[i];
        kept += keep;
        black |= point->threats[QY_FIRST] & -keep;
        white |= point->threats[QY_SECOND] & -keep;
    }
    frame->sharp_count = kept;
    frame->threats[QY_FIRST] = (uint8_t)black;
    frame->threats[QY_SECOND] = (uint8_t)white;
}

void board_load(Board *board, const GomokuPosition *position)
{
    board->grid = position->grid;
    board->patterns = patterns_for(position->grid.rule);
    board->side = position->side;
    board->ply = 0;
    board->move_before_load = recent_move(position, 1);
    memset(board->rows, 0, sizeof board->rows);
    memset(board->empty_lines, 0, sizeof board->empty_lines);

    Frame *frame = &board->frames[0];
    frame->move = recent_move(position, 0);
    frame->key = scramble((uint64_t)board->grid.size << 2 | board->grid.rule) ^
                 (board->side == QY_SECOND ? WHITE_TO_MOVE_KEY : 0);
    int empty = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const int stone = board->grid.stones[cell];
        if (stone < STONE_NONE) {
            board->rows[cell / GRID_STRIDE] |= 1U << cell % GRID_STRIDE;
            frame->key ^= stone_key(cell, (QySide)stone);
        } else if (stone == STONE_NONE) {
            board->points[cell] = (Point){.cell = (uint16_t)cell};
            for (int direction = 0; direction < DIRECTIONS; direction++)
                set_window(&board->points[cell], &board->patterns,
                           &line_neighbours[QY_FIRST][direction * NEIGHBOURS_PER_LINE],
                           window_read(&board->grid, cell, grid_steps[direction]));
            toggle_empty(board, cell);
            frame->sharp[empty++] = (QyMove)cell;
        }
    }
    board->empty_count = empty;
    keep_sharp(board, frame, frame->sharp, empty);
}

/* The empty cells in reach along a line, as a bit for each offset. */
static inline unsigned empty_offsets(Board *board, int cell, int direction, int reach)
{
    int bit;
    const uint32_t line = *line_of(board, cell, direction, &bit);
    return line >> (bit - WINDOW_REACH) & ((2U << 2 * reach) - 1) << (WINDOW_REACH - reach);
}

/* Updates the points around a new stone. Returns how many became sharp, appending them to cells. */
static int update_lines(Board *board, Frame *frame, QyMove *cells)
{
    const QySide side = board->side;
    const int move = frame->move;
    const Patterns patterns = board->patterns;
    const int reach = window_reach(board->grid.rule, side);
    uint64_t pending = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
        pending |= (uint64_t)empty_offsets(board, move, direction, reach)
                   << (direction * NEIGHBOURS_PER_LINE);

    /* Where this loop stores depends on nothing that it looks up, so its look-ups overlap. */
    const Neighbour *neighbours = line_neighbours[side];
    Point *centre = &board->points[move];
    Change *change = frame->changes;
    uint64_t sharpened = 0; /* the last change is the lowest bit */
    for (; pending; pending &= pending - 1, change++) {
        const Neighbour on = neighbours[__builtin_ctzll(pending)];
        Point *point = centre + on.step;
        const bool was_sharp = is_sharp(point);
        change->before = *point;
        const uint32_t window = point->windows[on.direction] + on.term;
        change->direction = on.direction;
        change->code = patterns.lines[window].code;
        const bool sharp = set_window(point, &patterns, &on, window) & THREATS_LISTED;
        sharpened = 2 * sharpened + (sharp > was_sharp);
    }
    frame->change_count = (int)(change - frame->changes);
    int count = 0;
    while (sharpened) {
        const int back = 63 - __builtin_clzll(sharpened);
        cells[count++] = change[-1 - back].before.cell;
        sharpened ^= UINT64_C(1) << back;
    }
    return count;
}

void board_play(Board *board, QyMove move)
{
    const Frame *parent = board_frame(board);
    Frame *frame = &board->frames[board->ply + 1];
    frame->key = board_key_after(board, move);
    frame->move = move;
    frame->change_count = 0;
    int count = parent->sharp_count;
    memcpy(frame->sharp, parent->sharp, (size_t)count * sizeof(QyMove));
    if (move != QY_MOVE_PASS) {
        board->grid.stones[move] = (uint8_t)board->side;
        board->rows[move / GRID_STRIDE] ^= 1U << move % GRID_STRIDE;
        toggle_empty(board, move);
        board->empty_count--;
        count += update_lines(board, frame, frame->sharp + count);
    }
    keep_sharp(board, frame, frame->sharp, count);
    board->side = qy_other_side(board->side);
    board->ply++;
}

void board_undo(Board *board)
{
    const Frame *frame = &board->frames[board->ply--];
    board->side = qy_other_side(board->side);
    if (frame->move == QY_MOVE_PASS)
        return;
    for (int i = 0, count = frame->change_count; i < count; i++)
        board->points[frame->changes[i].before.cell] = frame->changes[i].before;
    board->grid.stones[frame->move] = STONE_NONE;
    board->rows[frame->move / GRID_STRIDE] ^= 1U << frame->move % GRID_STRIDE;
    toggle_empty(board, frame->move);
    board->empty_count++;
}
