#include "xiangqi/repetition.h"

#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"

/* The side with the graver offence loses. */
typedef enum { NO_OFFENCE, CHASE, CHASE_OF_PINNED_CHARIOT, CHECK } Offence;

int xq_earlier_occurrence(const XqBoard *board, const XqStep *steps, int count, int after)
{
    const int reach = min_int(board->lull.plies, count);
    for (int back = after + 2; back <= reach; back += 2)
        if (steps[count - back].key == board->key)
            return back;
    return 0;
}

static bool can_capture(XqBoard *board, int from, int to)
{
    return xq_bears_on(board, from, to) &&
           !xq_attacked_after(board, make_move(from, to), side_of(board->cells[from]));
}

static bool is_protected(XqBoard *board, QyMove capture)
{
    XqStep step;
    xq_make(board, capture, &step);
    bool recaptured = false;
    for (uint32_t slots = board->alive[board->side]; slots && !recaptured;)
        recaptured = can_capture(board, board->cell_of[board->side][take_lowest_bit(&slots)],
                                 move_to(capture));
    xq_unmake(board, &step);
    return recaptured;
}

static bool is_threat(XqBoard *board, QyMove capture)
{
    const int from = move_from(capture), to = move_to(capture);
    const QyKind attacker = kind_of(board->cells[from]), victim = kind_of(board->cells[to]);
    if (attacker == QY_GENERAL || attacker == QY_SOLDIER || victim == QY_GENERAL)
        return false;
    if (victim == QY_SOLDIER && !in_own_half(board->side, to))
        return false;
    if (xq_attacked_after(board, capture, board->side))
        return false;
    if (victim == QY_CHARIOT && (attacker == QY_HORSE || attacker == QY_CANNON))
        return true;
    const bool offers_exchange = attacker == victim && can_capture(board, to, from);
    return !offers_exchange && !is_protected(board, capture);
}

/* Those of the enemy's slots that a side threatens, were it to move now. */
static uint32_t threatened(XqBoard *board, QySide side, uint32_t slots)
{
    const QySide to_move = board->side;
    board->side = side;
    QyMove captures[QY_MAX_MOVES];
    const int count = xq_generate_captures(board, captures);
    uint32_t found = 0;
    for (int i = 0; i < count; i++) {
        const uint32_t slot = 1U << board->slot_at[move_to(captures[i])];
        if (slots & slot & ~found && is_threat(board, captures[i]))
            found |= slot;
    }
    board->side = to_move;
    return found;
}

/* The slots of a side's chariots that stand on the leg of a horse aimed at their general. */
static uint32_t chariots_pinned_by_horses(const XqBoard *board, QySide side)
{
    const int general = board->general[side], horse = piece_code(qy_other_side(side), QY_HORSE);
    uint32_t slots = 0;
    for (int i = 0; i < 4 && general != NO_CELL; i++)
        if (board->cells[general + DIAGONAL[i]] == piece_code(side, QY_CHARIOT) &&
            (board->cells[general + HORSE_SOURCES[i][0]] == horse ||
             board->cells[general + HORSE_SOURCES[i][1]] == horse))
            slots |= 1U << board->slot_at[general + DIAGONAL[i]];
    return slots;
}

QyRuling xq_judge_cycle(const XqBoard *board, const XqStep *steps, int count, int plies)
{
    XqBoard past = *board;
    bool always_checks[2] = {true, true};
    uint32_t chased[2] = {~0U, ~0U}, pinned[2] = {~0U, ~0U};
    for (int back = 1; back <= plies; back++) {
        const QySide mover = qy_other_side(past.side);
        always_checks[mover] &= past.in_check;
        if (past.in_check)
            chased[mover] = 0;
        if (chased[mover]) {
            chased[mover] = threatened(&past, mover, chased[mover]);
            pinned[mover] &= chariots_pinned_by_horses(&past, past.side);
        }
        xq_unmake(&past, &steps[count - back]);
        if (chased[mover])
            chased[mover] &= ~threatened(&past, mover, chased[mover]);
    }

    Offence offences[2];
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        offences[side] = always_checks[side]           ? CHECK
                         : chased[side] & pinned[side] ? CHASE_OF_PINNED_CHARIOT
                         : chased[side]                ? CHASE
                                                       : NO_OFFENCE;
    if (offences[QY_FIRST] == offences[QY_SECOND])
        return (QyRuling){QY_DRAWN, QY_REASON_REPETITION};
    const QySide loser = offences[QY_FIRST] > offences[QY_SECOND] ? QY_FIRST : QY_SECOND;
    return (QyRuling){qy_win_for(qy_other_side(loser)), offences[loser] == CHECK
                                                            ? QY_REASON_PERPETUAL_CHECK
                                                            : QY_REASON_PERPETUAL_CHASE};
}
