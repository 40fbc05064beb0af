/* The board that is searched: a grid whose empty points always know their line patterns. */
#ifndef QIYUAN_GOMOKU_BOARD_H
#define QIYUAN_GOMOKU_BOARD_H

#include "gomoku/patterns.h"
#include "gomoku/position.h"

enum {
    BOARD_MAX_PLY = QY_MAX_LINE + 2,
    CHANGES_PER_MOVE = DIRECTIONS * 2 * WINDOW_REACH,
    THREATS_LISTED = THREAT_DOUBLE_THREE | THREAT_FOUR | THREAT_FIVE
};

/* Meaningful while the cell is empty, and left as it was while a stone stands there. */
typedef struct {
    uint32_t windows[DIRECTIONS];
    uint16_t codes[DIRECTIONS];
    uint16_t shapes[2];
    uint8_t threats[2];
    uint16_t cell;
} Point;

/* One line of one point, changed by a move. */
typedef struct {
    Point before;
    uint16_t direction;
    uint16_t code;
} Change;

/* The position after one ply. */
typedef struct {
    uint64_t key;
    QyMove move;
    uint8_t threats[2]; /* of all the sharp points together */
    int change_count;
    int sharp_count;
    Change changes[CHANGES_PER_MOVE];
    QyMove sharp[QY_MAX_MOVES + 1]; /* points where either side has one of THREATS_LISTED */
} Frame;

typedef struct {
    _Alignas(CACHE_LINE) Point points[GRID_CELLS];
    Grid grid;
    Patterns patterns;
    uint32_t rows[GRID_STRIDE];                        /* a bit for each stone */
    uint32_t empty_lines[DIRECTIONS][2 * GRID_STRIDE]; /* a bit for each empty point */
    QySide side;
    int empty_count;
    int ply;
    QyMove move_before_load; /* the one before frames[0].move */
    Frame frames[BOARD_MAX_PLY + 1];
} Board;

void board_load(Board *board, const GomokuPosition *position);

/* An empty cell or the pass. */
void board_play(Board *board, QyMove move);
void board_undo(Board *board);

static inline const Frame *board_frame(const Board *board)
{
    return &board->frames[board->ply];
}

static inline uint64_t board_key(const Board *board)
{
    return board_frame(board)->key;
}

static inline uint64_t board_key_after(const Board *board, QyMove move)
{
    const uint64_t stone = move == QY_MOVE_PASS ? 0 : stone_key(move, board->side);
    return board_key(board) ^ stone ^ WHITE_TO_MOVE_KEY;
}

/* The mover's own last move. */
static inline QyMove board_earlier_move(const Board *board)
{
    return board->ply ? board->frames[board->ply - 1].move : board->move_before_load;
}

/* For threats that imply one of THREATS_LISTED. */
static inline bool board_has(const Board *board, QySide side, int threats)
{
    return board_frame(board)->threats[side] & threats;
}

static inline Shape point_shape(const Point *point, int direction, QySide side)
{
    return (Shape)(point->shapes[side] >> (direction * SHAPE_BITS) & SHAPE_FIVE);
}

/* For an empty cell. */
static inline bool board_allows(Board *board, QySide side, int cell)
{
    const int threats = board->points[cell].threats[side];
    return !(threats & THREAT_SUSPECT) ||
           (threats != THREAT_SUSPECT && grid_forbidden(&board->grid, cell) == QY_ALLOWED);
}

/* For any number at all, such as a move from the hash table. */
static inline bool board_can_play(Board *board, QyMove move)
{
    return move < GRID_CELLS && board->grid.stones[move] == STONE_NONE &&
           board_allows(board, board->side, move);
}

#endif
