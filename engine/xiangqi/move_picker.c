#include "xiangqi/move_picker.h"

#include "xiangqi/attacks.h"
#include "xiangqi/history.h"
#include "xiangqi/movegen.h"

enum {
    SCORE_SHIFT = 3, /* so that a score fits above the move */
    WIDEST_POLICY_GAP = 12 * RATING_ONE,
    MOVE_RANGE = 1 << 16,
    VICTIM_WEIGHT = 24,
    CAPTURE_HISTORY_DIVISOR = 2,
    GOOD_CAPTURE_SEE = -40,
    GOOD_CAPTURE_HISTORY_DIVISOR = 128
};

void xq_picker_init(Picker *picker, XqSearch *search, int ply, QyMove table_move,
                    bool captures_only)
{
    const XqBoard *board = &search->board;
    const bool usable = table_move && (!captures_only || is_capture(board, table_move)) &&
                        xq_is_possible(board, table_move);
    picker->search = search;
    picker->ply = ply;
    picker->stage = usable ? STAGE_TABLE_MOVE : STAGE_FIND_CAPTURES;
    picker->table_move = usable ? table_move : QY_MOVE_NONE;
    picker->killer = QY_MOVE_NONE;
    picker->captures_only = picker->skip_quiets = captures_only;
    picker->checks_only = false;
    picker->bad_count = picker->next_bad = picker->policy_gap = 0;
}

static inline int32_t ranked_move(int score, QyMove move)
{
    return (score >> SCORE_SHIFT) * MOVE_RANGE + move;
}

/* Most valuable victim first, with capture history in place of the least valuable attacker. */
static void find_captures(Picker *picker)
{
    XqSearch *search = picker->search;
    QyMove moves[MAX_REAL_MOVES];
    const int count = xq_generate_captures(&search->board, moves);
    picker->next = picker->count = 0;
    for (int i = 0; i < count; i++) {
        const int victim = PIECE_WORTH[kind_of(search->board.cells[move_to(moves[i])])];
        const int score =
            VICTIM_WEIGHT * victim + *capture_history(search, moves[i]) / CAPTURE_HISTORY_DIVISOR;
        picker->ranked[picker->count] = ranked_move(score, moves[i]);
        picker->count += moves[i] != picker->table_move;
    }
}

/* A quiet answer to a check moves the general or a screen, or blocks a line or a leg. */
static int keep_evasions(XqBoard *board, QyMove *moves, int count)
{
    const int general = board->general[board->side];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += may_uncover(general, moves[i]) || within_steps(general, move_to(moves[i]), 1);
    }
    return kept;
}

static QyMove earlier_move(const XqSearch *search, int ply, int back)
{
    const int step = search->root_steps + ply - back;
    return step >= 0 && search->steps[step].move != QY_MOVE_PASS ? search->steps[step].move
                                                                 : QY_MOVE_NONE;
}

static int keep_checks(XqBoard *board, QyMove *moves, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += xq_gives_check(board, moves[i]);
    }
    return kept;
}

/* Sets the policy gaps, and how much each move gains in the order. */
static void consult_policy(Picker *picker, int count, int32_t *bonuses)
{
    XqSearch *search = picker->search;
    const Accumulator *accumulator = accumulator_at(search, picker->ply);
    const RecentMoves recent = {earlier_move(search, picker->ply, 1),
                                earlier_move(search, picker->ply, 2)};
    Situation situation;
    MoveFacts facts[MAX_REAL_MOVES];
    int32_t ratings[MAX_REAL_MOVES], best = INT32_MIN;
    xq_find_situation(&search->board, accumulator, recent, &situation);
    xq_find_move_facts(&search->board, &accumulator->features, &accumulator->control, recent,
                       picker->quiets, count, facts);
    search->rate_moves(search->policy, &situation, facts, count, ratings);
    for (int i = 0; i < count; i++)
        best = max_int(best, ratings[i]);
    for (int i = 0; i < count; i++) {
        picker->policy_gaps[i] = min_int(best - ratings[i], WIDEST_POLICY_GAP);
        bonuses[i] = tuned(CHECK_ORDERING_BONUS) * (facts[i].effect & EFFECT_CHECKS) -
                     tuned(POLICY_ORDERING) * picker->policy_gaps[i];
    }
}

