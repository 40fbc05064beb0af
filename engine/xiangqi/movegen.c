#include "xiangqi/movegen.h"

#include <string.h>

#include "xiangqi/attacks.h"

typedef enum { CAPTURES = 1, QUIETS = 2, ALL_MOVES = CAPTURES | QUIETS } Sort;

typedef struct {
    const uint8_t *cells;
    QyMove *next;
    int tested, wanted; /* the side bits of a target that matter, and what they must be */
    bool seldom;        /* is a target wanted */
} Output;

/* Unless few targets are wanted, writing first and counting afterwards costs less than a branch. */
static ALWAYS_INLINE void offer(Output *out, int from, int to, bool reachable)
{
    const bool wanted = (out->cells[to] & out->tested) == out->wanted;
    if (out->seldom && __builtin_expect(!wanted, true))
        return;
    *out->next = make_move(from, to);
    out->next += reachable & wanted;
}

static ALWAYS_INLINE void add_slides(const XqBoard *board, Output *out, int from, bool cannon,
                                     Sort sort)
{
    const Rays rays = rays_from(board, from);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const int target = cannon ? rays.second[i] : rays.first[i];
        if (sort & CAPTURES)
            offer(out, from, target, true);
        if (!(sort & QUIETS))
            continue;
        /* The longest possible slide is written whole, and only its real length is kept. */
        typedef QyMove Slide __attribute__((vector_size(16), aligned(2), may_alias));
        const Slide steps = {1, 2, 3, 4, 5, 6, 7, 8};
        *(Slide *)out->next = steps * (QyMove)STRAIGHT[i] + make_move(from, from);
        out->next[8] = (QyMove)(make_move(from, from) + 9 * STRAIGHT[i]);
        out->next += (rays.first[i] - from) / STRAIGHT[i] - 1;
    }
}

static ALWAYS_INLINE void add_kind(const XqBoard *board, Output *out, QyKind kind, Sort sort)
{
    const QySide side = board->side;
    const uint8_t *cells = board->cells;
    for (uint32_t slots = living(board, side, kind); slots;) {
        const int from = board->cell_of[side][take_lowest_bit(&slots)];
        switch (kind) {
        case QY_GENERAL:
            for (int i = 0; i < 4; i++)
                offer(out, from, from + STRAIGHT[i], in_a_palace(from + STRAIGHT[i]));
            break;
        case QY_ADVISOR:
            for (int i = 0; i < 4; i++)
                offer(out, from, from + DIAGONAL[i], in_a_palace(from + DIAGONAL[i]));
            break;
        case QY_ELEPHANT:
            for (int i = 0; i < 4; i++) {
                const int eye = from + DIAGONAL[i], to = eye + DIAGONAL[i];
                offer(out, from, to, !cells[eye] & in_own_half(side, to));
            }
            break;
        case QY_HORSE:
            for (int i = 0; i < 4; i++) {
                offer(out, from, from + HORSE_JUMPS[i][0], !cells[from + STRAIGHT[i]]);
                offer(out, from, from + HORSE_JUMPS[i][1], !cells[from + STRAIGHT[i]]);
            }
            break;
        case QY_SOLDIER:
            offer(out, from, from + forward(side), true);
            offer(out, from, from - 1, !in_own_half(side, from));
            offer(out, from, from + 1, !in_own_half(side, from));
            break;
        default:
            add_slides(board, out, from, kind == QY_CANNON, sort);
        }
    }
}

/* A loop for each kind is cheaper than asking each piece what it is. */
static ALWAYS_INLINE int generate(const XqBoard *board, QyMove *moves, Sort sort)
{
    Output out = {board->cells, moves, sort == ALL_MOVES ? side_bit(board->side) : OUTSIDE,
                  sort == CAPTURES ? side_bit(qy_other_side(board->side)) : 0, sort == CAPTURES};
#pragma GCC unroll 7
    for (QyKind kind = QY_GENERAL; kind <= QY_SOLDIER; kind++)
        add_kind(board, &out, kind, sort);
    return (int)(out.next - moves);
}

int xq_generate_captures(const XqBoard *board, QyMove *moves)
{
    return generate(board, moves, CAPTURES);
}

int xq_generate_quiets(const XqBoard *board, QyMove *moves)
{
    return generate(board, moves, QUIETS);
}

/* Whether one move could let an enemy strike at the general from that direction: a cannon that is
 * among the first three pieces, or a chariot or general that is the second. */
static bool is_exposed_along(const XqBoard *board, int step)
{
    const int enemy = side_bit(qy_other_side(board->side));
    int cell = board->general[board->side];
    for (int met = 0; met < 3 && board->cells[cell += step] != OUTSIDE;) {
        const int piece = board->cells[cell];
        if (piece == (enemy | QY_CANNON) ||
            (met == 1 && (piece == (enemy | QY_CHARIOT) || piece == (enemy | QY_GENERAL))))
            return true;
        met += piece != 0;
    }
    return false;
}

/* Marks the cells that a move must leave or enter to put its own general under attack. */
static bool mark_suspects(const XqBoard *board, uint8_t suspects[CELLS])
{
    const int general = board->general[board->side];
    const int horse = piece_code(qy_other_side(board->side), QY_HORSE);
    bool any = false;
    for (int i = 0; i < 4; i++) {
        if (board->cells[general + HORSE_SOURCES[i][0]] == horse ||
            board->cells[general + HORSE_SOURCES[i][1]] == horse) {
            suspects[general + DIAGONAL[i]] = true;
            any = true;
        }
        if (!is_exposed_along(board, STRAIGHT[i]))
            continue;
        any = true;
        for (int cell = general + STRAIGHT[i]; board->cells[cell] != OUTSIDE; cell += STRAIGHT[i])
            suspects[cell] = true;
    }
    return any;
}

int xq_generate_legal(XqBoard *board, QyMove *moves)
{
    const int count = generate(board, moves, ALL_MOVES);
    const QySide enemy = qy_other_side(board->side);
    const int general = board->general[board->side], enemy_general = board->general[enemy];
    const bool in_check = board->in_check;
    uint8_t suspects[CELLS] = {0};

    /* In a diagram the enemy general may be in reach, but is never taken. */
    const bool calm = general != NO_CELL && !mark_suspects(board, suspects) && !in_check &&
                      !xq_general_attacked(board, enemy);
    suspects[general] = suspects[enemy_general] = true;

    /* When all is calm only the general's own moves need a test, and they come first. */
    int kept = 0, i = 0;
    for (; i < count && (!calm || move_from(moves[i]) == general); i++) {
        const QyMove move = moves[kept++] = moves[i];
        if (in_check | suspects[move_from(move)] | suspects[move_to(move)])
            kept -= move_to(move) == enemy_general || xq_attacked_after(board, move, board->side);
    }
    if (kept < i)
        memmove(moves + kept, moves + i, (size_t)(count - i) * sizeof *moves);
    return kept + count - i;
}

uint64_t xq_perft(XqBoard *board, int depth)
{
    QyMove moves[QY_MAX_MOVES];
    const int count = xq_generate_legal(board, moves);
    if (depth == 1)
        return (uint64_t)count;
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        XqStep step;
        xq_make(board, moves[i], &step);
        total += xq_perft(board, depth - 1);
        xq_unmake(board, &step);
    }
    return total;
}
