/* Undo and redo in a game. A step is a move, a decision, or an ending that no move brought. */
#include "match/match_private.h"

/* How things stood before a step was undone. */
typedef struct {
    QyMatchState state;
    QyMove move; /* QY_MOVE_NONE if the step was no move */
} Step;

void qy_match_forget_redo(QyMatch *match)
{
    g_clear_pointer(&match->redo_steps, g_ptr_array_unref);
}

static int seat_of_act(const QyMatch *match, const QyOpeningAct *act)
{
    return act->by_opener ? match->state.opener : qy_other_seat(match->state.opener);
}

int qy_match_seat_of_ply(QyMatch *match, int ply)
{
    for (int i = 0; i < match->opening.act_count; i++)
        if (match->opening.acts[i].stones == ply + 1)
            return seat_of_act(match, &match->opening.acts[i]);
    const QySide first = qy_position_side(qy_record_start(match->record));
    return qy_match_seat_of(match, ply % 2 == 0 ? first : qy_other_side(first));
}

bool qy_match_has_acted(QyMatch *match, int seat)
{
    for (int i = 0; i < match->opening.act_count; i++)
        if (seat_of_act(match, &match->opening.acts[i]) == seat)
            return true;
    for (int ply = match->opening.stones; ply < qy_position_plies(match->position); ply++)
        if (qy_match_seat_of_ply(match, ply) == seat)
            return true;
    return false;
}

void qy_match_pop_move(QyMatch *match)
{
    const QyNode parent = qy_record_parent(match->record, match->head);
    const bool in_view =
        qy_record_descends_from(match->record, qy_document_cursor(match->document), parent);
    match->head = qy_document_take_back(match->document, match->head);
    qy_position_undo(match->position);
    if (in_view)
        qy_document_set_cursor(match->document, match->head);
    match->played_at = g_get_real_time();
    match->news.flags |= QY_NEWS_RECORD;
}

static bool ended_off_the_board(const QyMatch *match)
{
    const QyEnding ending = match->state.result.ending;
    return ending != QY_ENDED_NOT && ending != QY_ENDED_BY_RULE && ending != QY_ENDED_BY_PASSES;
}

static bool last_step_was_a_decision(const QyMatch *match)
{
    const QyOpening *opening = &match->opening;
    return opening->act_count > 0 && opening->stones == qy_position_plies(match->position) &&
           !qy_step_places(opening->acts[opening->act_count - 1].step);
}

static void step_back(QyMatch *match)
{
    Step *step = g_new(Step, 1);
    *step = (Step){match->state, QY_MOVE_NONE};
    if (!match->redo_steps)
        match->redo_steps = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(match->redo_steps, step);

    const bool only_the_ending = ended_off_the_board(match);
    qy_match_set_result(match, (QyResult){0});
    if (only_the_ending)
        return;
    if (last_step_was_a_decision(match)) {
        match->state.decisions.count--;
        match->news.flags |= QY_NEWS_RECORD;
    } else {
        step->move = qy_record_move(match->record, match->head);
        qy_match_pop_move(match);
    }
    qy_match_follow_opening(match);
}

static void step_forward(QyMatch *match)
{
    g_autofree Step *step = g_ptr_array_steal_index(match->redo_steps, match->redo_steps->len - 1);
    if (step->move != QY_MOVE_NONE)
        qy_match_push_move(match, step->move);
    match->state.decisions = step->state.decisions;
    for (int seat = 0; seat < QY_SEATS; seat++)
        match->state.clocks[seat] = step->state.clocks[seat];
    qy_match_follow_opening(match);
    qy_match_set_result(match, step->state.result);
    match->news.flags |= QY_NEWS_RECORD;
}

static void interrupt(QyMatch *match)
{
    qy_match_withdraw_question(match);
    qy_match_stop_clock(match);
    match->state.offer = QY_OFFER_NONE;
    match->stepping = match->held = false;
}

/* With QY_NO_SEAT, one step. */
void qy_match_take_back(QyMatch *match, int seat)
{
    interrupt(match);
    if (match->state.result.ending == QY_ENDED_BY_RESIGNATION) {
        step_back(match); /* a slip: the board, the clocks and the rating are as they were */
        qy_document_set_cursor(match->document, match->head);
        return;
    }
    do {
        step_back(match);
        qy_match_rewind_clocks(match);
    } while (seat != QY_NO_SEAT && qy_match_seat_to_act(match) != seat &&
             qy_match_has_acted(match, seat));
    match->assisted = true;
    qy_document_set_cursor(match->document, match->head);
}

/* The seat to whose turn undo and redo go; QY_NO_SEAT if they go step by step. */
static int lone_user(QyMatch *match)
{
    return qy_match_count_players(match, QY_PLAYER_HUMAN) == 1 ? qy_match_user_seat(match)
                                                               : QY_NO_SEAT;
}

bool qy_match_can_undo(QyMatch *match)
{
    const int user = lone_user(match);
    if (match->closed)
        return false;
    if (qy_match_count_players(match, QY_PLAYER_REMOTE) > 0) {
        const QyAction offer = {.kind = QY_ACTION_OFFER, .offer = QY_OFFER_TAKE_BACK};
        return user != QY_NO_SEAT && match->state.offer == QY_OFFER_NONE &&
               qy_match_check_offer(match, user, &offer, NULL);
    }
    if (ended_off_the_board(match))
        return true;
    return user == QY_NO_SEAT ? match->head != QY_ROOT : qy_match_has_acted(match, user);
}

bool qy_match_can_redo(QyMatch *match)
{
    return !match->closed && match->redo_steps && match->redo_steps->len > 0 &&
           qy_match_count_players(match, QY_PLAYER_REMOTE) == 0;
}

static void pause_between_machines(QyMatch *match)
{
    if (qy_match_count_players(match, QY_PLAYER_HUMAN) == 0 && !qy_match_is_over(match))
        match->paused = true;
}

bool qy_match_undo(QyMatch *match)
{
    if (!qy_match_can_undo(match))
        return false;
    if (qy_match_count_players(match, QY_PLAYER_REMOTE) > 0)
        return qy_match_make_offer(match, QY_OFFER_TAKE_BACK, NULL);
    match->played_out |= qy_match_can_play_on(match);
    qy_match_take_back(match, lone_user(match));
    pause_between_machines(match);
    qy_match_commit(match);
    return true;
}

bool qy_match_redo(QyMatch *match)
{
    if (!qy_match_can_redo(match))
        return false;
    const int user = lone_user(match);
    interrupt(match);
    do
        step_forward(match);
    while (user != QY_NO_SEAT && qy_match_seat_to_act(match) != user && match->redo_steps->len > 0);
    qy_document_set_cursor(match->document, match->head);
    pause_between_machines(match);
    qy_match_commit(match);
    return true;
}

static bool machine_has_resigned(QyMatch *match)
{
    const int user = lone_user(match);
    return user != QY_NO_SEAT && match->state.result.ending == QY_ENDED_BY_RESIGNATION &&
           qy_player_is_machine(&match->setup.players[qy_other_seat(user)]) &&
           match->state.result.outcome == qy_win_for(qy_match_side_of(match, user));
}

bool qy_match_can_play_on(QyMatch *match)
{
    return !match->closed && machine_has_resigned(match);
}

void qy_match_play_on(QyMatch *match)
{
    if (qy_match_can_play_on(match))
        qy_match_undo(match);
}

bool qy_match_is_played_out(QyMatch *match)
{
    return match->played_out;
}