static void find_quiets(Picker *picker)
{
    XqSearch *search = picker->search;
    XqBoard *board = &search->board;
    QyMove *moves = picker->quiets;
    int32_t bonuses[MAX_REAL_MOVES];
    int count = xq_generate_quiets(board, moves);
    if (board->in_check || picker->checks_only) {
        count = (board->in_check ? keep_evasions : keep_checks)(board, moves, count);
        for (int i = 0; i < count; i++)
            bonuses[i] = picker->policy_gaps[i] = 0;
    } else {
        consult_policy(picker, count, bonuses);
    }

    const QuietHistories histories = quiet_histories(search, picker->ply);
    const QyMove table_move = picker->table_move, killer = picker->killer;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int score = quiet_history_score(&histories, board, moves[i]) + bonuses[i];
        picker->ranked[kept] = ranked_move(score, (QyMove)i);
        kept += (moves[i] != table_move) & (moves[i] != killer);
    }
    picker->next = 0;
    picker->count = kept;
}

/* Most nodes want only a few moves, so sorting would be wasted. This pass has no branches. */
static inline QyMove take_best(Picker *picker)
{
    int32_t *ranked = picker->ranked, best = ranked[picker->next++];
    for (int i = picker->next; i < picker->count; i++) {
        const int32_t other = ranked[i];
        ranked[i] = min_int(other, best);
        best = max_int(other, best);
    }
    return (QyMove)best;
}

static QyMove next_good_capture(Picker *picker)
{
    XqSearch *search = picker->search;
    while (picker->next < picker->count) {
        const QyMove move = take_best(picker);
        if (picker->captures_only ||
            xq_see_at_least(&search->board, move,
                            GOOD_CAPTURE_SEE -
                                *capture_history(search, move) / GOOD_CAPTURE_HISTORY_DIVISOR))
            return move;
        picker->bad[picker->bad_count++] = move;
    }
    return QY_MOVE_NONE;
}

static QyMove usable_killer(const Picker *picker)
{
    const XqBoard *board = &picker->search->board;
    const QyMove killer = frame_at(picker->search, picker->ply)->killer;
    const bool usable = !picker->skip_quiets && killer && killer != picker->table_move &&
                        !is_capture(board, killer) && xq_is_possible(board, killer);
    return usable ? killer : QY_MOVE_NONE;
}

QyMove xq_picker_next(Picker *picker)
{
    for (;; picker->stage++) {
        QyMove move = QY_MOVE_NONE;
        switch (picker->stage) {
        case STAGE_TABLE_MOVE:
            picker->stage++;
            return picker->table_move;
        case STAGE_FIND_CAPTURES:
            find_captures(picker);
            break;
        case STAGE_GOOD_CAPTURES:
            move = next_good_capture(picker);
            if (move || picker->captures_only)
                return move;
            break;
        case STAGE_KILLER:
            picker->killer = usable_killer(picker);
            if (!picker->killer)
                break;
            picker->stage++;
            return picker->killer;
        case STAGE_FIND_QUIETS:
            if (!picker->skip_quiets)
                find_quiets(picker);
            break;
        case STAGE_QUIETS:
            if (!picker->skip_quiets && picker->next < picker->count) {
                const int index = take_best(picker);
                picker->policy_gap = picker->policy_gaps[index];
                return picker->quiets[index];
            }
            picker->policy_gap = 0;
            break;
        case STAGE_BAD_CAPTURES:
            return picker->next_bad < picker->bad_count ? picker->bad[picker->next_bad++] : move;
        }
    }
}
