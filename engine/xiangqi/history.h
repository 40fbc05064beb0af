/* What a search learns as it goes: which moves tend to refute, and where the evaluation errs. */
#ifndef QIYUAN_XIANGQI_HISTORY_H
#define QIYUAN_XIANGQI_HISTORY_H

#include <stdlib.h>

#include "xiangqi/state.h"
#include "xiangqi/tuning.h"

enum { HISTORY_LIMIT = 16384 };

/* Moves towards the limit by less the nearer it is, so that old lessons fade. */
static inline void nudge(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}

static inline int history_bonus(int depth)
{
    return min_int(tuned(HISTORY_SLOPE) * depth - 130, 2400);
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

/* How a placement has fared after the move made that many plies earlier. */
static inline int16_t *continuation(XqSearch *search, int ply, int back, int placed)
{
    return &search->history.continuation[frame_at(search, ply - back)->placed][placed];
}

/* The parts of the history that bear on one node's quiet moves. */
typedef struct {
    const Points *threats;
    int16_t *by_move;
    const int16_t *after[3];
} QuietLessons;

static inline QuietLessons quiet_lessons(XqSearch *search, const Control *control, int ply)
{
    const QySide side = search->board.side;
    return (QuietLessons){&control->by[qy_other_side(side)][BY_CHARIOT],
                          search->history.quiet[side],
                          {continuation(search, ply, 1, 0), continuation(search, ply, 2, 0),
                           continuation(search, ply, 4, 0)}};
}

static inline int quiet_merit(const QuietLessons *lessons, const XqBoard *board, QyMove move)
{
    const int placed = placed_piece(board, move);
    return lessons->by_move[quiet_index(lessons->threats, move)] + lessons->after[0][placed] +
           lessons->after[1][placed] + (lessons->after[2][placed] >> 1);
}

static inline void reward_placement(XqSearch *search, int ply, int placed, int bonus)
{
    for (int back = 1; back <= 4; back *= 2)
        if (tuned(CONTINUATION_HISTORY) && frame_at(search, ply - back)->placed)
            nudge(continuation(search, ply, back, placed), back == 4 ? bonus / 2 : bonus);
}

static inline void reward_move(XqSearch *search, int ply, QyMove move, int bonus)
{
    if (is_capture(&search->board, move)) {
        if (tuned(CAPTURE_HISTORY))
            nudge(capture_history(search, move), bonus);
        return;
    }
    const QuietLessons lessons = quiet_lessons(search, &accumulator_at(search, ply)->control, ply);
    if (tuned(QUIET_HISTORY))
        nudge(&lessons.by_move[quiet_index(lessons.threats, move)], bonus);
    reward_placement(search, ply, placed_piece(&search->board, move), bonus);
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

static inline Score correction(XqSearch *search, int ply)
{
    return (*army_correction(search, QY_FIRST) + *army_correction(search, QY_SECOND) +
            *move_correction(search, ply) / 2) /
           tuned(CORRECTION_GRAIN);
}

static inline void learn_correction(XqSearch *search, int ply, int depth, Score error)
{
    const int bonus = clamp_int(error * depth * 3, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
    nudge(army_correction(search, QY_FIRST), bonus);
    nudge(army_correction(search, QY_SECOND), bonus);
    nudge(move_correction(search, ply), bonus / 2);
}

#endif
