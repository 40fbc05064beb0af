#include "gomoku/moves.h"

#include <stdlib.h>

static void set_add(CellSet *set, int cell)
{
    set->rows[cell / GRID_STRIDE] |= 1U << cell % GRID_STRIDE;
}

static void set_intersect(CellSet *set, const CellSet *other)
{
    for (int row = 0; row < GRID_STRIDE; row++)
        set->rows[row] &= other->rows[row];
}

static CellSet whole_board(void)
{
    CellSet set;
    for (int row = 0; row < GRID_STRIDE; row++)
        set.rows[row] = UINT32_MAX;
    return set;
}

static int list_set(Board *board, const CellSet *set, QyMove *moves)
{
    const int size = board->grid.size;
    const uint32_t columns = ((1U << size) - 1) << GRID_MARGIN;
    int count = 0;
    for (int row = GRID_MARGIN; row < GRID_MARGIN + size; row += 2) {
        uint64_t bits = set->rows[row] & ~board->rows[row] & columns;
        if (row + 1 < GRID_MARGIN + size)
            bits |= (uint64_t)(set->rows[row + 1] & ~board->rows[row + 1] & columns) << GRID_STRIDE;
        for (; bits; bits &= bits - 1)
            moves[count++] = (QyMove)(row * GRID_STRIDE + __builtin_ctzll(bits));
    }
    if (!has_forbidden_points(board->grid.rule, board->side))
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (board_allows(board, board->side, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

QyMove find_threat(Board *board, QySide side, int threats)
{
    const Frame *frame = board_frame(board);
    if (!board_has(board, side, threats))
        return QY_MOVE_NONE;
    for (int i = 0; i < frame->sharp_count; i++) {
        const QyMove cell = frame->sharp[i];
        if (board->points[cell].threats[side] & threats && board_allows(board, side, cell))
            return cell;
    }
    return QY_MOVE_NONE;
}

int count_five_points(const Board *board, QySide side, QyMove *point)
{
    const Frame *frame = board_frame(board);
    int count = 0;
    if (board_has(board, side, THREAT_FIVE))
        for (int i = 0; i < frame->sharp_count; i++)
            if (board->points[frame->sharp[i]].threats[side] & THREAT_FIVE) {
                *point = frame->sharp[i];
                count++;
            }
    return count;
}

/* The side's shape on one line of a point, with one more stone of either colour on that line. */
static Shape shape_with(const Board *board, const Point *point, int direction, QySide side,
                        int offset, QySide stone)
{
    const uint32_t window = point->windows[direction] + window_term(offset, stone);
    return (Shape)board->patterns.lines[window].shapes[side];
}

QyMove four_block(const Board *board, QySide side, int cell)
{
    const Point *point = &board->points[cell];
    int direction = 0;
    while (direction < DIRECTIONS - 1 && point_shape(point, direction, side) < SHAPE_FOUR)
        direction++;
    const int step = grid_steps[direction];
    const int ahead = grid_run(&board->grid, cell, step, side) + 1;
    if (board->grid.stones[cell + ahead * step] == STONE_NONE &&
        shape_with(board, point, direction, side, ahead, side) == SHAPE_FIVE)
        return (QyMove)(cell + ahead * step);
    return (QyMove)(cell - (grid_run(&board->grid, cell, -step, side) + 1) * step);
}

static bool share_a_line(int cell, int other)
{
    const int across = abs(cell % GRID_STRIDE - other % GRID_STRIDE);
    const int along = abs(cell / GRID_STRIDE - other / GRID_STRIDE);
    return max_int(across, along) <= CODE_REACH && (!across || !along || across == along);
}

bool four_leads_on(const Board *board, QyMove cell, QyMove last)
{
    const QySide side = board->side, other = qy_other_side(side);
    const int threats = board->points[cell].threats[side];
    if (threats & THREAT_FOUR_AND_MORE && (!last || share_a_line(last, cell)))
        return true;
    return threats & THREAT_FOUR && has_forbidden_points(board->grid.rule, other) &&
           board->points[four_block(board, side, cell)].threats[other] & THREAT_SUSPECT;
}

int list_threats(Board *board, int threats, QyMove *moves)
{
    const Frame *frame = board_frame(board);
    int count = 0;
    for (int i = 0; i < frame->sharp_count; i++) {
        const QyMove cell = frame->sharp[i];
        if (board->points[cell].threats[board->side] & threats &&
            board_allows(board, board->side, cell))
            moves[count++] = cell;
    }
    return count;
}

/* Adds the cell, and each cell where the mover's stone changes whether the side has one of the
 * threats there. Only lines with at least that shape are looked along. */
static void add_influences(const Board *board, CellSet *set, int cell, QySide side, int threats,
                           Shape least)
{
    const Point *point = &board->points[cell];
    const uint8_t *table = board->patterns.threats[side];
    set_add(set, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (point_shape(point, direction, side) < least)
            continue;
        const int shift = direction * SHAPE_BITS;
        const int others = point->shapes[side] & ~(SHAPE_FIVE << shift);
        for (int offset = -CODE_REACH; offset <= CODE_REACH; offset++) {
            const int other = cell + offset * grid_steps[direction];
            if (board->grid.stones[other] != STONE_NONE)
                continue;
            const Shape shape = shape_with(board, point, direction, side, offset, board->side);
            if ((table[others | (int)shape << shift] ^ point->threats[side]) & threats)
                set_add(set, other);
        }
    }
}

static int list_set_and_fours(Board *board, CellSet *set, QyMove *moves)
{
    const Frame *frame = board_frame(board);
    for (int i = 0; i < frame->sharp_count; i++)
        if (board->points[frame->sharp[i]].threats[board->side] & THREAT_FOUR)
            set_add(set, frame->sharp[i]);
    return list_set(board, set, moves);
}

int list_answers_to_three(Board *board, QyMove *moves)
{
    const QySide attacker = qy_other_side(board->side);
    if (!find_threat(board, attacker, THREAT_WINNING))
        return -1;
    const Frame *frame = board_frame(board);
    CellSet answers = whole_board();
    for (int i = 0; i < frame->sharp_count; i++) {
        const int cell = frame->sharp[i];

        /* A stone almost anywhere can turn a false double three into a real one. */
        if ((board->points[cell].threats[attacker] & (THREAT_WINNING | THREAT_SUSPECT)) !=
            THREAT_WINNING)
            continue;
        CellSet spoilers = {0};
        add_influences(board, &spoilers, cell, attacker, THREAT_WINNING, SHAPE_FOUR);
        set_intersect(&answers, &spoilers);
    }
    return list_set_and_fours(board, &answers, moves);
}

/* For Black's four-three in renju. False unless the three, after the four and its block, can be
 * opened on a point that is beyond suspicion; otherwise adds every cell that could prevent that. */
static bool add_renju_spoilers(Board *board, CellSet *set, int cell, int block)
{
    const Point *point = &board->points[cell];
    if (point->threats[QY_FIRST] & THREAT_SUSPECT)
        return false;
    int direction = 0;
    while (point_shape(point, direction, QY_FIRST) != SHAPE_THREE)
        direction++;
    const int step = grid_steps[direction];
    for (int sign = -1; sign <= 1; sign += 2) {
        const int offset = sign * (grid_run(&board->grid, cell, sign * step, QY_FIRST) + 1);
        const int end = cell + offset * step;
        if (end == block || board->grid.stones[end] != STONE_NONE ||
            shape_with(board, point, direction, QY_FIRST, offset, QY_FIRST) != SHAPE_OPEN_FOUR)
            continue;
        const int shift = direction * SHAPE_BITS;
        const int shapes = (board->points[end].shapes[QY_FIRST] & ~(SHAPE_FIVE << shift)) |
                           SHAPE_OPEN_FOUR << shift;
        if (board->patterns.threats[QY_FIRST][shapes] & THREAT_SUSPECT)
            continue;
        for (int along = -CODE_REACH; along <= CODE_REACH; along++)
            set_add(set, cell + along * step);
        return true;
    }
    return false;
}

int list_answers_to_four_three(Board *board, QyMove *moves)
{
    const QySide attacker = qy_other_side(board->side);
    if (!board_has(board, attacker, THREAT_FOUR_THREE))
        return -1;
    const Frame *frame = board_frame(board);
    CellSet answers = whole_board();
    bool threatened = false;
    for (int i = 0; i < frame->sharp_count; i++) {
        const int cell = frame->sharp[i];
        if (!(board->points[cell].threats[attacker] & THREAT_FOUR_THREE))
            continue;
        const int block = four_block(board, attacker, cell);
        CellSet spoilers = {0};
        if (board->points[block].threats[board->side] & (THREAT_FOUR | THREAT_SUSPECT) ||
            (has_forbidden_points(board->grid.rule, attacker) &&
             !add_renju_spoilers(board, &spoilers, cell, block)))
            continue;
        add_influences(board, &spoilers, cell, attacker, THREAT_FOUR_THREE, SHAPE_THREE);
        add_influences(board, &spoilers, block, board->side, THREAT_FOUR, SHAPE_CLOSED_THREE);
        set_intersect(&answers, &spoilers);
        threatened = true;
    }
    return threatened ? list_set_and_fours(board, &answers, moves) : -1;
}

int list_nearby(Board *board, int radius, QyMove *moves)
{
    const int far = radius + 1;
    CellSet set = {0};
    for (int row = GRID_MARGIN; row < GRID_MARGIN + board->grid.size; row++) {
        const uint32_t stones = board->rows[row];
        if (!stones)
            continue;
        uint32_t band = stones;
        for (int i = 0; i < radius; i++)
            band |= band << 1 | band >> 1;
        for (int i = -radius; i <= radius; i++)
            set.rows[row + i] |= band;
        const uint32_t rays = stones << far | stones | stones >> far;
        set.rows[row - far] |= rays;
        set.rows[row] |= rays;
        set.rows[row + far] |= rays;
    }
    const int count = list_set(board, &set, moves);
    return count ? count : list_all(board, moves);
}

int list_all(Board *board, QyMove *moves)
{
    const CellSet set = whole_board();
    return list_set(board, &set, moves);
}

int list_moves(Board *board, QyMove *moves, int *plies_to_loss)
{
    int count = list_answers_to_three(board, moves);
    *plies_to_loss = 4;
    if (count >= 0)
        return count;
    count = list_answers_to_four_three(board, moves);
    *plies_to_loss = count >= 0 ? 6 : 0;
    return count >= 0 ? count : list_nearby(board, 2, moves);
}
