/* The xiangqi board: 256 cells, of which the 9 by 10 in the middle are real, so that no step from a
 * real cell needs a bounds test. */
#ifndef QIYUAN_XIANGQI_BOARD_H
#define QIYUAN_XIANGQI_BOARD_H

#include "core/game.h"
#include "core/support.h"

enum {
    FILES = 9,
    RANKS = 10,
    CELLS = 256,
    MARGIN = 3,
    UP = 16,
    NO_CELL = 0,
    MAX_SLOTS = 24, /* a side; real games need 16 */
    MAX_REAL_MOVES = 144,
    QUIET_PLY_LIMIT = 120,
    COUNTED_CHECKS = 10 /* a side; further checks and their answers bring the limit no nearer */
};

/* What has happened since the last capture. */
typedef struct {
    int plies;
    int counted; /* of those, towards the move limit */
    uint8_t checks[2];
} Lull;

/* A cell holds 0, a QyKind with its side's bit, or OUTSIDE. */
enum {
    KIND_BITS = 7,
    RED_BIT = 8,
    BLACK_BIT = 16,
    OUTSIDE = RED_BIT | BLACK_BIT,
    PIECE_CODES = 25
};

typedef struct {
    uint8_t cells[CELLS];
    uint8_t slot_at[CELLS]; /* a piece keeps its slot as it moves */
    uint8_t cell_of[2][MAX_SLOTS];
    uint32_t alive[2];              /* one bit a slot */
    uint32_t slots_of[PIECE_CODES]; /* dead or alive */

    /* Occupancy, the margins counting as occupied. */
    uint32_t rank_bits[16];
    uint32_t file_bits[16];

    uint8_t general[2]; /* NO_CELL in a diagram that lacks one */
    uint8_t counts[PIECE_CODES];
    uint64_t key;
    uint64_t side_keys[2]; /* each side's pieces alone */
    QySide side;
    Lull lull;
    bool in_check;
} XqBoard;

/* A move, and what is needed to take it back. */
typedef struct {
    uint64_t key;
    QyMove move; /* QY_MOVE_PASS for the search's null move */
    uint8_t captured;
    uint8_t captured_slot;
    bool in_check;
    Lull lull;
} XqStep;

static inline int cell_at(int x, int y)
{
    return (y + MARGIN) * UP + x + MARGIN;
}

static inline int file_of(int cell)
{
    return (cell & 15) - MARGIN;
}

static inline int rank_of(int cell)
{
    return (cell >> 4) - MARGIN;
}

static inline QyPoint point_of(int cell)
{
    return (QyPoint){file_of(cell), rank_of(cell)};
}

static inline int point_index(int cell)
{
    return rank_of(cell) * FILES + file_of(cell);
}

static inline bool is_board_point(QyPoint point)
{
    return point.x >= 0 && point.x < FILES && point.y >= 0 && point.y < RANKS;
}

static inline int side_bit(QySide side)
{
    return RED_BIT << side;
}

static inline int piece_code(QySide side, QyKind kind)
{
    return side_bit(side) | (int)kind;
}

static inline QyKind kind_of(int piece)
{
    return (QyKind)(piece & KIND_BITS);
}

static inline QySide side_of(int piece)
{
    return (QySide)(piece >> 4);
}

static inline int forward(QySide side)
{
    return side == QY_FIRST ? UP : -UP;
}

/* The river runs between cells 127 and 128. */
static inline bool in_own_half(QySide side, int cell)
{
    return cell >> 7 == (int)side;
}

static inline bool in_a_palace(int cell)
{
    const unsigned files = 7U << 6, ranks = 7U << 3 | 7U << 10;
    return (files >> (cell & 15)) & (ranks >> (cell >> 4)) & 1;
}

static inline QyMove make_move(int from, int to)
{
    return (QyMove)(from << 8 | to);
}

static inline int move_from(QyMove move)
{
    return move >> 8;
}

static inline int move_to(QyMove move)
{
    return move & 255;
}

static inline int take_lowest_bit(uint32_t *bits)
{
    const int index = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return index;
}

static inline uint32_t living(const XqBoard *board, QySide side, QyKind kind)
{
    return board->alive[side] & board->slots_of[piece_code(side, kind)];
}

