/* The search's quick look for a win by continuous fours. It misses some; those it finds are true.
 */
#include "gomoku/state.h"

enum { MOST_FOURS_TRIED = 40 };

static int attack(SearchState *state, QyMove last, int *tries, QyMove *first);

static int play_four(SearchState *state, QyMove four, int *tries)
{
    Board *board = &state->board;
    const QyMove block = four_block(board, board->side, four);
    int length = 0;
    --*tries;
    worker_count_node(state->worker);
    board_play(board, four);
    if (!board_allows(board, board->side, block)) {
        length = PLIES_TO_WIN_BY_FOUR;
    } else {
        QyMove unused;
        board_play(board, block);
        length = attack(state, four, tries, &unused);
        length += length ? 2 : 0;
        board_undo(board);
    }
    board_undo(board);
    return length;
}

/* A four-three wins outright unless the block is itself a four or Black's rules interfere. */
static QyMove find_sure_four_three(const Board *board)
{
    const QySide side = board->side;
    const Frame *frame = board_frame(board);
    if (!board_has(board, side, THREAT_FOUR_THREE) || has_forbidden_points(board->grid.rule, side))
        return QY_MOVE_NONE;
    for (int i = 0; i < frame->sharp_count; i++) {
        const QyMove cell = frame->sharp[i];
        if (board->points[cell].threats[side] & THREAT_FOUR_THREE &&
            !(board->points[four_block(board, side, cell)].threats[!side] & THREAT_FOUR))
            return cell;
    }
    return QY_MOVE_NONE;
}

static int attack(SearchState *state, QyMove last, int *tries, QyMove *first)
{
    Board *board = &state->board;
    const QySide side = board->side;
    const bool traps = has_forbidden_points(board->grid.rule, qy_other_side(side));
    if (board->ply + 2 > MAX_PLY)
        return 0;
    const int counter_fours = count_five_points(board, qy_other_side(side), first);
    if (counter_fours) {
        const int threats = board->points[*first].threats[side];
        if (counter_fours > 1 || !(threats & THREAT_FOUR) || !board_allows(board, side, *first))
            return 0;
        return threats & THREAT_WINNING ? PLIES_TO_WIN_BY_FOUR : play_four(state, *first, tries);
    }
    if (!board_has(board, side, traps ? THREAT_FOUR : THREAT_FOUR_AND_MORE | THREAT_WINNING))
        return 0;
    if ((*first = find_threat(board, side, THREAT_WINNING)))
        return PLIES_TO_WIN_BY_FOUR;
    if ((*first = find_sure_four_three(board)))
        return PLIES_TO_WIN_BY_THREE;

    const Frame *frame = board_frame(board);
    for (int i = 0; *tries > 0 && i < frame->sharp_count; i++) {
        const QyMove cell = frame->sharp[i];
        if (!four_leads_on(board, cell, last) || !board_allows(board, side, cell))
            continue;
        const int length = play_four(state, cell, tries);
        if (length) {
            *first = cell;
            return length;
        }
    }
    return 0;
}

int win_by_fours(SearchState *state, QyMove *first)
{
    int tries = MOST_FOURS_TRIED;
    return attack(state, QY_MOVE_NONE, &tries, first);
}
