#include "xiangqi/ending.h"

#include <string.h>

#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"

enum {
    MAX_MEN = 11,
    MAX_PLACES = FILES * RANKS,
    MAX_ORIGINS = FILES + RANKS - 2,
    MAX_POSITIONS = 4 << 20, /* with each side to move, a byte each */
    MAX_PLIES = UINT8_MAX - 1,
    FINDING_MATES = -1
};

/* A piece, and the places that it can take: one digit of a position's number. */
typedef struct {
    uint8_t piece;
    int stride;
    int place_count;
    uint8_t cell_at[MAX_PLACES];                  /* NO_CELL is the place of a captured guard */
    int16_t place_of[CELLS];                      /* -1 where it cannot stand */
    uint8_t origins[MAX_PLACES][MAX_ORIGINS + 1]; /* cells a move away, up to NO_CELL */
} Man;

struct XqEnding {
    QySide hunter;
    int man_count;
    Man men[MAX_MEN];
    int size;
    uint8_t *distances[2]; /* by the side to move: plies to mate plus one, or 0 */

    int plies;  /* of the positions whose forerunners are being found */
    int cursor; /* the next position to look at */
    bool found; /* any forerunner at this distance */
    bool solved;
    XqBoard board; /* only as much of it as the attack tests read */
    int cells[MAX_MEN];
};

static bool is_guard(int piece)
{
    return kind_of(piece) == QY_ADVISOR || kind_of(piece) == QY_ELEPHANT;
}

static bool is_attacker(int piece)
{
    return !is_guard(piece) && kind_of(piece) != QY_GENERAL;
}

static void toggle_man(XqBoard *board, const Man *man, int cell)
{
    board->cells[cell] ^= man->piece;
    toggle_occupancy(board, cell);
    if (kind_of(man->piece) == QY_GENERAL)
        board->general[side_of(man->piece)] = (uint8_t)cell;
}

static void shift_man(XqBoard *board, const Man *man, int from, int to)
{
    toggle_man(board, man, from);
    toggle_man(board, man, to);
}

static int index_after(int index, const Man *man, int from, int to)
{
    return index + (man->place_of[to] - man->place_of[from]) * man->stride;
}

