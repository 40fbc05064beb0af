#include "xiangqi/tablebase.h"

#include <string.h>

#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"
#include "xiangqi/placings.h"

enum { MAX_PLIES = UINT8_MAX - 1, FINDING_MATES = -1 };

struct XqTablebase {
    Placings placings;
    uint8_t *distances[2]; /* by the side to move: plies to mate plus one, or 0 */

    int plies;  /* of the positions whose forerunners are being found */
    int cursor; /* the next position to look at */
    bool found; /* any forerunner at this distance */
    bool solved;
};

static void shift_man(XqBoard *board, const Man *man, int from, int to)
{
    toggle_man(board, man, from);
    toggle_man(board, man, to);
}

XqTablebase *xq_tablebase_new(const XqBoard *board, int most_positions)
{
    XqTablebase *table = qy_allocate(sizeof *table);
    table->plies = FINDING_MATES;
    if (xq_placings_init(&table->placings, board, most_positions))
        table->distances[QY_FIRST] = qy_try_allocate(2 * (size_t)table->placings.size);
    if (!table->distances[QY_FIRST]) {
        qy_release(table);
        return NULL;
    }
    table->distances[QY_SECOND] = table->distances[QY_FIRST] + table->placings.size;
    return table;
}

void xq_tablebase_free(XqTablebase *table)
{
    if (table)
        qy_release(table->distances[QY_FIRST]);
    qy_release(table);
}

bool xq_tablebase_covers(const XqTablebase *table, const XqBoard *board)
{
    return xq_placing_index(&table->placings, board) >= 0;
}

/* Without attackers the game is drawn, even if the hunted side cannot move. */
static bool is_hunted(const Placings *placings)
{
    for (int i = 0; i < placings->man_count; i++)
        if (placings->cells[i] != NO_CELL && is_attacker(placings->men[i].piece))
            return true;
    return false;
}

/* Whether a move of the hunted side is known to lose, if it is legal. */
static bool loses(const XqTablebase *table, int index, int mover, int to)
{
    const Placings *placings = &table->placings;
    const int taken = placings->board.cells[to];
    if (taken && side_of(taken) != placings->hunter)
        return true;
    for (int i = 0; taken && i < placings->man_count; i++)
        if (placings->cells[i] == to)
            index = index_after(placings, index, i, to, NO_CELL);
    return table->distances[placings->hunter]
                           [index_after(placings, index, mover, placings->cells[mover], to)];
}

/* Whether the hunted side has a move that is not known to lose. Its men move both ways alike. */
static bool can_escape(XqTablebase *table, int index)
{
    Placings *placings = &table->placings;
    XqBoard *board = &placings->board;
    for (int i = 0; i < placings->man_count; i++) {
        const Man *man = &placings->men[i];
        const int from = placings->cells[i];
        if (side_of(man->piece) == placings->hunter || from == NO_CELL)
            continue;
        for (const uint8_t *to = man->origins[man->place_of[from]]; *to; to++)
            if (!loses(table, index, i, *to) && xq_path_refusal(board, from, *to) == QY_ALLOWED &&
                !xq_attacked_after(board, make_move(from, *to), side_of(man->piece)))
                return true;
    }
    return false;
}

/* The board shows the position before the move, which leads to one at the current distance. */
static void judge_forerunner(XqTablebase *table, int index, QySide mover, QyMove move)
{
    Placings *placings = &table->placings;
    uint8_t *distance = &table->distances[mover][index];
    if (*distance ||
        xq_path_refusal(&placings->board, move_from(move), move_to(move)) != QY_ALLOWED ||
        xq_general_attacked(&placings->board, qy_other_side(mover)) ||
        (mover != placings->hunter && can_escape(table, index)))
        return;
    *distance = (uint8_t)(table->plies + 2);
    table->found = true;
}

