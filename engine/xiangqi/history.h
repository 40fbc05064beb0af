/* What a search learns as it goes: which moves tend to refute, and where the evaluation errs. */
#ifndef QIYUAN_XIANGQI_HISTORY_H
#define QIYUAN_XIANGQI_HISTORY_H

#include <stdlib.h>

#include "xiangqi/state.h"
#include "xiangqi/tuning.h"

enum {
    HISTORY_LIMIT = 16384,
    HISTORY_BONUS_OFFSET = 130,
    HISTORY_BONUS_LIMIT = 2400,
    CONTINUATION_REACH = 4, /* plies back; the furthest counts half */
    CORRECTION_BONUS_SLOPE = 3,
    CORRECTION_BONUS_LIMIT = HISTORY_LIMIT / 4
};

/* History gravity: the nearer the limit, the smaller the step, so that old results fade. */
static inline void apply_gravity(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}

static inline int history_bonus(int depth)
{
    return min_int(tuned(HISTORY_BONUS_SLOPE) * depth - HISTORY_BONUS_OFFSET, HISTORY_BONUS_LIMIT);
}

/* Where a move's entry is among a side's quiet history. */
static inline int quiet_index(const Points *threats, QyMove move)
{
    const int from = move_from(move), to = move_to(move);
    return 4 * (FILES * RANKS * point_index(from) + point_index(to)) + 2 * has_cell(threats, from) +
           has_cell(threats, to);
}

static inline int16_t *capture_history(XqSearch *search, QyMove move)
{
    const XqBoard *board = &search->board;
    return &search->history
                .capture[placed_piece(board, move)][kind_of(board->cells[move_to(move)])];
}

/* Continuation history: how a placement has fared after the move made that many plies earlier. */
static inline int16_t *continuation(XqSearch *search, int ply, int back, int placed)
{
    return &search->history.continuation[frame_at(search, ply - back)->placed][placed];
}

/* The parts of the history that bear on one node's quiet moves. */
typedef struct {
    const Points *threats;
    int16_t *by_move;
    const int16_t *after[3];
} QuietHistories;

/* In check every point counts as threatened, which saves asking the network. */
static inline QuietHistories quiet_histories(XqSearch *search, int ply)
{
    static const Points everywhere = {UINT64_MAX, UINT64_MAX};
    const QySide side = search->board.side;
    return (QuietHistories){
        search->board.in_check
            ? &everywhere
            : &accumulator_at(search, ply)->control.by[qy_other_side(side)][BY_CHARIOT],
        search->history.quiet[side],
        {continuation(search, ply, 1, 0), continuation(search, ply, 2, 0),
         continuation(search, ply, CONTINUATION_REACH, 0)}};
}

static inline int quiet_history_score(const QuietHistories *histories, const XqBoard *board,
                                      QyMove move)
{
    const int placed = placed_piece(board, move);
    return histories->by_move[quiet_index(histories->threats, move)] + histories->after[0][placed] +
           histories->after[1][placed] + (histories->after[2][placed] >> 1);
}

static inline void update_continuation_history(XqSearch *search, int ply, int placed, int bonus)
{
    for (int back = 1; back <= CONTINUATION_REACH; back *= 2)
        if (tuned(CONTINUATION_HISTORY) && frame_at(search, ply - back)->placed)
            apply_gravity(continuation(search, ply, back, placed),
                          back == CONTINUATION_REACH ? bonus / 2 : bonus);
}

static inline void update_move_history(XqSearch *search, int ply, QyMove move, int bonus)
{
    if (is_capture(&search->board, move)) {
        if (tuned(CAPTURE_HISTORY))
            apply_gravity(capture_history(search, move), bonus);
        return;
    }
    const QuietHistories histories = quiet_histories(search, ply);
    if (tuned(QUIET_HISTORY))
        apply_gravity(&histories.by_move[quiet_index(histories.threats, move)], bonus);
    update_continuation_history(search, ply, placed_piece(&search->board, move), bonus);
}

static inline int16_t *army_correction(XqSearch *search, QySide army)
{
    const XqBoard *board = &search->board;
    return &search->history
                .correction_by_army[board->side][army][board->side_keys[army] % CORRECTIONS];
}

static inline int16_t *move_correction(XqSearch *search, int ply)
{
    return &search->history.correction_by_move[frame_at(search, ply - 1)->placed];
}

static inline void prefetch_corrections(XqSearch *search)
{
    __builtin_prefetch(army_correction(search, QY_FIRST));
    __builtin_prefetch(army_correction(search, QY_SECOND));
}

/* Correction history: how far the search has lately differed from the evaluation. */
static inline Score correction(XqSearch *search, int ply)
{
    return (*army_correction(search, QY_FIRST) + *army_correction(search, QY_SECOND) +
            *move_correction(search, ply) / 2) /
           tuned(CORRECTION_GRAIN);
}

static inline void update_correction_history(XqSearch *search, int ply, int depth, Score error)
{
    const int bonus = clamp_int(error * depth * CORRECTION_BONUS_SLOPE, -CORRECTION_BONUS_LIMIT,
                                CORRECTION_BONUS_LIMIT);
    apply_gravity(army_correction(search, QY_FIRST), bonus);
    apply_gravity(army_correction(search, QY_SECOND), bonus);
    apply_gravity(move_correction(search, ply), bonus / 2);
}

#endif
