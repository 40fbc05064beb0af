#include "gomoku/patterns.h"

#include <pthread.h>

enum { OPEN_HALVES = 243, NEAR_HALVES = 81, SHAPE_SETS = 1 << (DIRECTIONS * SHAPE_BITS) };

/* The first half window with the wall one to four cells away. A wall at five is as good as empty.
 */
static const int wall_bases[CODE_REACH + 1] = {0, 243, 244, 247, 256};

/* Each is filled once and never changes. */
static LinePattern line_tables[QY_RENJU + 1][WINDOWS];
static uint8_t threat_tables[2][SHAPE_SETS];
Neighbour line_neighbours[2][DIRECTIONS * NEIGHBOURS_PER_LINE];

uint32_t window_read(const Grid *grid, int cell, int step)
{
    uint32_t window = 0;
    for (int sign = -1; sign <= 1; sign += 2)
        for (int distance = 1; distance <= WINDOW_REACH; distance++) {
            const int stone = grid->stones[cell + sign * distance * step];
            if (stone < STONE_NONE && distance <= window_reach(grid->rule, (QySide)stone))
                window += window_term(sign * distance, (QySide)stone);
            if (stone == STONE_WALL && distance <= CODE_REACH) {
                window += (uint32_t)wall_bases[distance] * window_term(sign, QY_FIRST);
                break;
            }
        }
    return window;
}

static void half_cells(int half, uint8_t *centre, int sign)
{
    static const uint8_t stones[] = {STONE_NONE, STONE_BLACK, STONE_WHITE};
    int wall = CODE_REACH;
    while (half < wall_bases[wall])
        wall--;
    int digits = half - wall_bases[wall];
    for (int distance = 1; distance <= WINDOW_REACH; distance++, digits /= 3)
        centre[sign * distance] = wall && distance >= wall ? STONE_WALL : stones[digits % 3];
}

void window_cells(uint32_t window, uint8_t cells[2 * WINDOW_REACH + 1])
{
    cells[WINDOW_REACH] = STONE_NONE;
    half_cells((int)window / HALF_WINDOWS, cells + WINDOW_REACH, -1);
    half_cells((int)window % HALF_WINDOWS, cells + WINDOW_REACH, 1);
}

/* A shape follows from those that one more stone makes, and their windows are higher. */
static Shape classify(QyRule rule, uint32_t window, const uint8_t *centre, QySide side)
{
    int length = 1;
    for (int sign = -1; sign <= 1; sign += 2)
        for (int at = 1; at <= WINDOW_REACH && centre[sign * at] == side; at++)
            length++;
    if (length > 5 && needs_exactly_five(rule, side))
        return has_forbidden_points(rule, side) ? SHAPE_OVERLINE : SHAPE_NONE;
    if (length >= 5)
        return SHAPE_FIVE;

    int next[SHAPE_FIVE + 1] = {0};
    for (int offset = -CODE_REACH; offset <= CODE_REACH; offset++)
        if (offset && centre[offset] == STONE_NONE)
            next[line_tables[rule][window + window_term(offset, side)].shapes[side]]++;
    if (next[SHAPE_FIVE] > 1)
        return length == 4 ? SHAPE_OPEN_FOUR : SHAPE_DOUBLE_FOUR;
    if (next[SHAPE_FIVE])
        return SHAPE_FOUR;
    if (next[SHAPE_OPEN_FOUR])
        return SHAPE_THREE;
    return next[SHAPE_FOUR] || next[SHAPE_DOUBLE_FOUR] ? SHAPE_CLOSED_THREE : SHAPE_NONE;
}

static uint32_t swap_colours(const uint8_t *centre, uint32_t window)
{
    for (int offset = -CODE_REACH; offset <= CODE_REACH; offset++)
        if (centre[offset] < STONE_NONE) {
            const QySide side = (QySide)centre[offset];
            window += window_term(offset, qy_other_side(side)) - window_term(offset, side);
        }
    return window;
}

static uint32_t mirrored(uint32_t window)
{
    return window % HALF_WINDOWS * HALF_WINDOWS + window / HALF_WINDOWS;
}

