#include "xiangqi/placings.h"

#include <math.h>

#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"

static void list_places(Man *man, XqBoard *empty)
{
    const bool capturable = man->capturable;
    for (int cell = 0; cell < CELLS; cell++) {
        const bool stands = is_board_point(point_of(cell))
                                ? xq_can_stand(side_of(man->piece), kind_of(man->piece), cell)
                                : capturable && cell == NO_CELL;
        man->place_of[cell] = (int16_t)(stands ? man->place_count : -1);
        if (stands)
            man->cell_at[man->place_count++] = (uint8_t)cell;
    }
    for (int to = capturable; to < man->place_count; to++)
        for (int from = capturable, count = 0; from < man->place_count; from++) {
            empty->cells[man->cell_at[from]] = man->piece;
            if (xq_path_refusal(empty, man->cell_at[from], man->cell_at[to]) == QY_ALLOWED)
                man->origins[to][count++] = man->cell_at[from];
            empty->cells[man->cell_at[from]] = 0;
        }
}

/* Returns how many times more placings there are with it. */
static int add_man(Placings *placings, int piece, int twin)
{
    Man *man = &placings->men[placings->man_count++];
    *man = (Man){.piece = (uint8_t)piece};
    man->capturable = side_of(piece) == placings->hunter ? is_attacker(piece) : is_guard(piece);
    man->twin = twin;
    man->stride = twin < 0 ? man[-1].stride : placings->size;
    list_places(man, &placings->board);
    man->digit_count =
        twin ? man->place_count * (man->place_count - 1) / 2 + man->capturable : man->place_count;
    return twin < 0 ? 1 : man->digit_count;
}

bool xq_placings_init(Placings *placings, const XqBoard *board, int most)
{
    if (has_attackers(board, QY_FIRST) == has_attackers(board, QY_SECOND))
        return false;
    placings->hunter = has_attackers(board, QY_FIRST) ? QY_FIRST : QY_SECOND;
    placings->man_count = 0;
    placings->size = 1;
    xq_board_clear(&placings->board);
    for (int piece = RED_BIT; piece < OUTSIDE; piece++)
        for (int i = 0, count = board->counts[piece]; i < count; i++) {
            const int factor = add_man(placings, piece, i % 2 ? -1 : i + 1 < count);
            if (placings->size > most / factor)
                return false;
            placings->size *= factor;
        }
    return true;
}

int xq_placing_index(const Placings *placings, const XqBoard *board)
{
    uint32_t unplaced[2] = {board->alive[QY_FIRST], board->alive[QY_SECOND]};
    int index = 0, previous = NO_CELL;
    for (const Man *man = placings->men; man < placings->men + placings->man_count; man++) {
        const QySide side = side_of(man->piece);
        const uint32_t slots = unplaced[side] & board->slots_of[man->piece];
        const int cell = slots ? board->cell_of[side][__builtin_ctz(slots)] : NO_CELL;
        if (man->place_of[cell] < 0)
            return -1;
        unplaced[side] ^= slots & -slots;
        if (man->twin <= 0)
            index += digit_of(man, cell, previous) * man->stride;
        previous = cell;
    }
    return unplaced[QY_FIRST] | unplaced[QY_SECOND] ? -1 : index;
}

static void find_cells(const Man *man, int digit, int *cells)
{
    if (!man->twin) {
        cells[0] = man->cell_at[digit];
        return;
    }
    const int pair = digit - man->capturable;
    const int high = pair < 0 ? 0 : (int)((1 + sqrt(1 + 8.0 * pair)) / 2);
    cells[0] = man->cell_at[high];
    cells[1] = man->cell_at[high ? pair - high * (high - 1) / 2 : 0];
}

static void clear_men(Placings *placings, int count)
{
    for (int i = 0; i < count; i++)
        if (placings->cells[i] != NO_CELL)
            toggle_man(&placings->board, &placings->men[i], placings->cells[i]);
}

bool xq_placing_set_up(Placings *placings, int index)
{
    for (int i = 0; i < placings->man_count; i++) {
        const Man *man = &placings->men[i];
        if (man->twin >= 0) {
            find_cells(man, index % man->digit_count, &placings->cells[i]);
            index /= man->digit_count;
        }
        const int cell = placings->cells[i];
        if (cell == NO_CELL)
            continue;
        if (placings->board.cells[cell]) {
            clear_men(placings, i);
            return false;
        }
        toggle_man(&placings->board, man, cell);
    }
    return true;
}

void xq_placing_clear(Placings *placings)
{
    clear_men(placings, placings->man_count);
}
