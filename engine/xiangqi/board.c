#include "xiangqi/board.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "xiangqi/attacks.h"

BoardTables xq_board_tables;

static int next_occupied(uint32_t line, int at, int step)
{
    do
        at += step;
    while (!(line >> at & 1));
    return at;
}

static void fill_tables(void)
{
    for (uint32_t occupancy = 0; occupancy < 1U << RANKS; occupancy++) {
        const uint32_t line = ~(((1U << RANKS) - 1 - occupancy) << MARGIN);
        for (int at = MARGIN; at < MARGIN + RANKS; at++)
            for (int way = 0; way < 2; way++) {
                LineView *view = &xq_board_tables.views[occupancy][at];
                const int first = next_occupied(line, at, STRAIGHT[way]);
                view->first[way] = (int8_t)(first - at);
                view->second[way] = (int8_t)(next_occupied(line, first, STRAIGHT[way]) - at);
            }
    }
    for (int piece = RED_BIT; piece < OUTSIDE; piece++)
        for (int cell = 0; cell < CELLS; cell++)
            xq_board_tables.piece_keys[piece][cell] =
                scramble((uint64_t)(piece * CELLS + cell) * 0x9E3779B97F4A7C15U);
}

void xq_board_clear(XqBoard *board)
{
    memset(board, 0, sizeof *board);
    for (int cell = 0; cell < CELLS; cell++)
        board->cells[cell] = is_board_point(point_of(cell)) ? 0 : OUTSIDE;
    xq_board_rebuild(board);
}

/* Slots go by kind, so that a loop over them meets the kinds in an order that predicts well. */
static void assign_slots(XqBoard *board)
{
    int next[PIECE_CODES], totals[2] = {0, 0};
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        for (QyKind kind = QY_GENERAL; kind <= QY_SOLDIER; kind++) {
            next[piece_code(side, kind)] = totals[side];
            totals[side] += board->counts[piece_code(side, kind)];
        }
    memset(board->slots_of, 0, sizeof board->slots_of);
    board->alive[QY_FIRST] = board->alive[QY_SECOND] = 0;
    if (max_int(totals[QY_FIRST], totals[QY_SECOND]) > MAX_SLOTS)
        return;
    for (int cell = 0; cell < CELLS; cell++) {
        const int piece = board->cells[cell];
        if (kind_of(piece) == QY_EMPTY)
            continue;
        const int slot = next[piece]++;
        board->slot_at[cell] = (uint8_t)slot;
        board->cell_of[side_of(piece)][slot] = (uint8_t)cell;
        board->alive[side_of(piece)] |= 1U << slot;
        board->slots_of[piece] |= 1U << slot;
    }
}

void xq_board_rebuild(XqBoard *board)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
    memset(board->rank_bits, 0, sizeof board->rank_bits);
    memset(board->file_bits, 0, sizeof board->file_bits);
    memset(board->counts, 0, sizeof board->counts);
    memset(board->general, NO_CELL, sizeof board->general);
    memset(board->side_keys, 0, sizeof board->side_keys);
    for (int cell = 0; cell < CELLS; cell++) {
        const int piece = board->cells[cell];
        if (piece)
            toggle_occupancy(board, cell);
        if (kind_of(piece) == QY_EMPTY)
            continue;
        board->counts[piece]++;
        board->side_keys[side_of(piece)] ^= piece_key(piece, cell);
        if (kind_of(piece) == QY_GENERAL)
            board->general[side_of(piece)] = (uint8_t)cell;
    }
    assign_slots(board);
    board->key = board->side_keys[QY_FIRST] ^ board->side_keys[QY_SECOND] ^
                 (board->side == QY_SECOND ? SECOND_SIDE_KEY : 0);
    board->in_check = xq_general_attacked(board, board->side);
}