static void judge_captures(XqTablebase *table, int index, QySide mover, QyMove move)
{
    Placings *placings = &table->placings;
    const int to = move_to(move);
    for (int i = 0; i < placings->man_count; i++) {
        const Man *victim = &placings->men[i];
        if (placings->cells[i] != NO_CELL || side_of(victim->piece) == mover ||
            victim->place_of[to] < 0)
            continue;
        toggle_man(&placings->board, victim, placings->cells[i] = to);
        judge_forerunner(table, index_after(placings, index, i, NO_CELL, to), mover, move);
        toggle_man(&placings->board, victim, to);
        placings->cells[i] = NO_CELL;
    }
}

static void take_back_each_move(XqTablebase *table, int index, QySide mover)
{
    Placings *placings = &table->placings;
    for (int i = 0; i < placings->man_count; i++) {
        const Man *man = &placings->men[i];
        const int to = placings->cells[i];
        if (side_of(man->piece) != mover || to == NO_CELL)
            continue;
        const bool may_have_captured = !in_own_half(placings->hunter, to);
        for (const uint8_t *from = man->origins[man->place_of[to]]; *from; from++) {
            const int before = index_after(placings, index, i, to, *from);
            if (placings->board.cells[*from] ||
                (table->distances[mover][before] && !may_have_captured))
                continue;
            shift_man(&placings->board, man, to, placings->cells[i] = *from);
            judge_forerunner(table, before, mover, make_move(*from, to));
            if (may_have_captured)
                judge_captures(table, before, mover, make_move(*from, to));
            shift_man(&placings->board, man, *from, placings->cells[i] = to);
        }
    }
}

/* The next position at the current distance, or the size if there is none. */
static int next_position(const XqTablebase *table, QySide to_move)
{
    if (table->plies == FINDING_MATES)
        return table->cursor;
    const uint8_t *distances = table->distances[to_move];
    const uint8_t *next = memchr(distances + table->cursor, table->plies + 1,
                                 (size_t)(table->placings.size - table->cursor));
    return next ? (int)(next - distances) : table->placings.size;
}

static void take_step(XqTablebase *table)
{
    Placings *placings = &table->placings;
    const QySide hunted = qy_other_side(placings->hunter);
    const QySide to_move = table->plies % 2 ? placings->hunter : hunted;
    const int index = next_position(table, to_move);
    if (index == placings->size) {
        table->solved = ++table->plies == MAX_PLIES || !table->found;
        table->cursor = 0;
        table->found = false;
        return;
    }
    table->cursor = index + 1;
    if (!xq_placing_set_up(placings, index))
        return;
    if (table->plies != FINDING_MATES) {
        take_back_each_move(table, index, qy_other_side(to_move));
    } else if (is_hunted(placings) && !xq_generals_face(&placings->board) &&
               !can_escape(table, index)) {
        table->distances[hunted][index] = 1;
        table->found = true;
    }
    xq_placing_clear(placings);
}

bool xq_tablebase_solve(XqTablebase *table, int positions)
{
    while (positions-- > 0 && !table->solved)
        take_step(table);
    return table->solved;
}

bool xq_tablebase_is_solved(const XqTablebase *table)
{
    return table->solved;
}

int xq_tablebase_plies_to_mate(const XqTablebase *table, const XqBoard *board)
{
    const int index = xq_placing_index(&table->placings, board);
    return index < 0 ? NO_MATE : table->distances[board->side][index] - 1;
}

bool xq_tablebase_line(const XqTablebase *table, const XqBoard *board, QyLine *line)
{
    XqBoard walked = *board;
    line->length = 0;
    for (int left = xq_tablebase_plies_to_mate(table, board); left-- > 0;) {
        if (walked.lull.counted >= QUIET_PLY_LIMIT)
            return false;
        QyMove moves[QY_MAX_MOVES];
        const int count = xq_generate_legal(&walked, moves);
        for (int i = 0; i < count && line->length < QY_MAX_LINE; i++) {
            XqStep step;
            xq_make(&walked, moves[i], &step);
            if (xq_tablebase_plies_to_mate(table, &walked) == left) {
                line->moves[line->length++] = moves[i];
                break;
            }
            xq_unmake(&walked, &step);
        }
    }
    return true;
}
