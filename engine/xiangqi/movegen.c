#include "xiangqi/movegen.h"

#include "xiangqi/attacks.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct {
    const uint8_t *cells;
    QyMove *next;
    int wanted; /* the side bits of a target: the enemy's, or none */
} Output;

/* Writes first and counts afterwards, which costs less than a branch that cannot be predicted. */
static ALWAYS_INLINE void offer(Output *out, int from, int to, bool reachable)
{
    *out->next = make_move(from, to);
    out->next += reachable & ((out->cells[to] & OUTSIDE) == out->wanted);
}

static ALWAYS_INLINE void add_slides(const XqBoard *board, Output *out, int from, bool captures)
{
    const Rays rays = rays_from(board, from);
    const bool cannon = kind_of(board->cells[from]) == QY_CANNON;
    for (int i = 0; i < 4; i++) {
        if (captures)
            offer(out, from, cannon ? rays.second[i] : rays.first[i], true);
        else
            for (int to = from + STRAIGHT[i]; to != rays.first[i]; to += STRAIGHT[i])
                *out->next++ = make_move(from, to);
    }
}

static ALWAYS_INLINE int generate(const XqBoard *board, QyMove *moves, bool captures)
{
    const QySide side = board->side;
    const uint8_t *cells = board->cells;
    Output out = {cells, moves, captures ? side_bit(qy_other_side(side)) : 0};
    for (uint32_t slots = board->alive[side]; slots;) {
        const int from = board->cell_of[side][take_lowest_bit(&slots)];
        switch (kind_of(cells[from])) {
        case QY_GENERAL:
            for (int i = 0; i < 4; i++)
                offer(&out, from, from + STRAIGHT[i], in_a_palace(from + STRAIGHT[i]));
            break;
        case QY_ADVISOR:
            for (int i = 0; i < 4; i++)
                offer(&out, from, from + DIAGONAL[i], in_a_palace(from + DIAGONAL[i]));
            break;
        case QY_ELEPHANT:
            for (int i = 0; i < 4; i++) {
                const int eye = from + DIAGONAL[i], to = eye + DIAGONAL[i];
                offer(&out, from, to, !cells[eye] & in_own_half(side, to));
            }
            break;
        case QY_HORSE:
            for (int i = 0; i < 4; i++) {
                offer(&out, from, from + HORSE_JUMPS[i][0], !cells[from + STRAIGHT[i]]);
                offer(&out, from, from + HORSE_JUMPS[i][1], !cells[from + STRAIGHT[i]]);
            }
            break;
        case QY_SOLDIER:
            offer(&out, from, from + forward(side), true);
            offer(&out, from, from - 1, !in_own_half(side, from));
            offer(&out, from, from + 1, !in_own_half(side, from));
            break;
        default:
            add_slides(board, &out, from, captures);
        }
    }
    return (int)(out.next - moves);
}

int xq_generate_captures(const XqBoard *board, QyMove *moves)
{
    return generate(board, moves, true);
}

int xq_generate_quiets(const XqBoard *board, QyMove *moves)
{
    return generate(board, moves, false);
}

/* Where a move could uncover an attack on its own general. */
typedef struct {
    bool rank, file, legs;
} Exposure;

/* A line matters only if an enemy that strikes along lines stands on it, and the legs only if an
 * enemy horse is near. Most positions have neither. */
static Exposure find_exposure(const XqBoard *board)
{
    const QySide enemy = qy_other_side(board->side);
    const int general = board->general[board->side];
    Exposure exposure = {false, false, false};
    for (uint32_t slots = board->alive[enemy]; slots;) {
        const int cell = board->cell_of[enemy][take_lowest_bit(&slots)];
        const QyKind kind = kind_of(board->cells[cell]);
        const bool slides = kind == QY_CHARIOT || kind == QY_CANNON || kind == QY_GENERAL;
        exposure.rank |= slides & (cell >> 4 == general >> 4);
        exposure.file |= slides & ((cell & 15) == (general & 15));
        exposure.legs |= kind == QY_HORSE && within_steps(general, cell, 2);
    }
    return exposure;
}

int xq_generate_legal(XqBoard *board, QyMove *moves)
{
    int count = xq_generate_captures(board, moves);
    count += xq_generate_quiets(board, moves + count);

    const int general = board->general[board->side];
    const Exposure exposure = find_exposure(board);
    const int row = exposure.rank ? general >> 4 : -1, column = exposure.file ? general & 15 : -1;
    const bool test_all = board->in_check || exposure.legs;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int from = move_from(moves[i]), to = move_to(moves[i]);
        const bool suspect = test_all | (from == general) | (from >> 4 == row) | (to >> 4 == row) |
                             ((from & 15) == column) | ((to & 15) == column);
        moves[kept] = moves[i];
        kept +=
            (!suspect || xq_is_legal(board, moves[i])) & (kind_of(board->cells[to]) != QY_GENERAL);
    }
    return kept;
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