static inline bool is_capture(const XqBoard *board, QyMove move)
{
    return board->cells[move_to(move)] != 0;
}

/* Chariots, horses and cannons. */
static inline int major_pieces(const XqBoard *board, QySide side)
{
    const uint8_t *counts = board->counts + side_bit(side);
    return counts[QY_CHARIOT] + counts[QY_HORSE] + counts[QY_CANNON];
}

static inline bool has_attackers(const XqBoard *board, QySide side)
{
    return major_pieces(board, side) + board->counts[piece_code(side, QY_SOLDIER)] > 0;
}

static inline void toggle_occupancy(XqBoard *board, int cell)
{
    board->rank_bits[cell >> 4] ^= 1U << (cell & 15);
    board->file_bits[cell & 15] ^= 1U << (cell >> 4);
}

/* The steps from a place on a line to the first and second occupied ones, forwards and back. */
typedef struct {
    int8_t first[2], second[2];
} LineView;

/* Written once, when the first board is built. */
typedef struct {
    LineView views[1 << RANKS][UP]; /* by the line's occupancy, then by the place */
    uint64_t piece_keys[OUTSIDE][CELLS];
} BoardTables;

extern BoardTables xq_board_tables;

/* The first and second occupied cells to the right, left, up and down; perhaps in the margin. */
typedef struct {
    int first[4];
    int second[4];
} Rays;

static inline void scan_line(uint32_t bits, int at, int cell, int step, int *first, int *second)
{
    const LineView *view = &xq_board_tables.views[bits >> MARGIN & ((1 << RANKS) - 1)][at];
    for (int way = 0; way < 2; way++) {
        first[way] = cell + step * view->first[way];
        second[way] = cell + step * view->second[way];
    }
}

static inline Rays rays_from(const XqBoard *board, int cell)
{
    Rays rays;
    const int column = cell & 15, row = cell >> 4;
    scan_line(board->rank_bits[row], column, cell, 1, rays.first, rays.second);
    scan_line(board->file_bits[column], row, cell, UP, rays.first + 2, rays.second + 2);
    return rays;
}

/* In the order of Rays. */
static const int STRAIGHT[4] = {1, -1, UP, -UP};
static const int DIAGONAL[4] = {UP + 1, UP - 1, -UP + 1, -UP - 1};

/* A horse's two targets past the leg STRAIGHT[i], and the two horses that reach a cell past the
 * leg DIAGONAL[i]. */
static const int HORSE_JUMPS[4][2] = {
    {2 + UP, 2 - UP}, {-2 + UP, -2 - UP}, {2 * UP + 1, 2 * UP - 1}, {-2 * UP + 1, -2 * UP - 1}};
static const int HORSE_SOURCES[4][2] = {
    {2 * UP + 1, UP + 2}, {2 * UP - 1, UP - 2}, {-2 * UP + 1, -UP + 2}, {-2 * UP - 1, -UP - 2}};

void xq_board_clear(XqBoard *board);

/* Derives everything else from cells and side. With more pieces than slots, nothing can move. */
void xq_board_rebuild(XqBoard *board);

/* Whether a piece of that kind can ever stand there. */
bool xq_can_stand(QySide side, QyKind kind, int cell);

static const uint64_t SECOND_SIDE_KEY = 0x8F1BBCDCCA62C1D6U;

/* 0 for an empty cell. */
static inline uint64_t piece_key(int piece, int cell)
{
    return xq_board_tables.piece_keys[piece][cell];
}

static inline uint64_t xq_key_after(const XqBoard *board, QyMove move)
{
    const int from = move_from(move), to = move_to(move), piece = board->cells[from];
    return board->key ^ SECOND_SIDE_KEY ^ piece_key(piece, from) ^ piece_key(piece, to) ^
           piece_key(board->cells[to], to);
}

/* The move must be legal, or QY_MOVE_PASS out of check. */
void xq_make(XqBoard *board, QyMove move, XqStep *step);

/* The same, for whoever knows already whether it checks. */
void xq_make_known(XqBoard *board, QyMove move, bool checks, XqStep *step);
void xq_unmake(XqBoard *board, const XqStep *step);

#endif