static uint32_t without_far_cells(uint32_t window)
{
    const uint32_t left = window / HALF_WINDOWS, right = window % HALF_WINDOWS;
    return (left < OPEN_HALVES ? left % NEAR_HALVES : left) * HALF_WINDOWS +
           (right < OPEN_HALVES ? right % NEAR_HALVES : right);
}

/* Networks are stored by these codes: a change here needs a new network. */
static void assign_codes(LinePattern *lines)
{
    uint16_t next = 2;
    for (uint32_t window = 0; window < WINDOWS; window++) {
        if (without_far_cells(window) != window) {
            lines[window].code = lines[without_far_cells(window)].code;
            continue;
        }
        uint8_t cells[2 * WINDOW_REACH + 1];
        window_cells(window, cells);
        const uint32_t swapped = swap_colours(cells + WINDOW_REACH, window);
        if (lines[window].code || swapped == window)
            continue;
        lines[swapped].code = lines[mirrored(swapped)].code = next + 1;
        lines[window].code = lines[mirrored(window)].code = next;
        next += 2;
    }
}

static void fill_lines(QyRule rule)
{
    assign_codes(line_tables[rule]);
    for (uint32_t window = WINDOWS; window-- > 0;) {
        uint8_t cells[2 * WINDOW_REACH + 1];
        window_cells(window, cells);
        for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
            line_tables[rule][window].shapes[side] =
                (uint8_t)classify(rule, window, cells + WINDOW_REACH, side);
    }
}

static int combine(int shapes, bool restricted)
{
    int count[SHAPE_FIVE + 1] = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count[shapes >> (direction * SHAPE_BITS) & SHAPE_FIVE]++;
    const int fours = count[SHAPE_FOUR] + count[SHAPE_OPEN_FOUR] + 2 * count[SHAPE_DOUBLE_FOUR];
    const int threes = count[SHAPE_THREE];
    if (count[SHAPE_FIVE])
        return THREAT_FIVE;
    if (restricted && (count[SHAPE_OVERLINE] || fours > 1))
        return THREAT_SUSPECT;

    int threat = threes ? THREAT_THREE : 0;
    if (threes > 1)
        threat |= restricted ? THREAT_SUSPECT : THREAT_DOUBLE_THREE;
    if (fours)
        threat |= THREAT_FOUR | (threes ? THREAT_FOUR_THREE : 0);
    if (fours && (threes || count[SHAPE_CLOSED_THREE]))
        threat |= THREAT_FOUR_AND_MORE;
    if (fours > 1 || count[SHAPE_OPEN_FOUR])
        threat |= THREAT_WINNING;
    return threat;
}

static void fill_neighbours(QySide side)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int offset = -WINDOW_REACH; offset <= WINDOW_REACH; offset++)
            line_neighbours[side][direction * NEIGHBOURS_PER_LINE + WINDOW_REACH + offset] =
                (Neighbour){.step = offset * grid_steps[direction],
                            .term = window_term(-offset, side),
                            .other_shapes =
                                ~((SHAPE_FIVE << 16 | SHAPE_FIVE) * (1U << direction * SHAPE_BITS)),
                            .direction = (uint16_t)direction,
                            .shift = (uint16_t)(direction * SHAPE_BITS)};
}

static void fill_for_all_rules(void)
{
    fill_neighbours(QY_FIRST);
    fill_neighbours(QY_SECOND);
    for (int shapes = 0; shapes < SHAPE_SETS; shapes++) {
        threat_tables[false][shapes] = (uint8_t)combine(shapes, false);
        threat_tables[true][shapes] = (uint8_t)combine(shapes, true);
    }
}

static void fill_freestyle(void)
{
    fill_lines(QY_FREESTYLE);
}

static void fill_standard(void)
{
    fill_lines(QY_STANDARD);
}

static void fill_renju(void)
{
    fill_lines(QY_RENJU);
}

Patterns patterns_for(QyRule rule)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static pthread_once_t lines_once[] = {PTHREAD_ONCE_INIT, PTHREAD_ONCE_INIT, PTHREAD_ONCE_INIT};
    static void (*const fillers[])(void) = {fill_freestyle, fill_standard, fill_renju};
    pthread_once(&once, fill_for_all_rules);
    pthread_once(&lines_once[rule], fillers[rule]);
    return (Patterns){line_tables[rule], {threat_tables[rule == QY_RENJU], threat_tables[false]}};
}