bool xq_can_stand(QySide side, QyKind kind, int cell)
{
    const int x = file_of(cell), y = side == QY_FIRST ? rank_of(cell) : RANKS - 1 - rank_of(cell);
    switch (kind) {
    case QY_GENERAL:
        return abs(x - 4) <= 1 && y <= 2;
    case QY_ADVISOR:
        return y <= 2 && abs(x - 4) == abs(y - 1);
    case QY_ELEPHANT:
        return y <= 4 && y % 2 == 0 && (x + y) % 4 == 2;
    case QY_SOLDIER:
        return y >= 5 || (y >= 3 && x % 2 == 0);
    default:
        return true;
    }
}

/* Leaves the occupancy of the target, and the board's key, to the caller. */
static ALWAYS_INLINE void carry_piece(XqBoard *board, int from, int to)
{
    const int piece = board->cells[from];
    const QySide side = side_of(piece);
    board->cells[to] = (uint8_t)piece;
    board->cells[from] = 0;
    board->slot_at[to] = board->slot_at[from];
    board->cell_of[side][board->slot_at[from]] = (uint8_t)to;
    board->side_keys[side] ^= piece_key(piece, from) ^ piece_key(piece, to);
    if (kind_of(piece) == QY_GENERAL)
        board->general[side] = (uint8_t)to;
}

static void toggle_captured(XqBoard *board, const XqStep *step)
{
    const QySide side = side_of(step->captured);
    board->alive[side] ^= 1U << step->captured_slot;
    board->side_keys[side] ^= piece_key(step->captured, move_to(step->move));
}

static inline void finish_move(XqBoard *board, const XqStep *step, bool in_check)
{
    board->in_check = in_check;
    Lull *lull = &board->lull;
    if (step->captured) {
        *lull = (Lull){0};
        return;
    }
    uint8_t *checks = &lull->checks[qy_other_side(board->side)];
    if (board->in_check && *checks <= COUNTED_CHECKS)
        ++*checks;
    const bool surplus_check = board->in_check && *checks > COUNTED_CHECKS;
    const bool answers_one = step->in_check && lull->checks[board->side] > COUNTED_CHECKS;
    lull->plies++;
    lull->counted += !surplus_check && !answers_one;
}

/* False for a pass. */
static ALWAYS_INLINE bool move_piece(XqBoard *board, QyMove move, XqStep *step)
{
    const int from = move_from(move), to = move_to(move);
    *step = (XqStep){board->key, move, 0, 0, board->in_check, board->lull};
    board->side = qy_other_side(board->side);
    if (move == QY_MOVE_PASS) {
        board->key ^= SECOND_SIDE_KEY;
        return false;
    }
    step->captured = board->cells[to];
    if (step->captured) {
        step->captured_slot = board->slot_at[to];
        toggle_captured(board, step);
        board->counts[step->captured]--;
    } else {
        toggle_occupancy(board, to);
    }
    toggle_occupancy(board, from);
    carry_piece(board, from, to);
    board->key = board->side_keys[QY_FIRST] ^ board->side_keys[QY_SECOND] ^
                 (board->side == QY_SECOND ? SECOND_SIDE_KEY : 0);
    return true;
}

void xq_make(XqBoard *board, QyMove move, XqStep *step)
{
    if (move_piece(board, move, step))
        finish_move(board, step, xq_general_attacked(board, board->side));
}

void xq_make_known(XqBoard *board, QyMove move, bool checks, XqStep *step)
{
    if (move_piece(board, move, step))
        finish_move(board, step, checks);
}

void xq_unmake(XqBoard *board, const XqStep *step)
{
    const int from = move_from(step->move), to = move_to(step->move);
    board->side = qy_other_side(board->side);
    board->key = step->key;
    board->in_check = step->in_check;
    board->lull = step->lull;
    if (step->move == QY_MOVE_PASS)
        return;
    carry_piece(board, to, from);
    toggle_occupancy(board, from);
    if (step->captured) {
        board->cells[to] = step->captured;
        board->slot_at[to] = step->captured_slot;
        toggle_captured(board, step);
        board->counts[step->captured]++;
    } else {
        toggle_occupancy(board, to);
    }
}
