#include "gomoku/board.h"

#include <string.h>

static bool is_sharp(const Point *point)
{
    return (point->threats[QY_FIRST] | point->threats[QY_SECOND]) & THREATS_LISTED;
}

/* Returns the threats of both sides together. */
static inline int set_window(Point *point, const Patterns *patterns, int direction, uint32_t window)
{
    const LinePattern line = patterns->lines[window];
    const int shift = direction * SHAPE_BITS, others = ~(SHAPE_FIVE << shift);
    const int black = (point->shapes[QY_FIRST] & others) | line.shapes[QY_FIRST] << shift;
    const int white = (point->shapes[QY_SECOND] & others) | line.shapes[QY_SECOND] << shift;
    const uint8_t threats[2] = {patterns->threats[QY_FIRST][black],
                                patterns->threats[QY_SECOND][white]};
    point->windows[direction] = window;
    point->codes[direction] = line.code;
    point->shapes[QY_FIRST] = (uint16_t)black;
    point->shapes[QY_SECOND] = (uint16_t)white;
    point->threats[QY_FIRST] = threats[QY_FIRST];
    point->threats[QY_SECOND] = threats[QY_SECOND];
    return threats[QY_FIRST] | threats[QY_SECOND];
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
                set_window(&board->points[cell], &board->patterns, direction,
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
    enum { BITS_PER_LINE = 16 };
    const QySide side = board->side;
    const int move = frame->move;
    const Patterns patterns = board->patterns;
    const int reach = window_reach(board->grid.rule, side);
    uint64_t pending = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
        pending |= (uint64_t)empty_offsets(board, move, direction, reach)
                   << (direction * BITS_PER_LINE);

    /* Where this loop stores depends on nothing that it looks up, so its look-ups overlap. */
    uint64_t sharpened = 0;
    int changes = 0;
    for (; pending; pending &= pending - 1, changes++) {
        const int bit = __builtin_ctzll(pending);
        const int direction = bit / BITS_PER_LINE, offset = bit % BITS_PER_LINE - WINDOW_REACH;
        Point *point = &board->points[move + offset * grid_steps[direction]];
        Change *change = &frame->changes[changes];
        const bool was_sharp = is_sharp(point);
        change->before = *point;
        const int threats = set_window(point, &patterns, direction,
                                       point->windows[direction] + window_term(-offset, side));
        change->direction = (uint16_t)direction;
        change->code = point->codes[direction];
        sharpened |= (uint64_t)(((threats & THREATS_LISTED) != 0) & !was_sharp) << changes;
    }
    frame->change_count = changes;
    int count = 0;
    for (; sharpened; sharpened &= sharpened - 1)
        cells[count++] = frame->changes[__builtin_ctzll(sharpened)].before.cell;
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