static void list_places(Man *man, XqBoard *empty, bool capturable)
{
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

static int count_attackers(const XqBoard *board, QySide side)
{
    return major_pieces(board, side) + board->counts[piece_code(side, QY_SOLDIER)];
}

XqEnding *xq_ending_new(const XqBoard *board)
{
    if (count_attackers(board, QY_FIRST) + count_attackers(board, QY_SECOND) != 1)
        return NULL;
    XqEnding *ending = qy_allocate(sizeof *ending);
    ending->hunter = has_attackers(board, QY_FIRST) ? QY_FIRST : QY_SECOND;
    ending->plies = FINDING_MATES;
    ending->size = 1;
    xq_board_clear(&ending->board);
    for (int piece = RED_BIT; piece < OUTSIDE; piece++)
        for (int i = 0; i < board->counts[piece] && ending->size <= MAX_POSITIONS; i++) {
            Man *man = &ending->men[ending->man_count++];
            man->piece = (uint8_t)piece;
            man->stride = ending->size;
            list_places(man, &ending->board, is_guard(piece) && side_of(piece) != ending->hunter);
            ending->size *= man->place_count;
        }
    if (ending->size <= MAX_POSITIONS)
        ending->distances[QY_FIRST] = qy_try_allocate(2 * (size_t)ending->size);
    if (!ending->distances[QY_FIRST]) {
        qy_release(ending);
        return NULL;
    }
    ending->distances[QY_SECOND] = ending->distances[QY_FIRST] + ending->size;
    return ending;
}

void xq_ending_free(XqEnding *ending)
{
    if (ending)
        qy_release(ending->distances[QY_FIRST]);
    qy_release(ending);
}

/* -1 if the board has other pieces. */
static int index_of(const XqEnding *ending, const XqBoard *board)
{
    uint32_t unplaced[2] = {board->alive[QY_FIRST], board->alive[QY_SECOND]};
    int index = 0;
    for (const Man *man = ending->men; man < ending->men + ending->man_count; man++) {
        const QySide side = side_of(man->piece);
        const uint32_t slots = unplaced[side] & board->slots_of[man->piece];
        const int place = man->place_of[slots ? board->cell_of[side][__builtin_ctz(slots)] : 0];
        if (place < 0)
            return -1;
        unplaced[side] ^= slots & -slots;
        index += place * man->stride;
    }
    return unplaced[QY_FIRST] | unplaced[QY_SECOND] ? -1 : index;
}

bool xq_ending_covers(const XqEnding *ending, const XqBoard *board)
{
    return index_of(ending, board) >= 0;
}

static void clear_men(XqEnding *ending, int count)
{
    for (int i = 0; i < count; i++)
        if (ending->cells[i] != NO_CELL)
            toggle_man(&ending->board, &ending->men[i], ending->cells[i]);
}

/* False, with the board left empty, if two men would share a point. */
static bool set_up(XqEnding *ending, int index)
{
    for (int i = 0; i < ending->man_count; i++) {
        const Man *man = &ending->men[i];
        const int cell = ending->cells[i] = man->cell_at[index % man->place_count];
        index /= man->place_count;
        if (cell == NO_CELL)
            continue;
        if (ending->board.cells[cell]) {
            clear_men(ending, i);
            return false;
        }
        toggle_man(&ending->board, man, cell);
    }
    return true;
}

/* Whether the hunted side has a move that is not known to lose. Its men move both ways alike. */
static bool can_escape(XqEnding *ending, int index)
{
    XqBoard *board = &ending->board;
    for (int i = 0; i < ending->man_count; i++) {
        const Man *man = &ending->men[i];
        const int from = ending->cells[i];
        if (side_of(man->piece) == ending->hunter || from == NO_CELL)
            continue;
        for (const uint8_t *to = man->origins[man->place_of[from]]; *to; to++)
            if ((board->cells[*to] ||
                 !ending->distances[ending->hunter][index_after(index, man, from, *to)]) &&
                xq_path_refusal(board, from, *to) == QY_ALLOWED &&
                !xq_attacked_after(board, make_move(from, *to), side_of(man->piece)))
                return true;
    }
    return false;
}

/* The board shows the position before the move, which leads to one at the current distance. */
static void judge_forerunner(XqEnding *ending, int index, QySide mover, QyMove move)
{
    uint8_t *distance = &ending->distances[mover][index];
    if (*distance ||
        xq_path_refusal(&ending->board, move_from(move), move_to(move)) != QY_ALLOWED ||
        xq_general_attacked(&ending->board, qy_other_side(mover)) ||
        (mover != ending->hunter && can_escape(ending, index)))
        return;
    *distance = (uint8_t)(ending->plies + 2);
    ending->found = true;
}

static void judge_captures(XqEnding *ending, int index, QyMove move)
{
    const int to = move_to(move);
    for (int i = 0; i < ending->man_count; i++) {
        const Man *victim = &ending->men[i];
        if (ending->cells[i] != NO_CELL || victim->place_of[to] < 0)
            continue;
        toggle_man(&ending->board, victim, to);
        judge_forerunner(ending, index_after(index, victim, NO_CELL, to), ending->hunter, move);
        toggle_man(&ending->board, victim, to);
    }
}

static void take_back_each_move(XqEnding *ending, int index, QySide mover)
{
    for (int i = 0; i < ending->man_count; i++) {
        const Man *man = &ending->men[i];
        const int to = ending->cells[i];
        if (side_of(man->piece) != mover || to == NO_CELL)
            continue;
        const bool may_have_captured = is_attacker(man->piece) && !in_own_half(mover, to);
        for (const uint8_t *from = man->origins[man->place_of[to]]; *from; from++) {
            const int before = index_after(index, man, to, *from);
            if (ending->board.cells[*from] ||
                (ending->distances[mover][before] && !may_have_captured))
                continue;
            shift_man(&ending->board, man, to, ending->cells[i] = *from);
            judge_forerunner(ending, before, mover, make_move(*from, to));
            if (may_have_captured)
                judge_captures(ending, before, make_move(*from, to));
            shift_man(&ending->board, man, *from, ending->cells[i] = to);
        }
    }
}

/* The next position at the current distance, or the size if there is none. */
static int next_position(const XqEnding *ending, QySide to_move)
{
    if (ending->plies == FINDING_MATES)
        return ending->cursor;
    const uint8_t *distances = ending->distances[to_move];
    const uint8_t *next = memchr(distances + ending->cursor, ending->plies + 1,
                                 (size_t)(ending->size - ending->cursor));
    return next ? (int)(next - distances) : ending->size;
}

static void take_step(XqEnding *ending)
{
    const QySide hunted = qy_other_side(ending->hunter);
    const QySide to_move = ending->plies % 2 ? ending->hunter : hunted;
    const int index = next_position(ending, to_move);
    if (index == ending->size) {
        ending->solved = ++ending->plies == MAX_PLIES || !ending->found;
        ending->cursor = 0;
        ending->found = false;
        return;
    }
    ending->cursor = index + 1;
    if (!set_up(ending, index))
        return;
    if (ending->plies != FINDING_MATES) {
        take_back_each_move(ending, index, qy_other_side(to_move));
    } else if (!xq_generals_face(&ending->board) && !can_escape(ending, index)) {
        ending->distances[hunted][index] = 1;
        ending->found = true;
    }
    clear_men(ending, ending->man_count);
}

bool xq_ending_solve(XqEnding *ending, int positions)
{
    while (positions-- > 0 && !ending->solved)
        take_step(ending);
    return ending->solved;
}

bool xq_ending_is_solved(const XqEnding *ending)
{
    return ending->solved;
}

int xq_ending_plies_to_mate(const XqEnding *ending, const XqBoard *board)
{
    const int index = index_of(ending, board);
    return index < 0 ? NO_MATE : ending->distances[board->side][index] - 1;
}

bool xq_ending_line(const XqEnding *ending, const XqBoard *board, QyLine *line)
{
    XqBoard walked = *board;
    line->length = 0;
    for (int left = xq_ending_plies_to_mate(ending, board); left-- > 0;) {
        if (walked.lull.counted >= QUIET_PLY_LIMIT)
            return false;
        QyMove moves[QY_MAX_MOVES];
        const int count = xq_generate_legal(&walked, moves);
        for (int i = 0; i < count && line->length < QY_MAX_LINE; i++) {
            XqStep step;
            xq_make(&walked, moves[i], &step);
            if (xq_ending_plies_to_mate(ending, &walked) == left) {
                line->moves[line->length++] = moves[i];
                break;
            }
            xq_unmake(&walked, &step);
        }
    }
    return true;
}
