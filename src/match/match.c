/* The match as an object: its life, its signals, and whom it asks next. */
#include "match/match_private.h"

enum {
    CHANGED,
    RECORD_CHANGED,
    MOVED,
    ACTED,
    INTERCEPT,
    FINISHED,
    REOPENED,
    RESTARTED,
    CLOSED,
    NOTICE,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(QyMatch, qy_match, G_TYPE_OBJECT)

GQuark qy_match_error_quark(void)
{
    return g_quark_from_static_string("qy-match-error");
}

bool qy_match_refuse(GError **error, QyMatchError code, const char *text)
{
    g_set_error_literal(error, QY_MATCH_ERROR, (int)code, text);
    return false;
}

void qy_match_withdraw_question(QyMatch *match)
{
    if (match->asked_seat == QY_NO_SEAT)
        return;
    QySeat *seat = match->seats[match->asked_seat];
    match->asked_seat = QY_NO_SEAT;
    if (QY_SEAT_GET_CLASS(seat)->cancel)
        QY_SEAT_GET_CLASS(seat)->cancel(seat);
}

static void ask_next_seat(QyMatch *match)
{
    const bool live = match->started && !match->closed;
    const int index = live && !match->held && (!match->paused || match->stepping)
                          ? qy_match_seat_to_act(match)
                          : QY_NO_SEAT;
    if (index == match->asked_seat)
        return;
    qy_match_withdraw_question(match);
    match->asked_seat = index;
    if (index != QY_NO_SEAT && QY_SEAT_GET_CLASS(match->seats[index])->ask)
        QY_SEAT_GET_CLASS(match->seats[index])->ask(match->seats[index], match, index);
}

void qy_match_commit(QyMatch *match)
{
    qy_match_run_clock(match);
    ask_next_seat(match);

    /* A handler may change the match again, or drop it. */
    const QyNews news = match->news;
    match->news = (QyNews){0};
    g_object_ref(match);
    if (news.flags & QY_NEWS_RESTARTED)
        g_signal_emit(match, signals[RESTARTED], 0);
    if (news.flags & QY_NEWS_RECORD)
        g_signal_emit(match, signals[RECORD_CHANGED], 0);
    if (news.flags & QY_NEWS_REOPENED)
        g_signal_emit(match, signals[REOPENED], 0);
    if (news.flags & QY_NEWS_MOVED)
        g_signal_emit(match, signals[MOVED], 0, (guint)news.move);
    if (news.flags & QY_NEWS_ACTED)
        g_signal_emit(match, signals[ACTED], 0, news.seat, &news.action);
    if ((news.flags & QY_NEWS_FINISHED) && qy_match_is_over(match))
        g_signal_emit(match, signals[FINISHED], 0);
    g_signal_emit(match, signals[CHANGED], 0);
    g_object_unref(match);
}

void qy_match_notice(QyMatch *match, const char *text)
{
    g_signal_emit(match, signals[NOTICE], 0, text);
}

bool qy_match_intercepted(QyMatch *match, int seat, const QyAction *action)
{
    gboolean taken = FALSE;
    g_signal_emit(match, signals[INTERCEPT], 0, seat, action, &taken);
    return taken;
}

QyPosition *qy_match_first_position(const QyMatch *match, int opener)
{
    if (match->origin)
        return qy_position_copy(match->origin);
    QySetup setup = match->setup;
    setup.odds_seat = setup.odds_seat != opener;
    return qy_setup_position(&setup);
}

static void follow_document(QyMatch *match, QyDocumentNews news)
{
    if (news & QY_DOCUMENT_EDITED) {
        qy_match_read_names(match);
        match->news.flags |= QY_NEWS_RECORD;
    }
    qy_match_commit(match);
}

static void drop_document(QyMatch *match)
{
    if (match->document)
        g_signal_handlers_disconnect_by_data(match->document, match);
    g_clear_object(&match->document);
    g_clear_pointer(&match->position, qy_position_free);
}

void qy_match_set_record(QyMatch *match, QyRecord *record)
{
    drop_document(match);
    match->document = qy_document_new_for_play(record);
    match->record = record;
    match->head = qy_record_line_end(record, QY_ROOT);
    match->position = qy_record_position(record, match->head);
    qy_document_set_cursor(match->document, match->head);
    g_signal_connect_swapped(match->document, "changed", G_CALLBACK(follow_document), match);
}

static void start_record(QyMatch *match, const QyPosition *first)
{
    g_autoptr(QyPosition) start = qy_position_copy(first);
    while (qy_position_undo(start))
        continue;
    g_autoptr(QyRecord) record = qy_record_new(start);
    qy_match_set_record(match, record);
    for (int ply = 0; ply < qy_position_plies(first); ply++)
        qy_match_push_move(match, qy_position_move_at(first, ply));

    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y.%m.%d");
    qy_record_set_tag(match->record, "Date", date);
}

void qy_match_begin_game(QyMatch *match, int opener)
{
    qy_match_withdraw_question(match);
    qy_match_stop_clock(match);
    qy_match_forget_redo(match);
    match->paused = match->stepping = match->assisted = match->played_out = match->held = false;
    match->rated = match->result_is_rated = false;

    QyMatchState *state = &match->state;
    state->opener = opener;
    state->decisions = (QyDecisions){0};
    state->result = (QyResult){0};
    state->offer = QY_OFFER_NONE;
    state->clocks[0] = state->clocks[1] = qy_clock_start(&match->setup.clock);

    g_autoptr(QyPosition) first = qy_match_first_position(match, opener);
    start_record(match, first);
    qy_match_follow_opening(match);
    qy_match_name_players(match);
    match->news = (QyNews){.flags = QY_NEWS_RESTARTED | QY_NEWS_RECORD};

    /* A position that is decided already shows its ruling, but nobody has earned it. */
    state->result = qy_result_on_the_board(match->position, match->strict);
    qy_record_set_result(match->record, state->result.outcome);
}

QyMatch *qy_match_new(const QySetup *setup, const QyPosition *from)
{
    QyMatch *match = g_object_new(QY_TYPE_MATCH, NULL);
    match->setup = *setup;
    if (from) {
        match->origin = qy_position_copy(from);
        qy_setup_take_board(&match->setup, from);
    }
    qy_setup_sanitize(&match->setup);
    for (int seat = 0; seat < QY_SEATS; seat++)
        match->seats[seat] = qy_seat_new(&match->setup.players[seat]);
    qy_match_begin_game(match, 0);
    match->news = (QyNews){0};
    return match;
}

void qy_match_set_pace(QyMatch *match, int milliseconds)
{
    match->pace_ms = milliseconds;
}

int qy_match_pace(QyMatch *match)
{
    return match->pace_ms;
}

void qy_match_set_strict(QyMatch *match)
{
    match->strict = true;
}

void qy_match_start(QyMatch *match)
{
    match->started = true;
    qy_match_commit(match);
}

void qy_match_close(QyMatch *match)
{
    if (match->closed)
        return;
    match->closed = true;
    qy_match_withdraw_question(match);
    qy_match_stop_clock(match);
    for (int seat = 0; seat < QY_SEATS; seat++) {
        g_object_unref(match->seats[seat]);
        match->seats[seat] = g_object_new(QY_TYPE_SEAT, NULL);
    }
    g_signal_emit(match, signals[CLOSED], 0);
}

bool qy_match_is_closed(QyMatch *match)
{
    return match->closed;
}

void qy_match_restart(QyMatch *match, bool swap_sides)
{
    if (match->closed)
        return;
    match->state.game_number++;
    qy_match_begin_game(match, match->state.opener != swap_sides);
    qy_match_commit(match);
}

void qy_match_move_now(QyMatch *match)
{
    if (match->paused && !match->stepping)
        qy_match_step(match);
    if (match->asked_seat == QY_NO_SEAT)
        return;
    QySeat *seat = match->seats[match->asked_seat];
    if (QY_SEAT_GET_CLASS(seat)->hurry)
        QY_SEAT_GET_CLASS(seat)->hurry(seat);
}

void qy_match_set_paused(QyMatch *match, bool paused)
{
    if (qy_match_count_players(match, QY_PLAYER_REMOTE) > 0)
        return;
    match->paused = paused;
    match->stepping = false;
    qy_match_commit(match);
}

void qy_match_hold(QyMatch *match, bool held)
{
    match->held = held;
    qy_match_commit(match);
}

bool qy_match_is_paused(QyMatch *match)
{
    return match->paused;
}

void qy_match_step(QyMatch *match)
{
    const int seat = qy_match_seat_to_act(match);
    if (seat == QY_NO_SEAT || !qy_player_is_machine(&match->setup.players[seat]))
        return;
    match->paused = match->stepping = true;
    qy_match_commit(match);
}

void qy_match_lock_help(QyMatch *match, bool locked)
{
    match->help_locked = locked;
    qy_match_commit(match);
}

bool qy_match_help_allowed(QyMatch *match)
{
    return !match->help_locked || qy_match_is_over(match);
}

void qy_match_note_help(QyMatch *match)
{
    match->assisted = true;
}

static void dispose(GObject *object)
{
    qy_match_close(QY_MATCH(object));
    G_OBJECT_CLASS(qy_match_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    QyMatch *match = QY_MATCH(object);
    for (int seat = 0; seat < QY_SEATS; seat++) {
        g_clear_object(&match->seats[seat]);
        g_free(match->names[seat]);
    }
    g_clear_pointer(&match->origin, qy_position_free);
    drop_document(match);
    g_clear_pointer(&match->redo_steps, g_ptr_array_unref);
    G_OBJECT_CLASS(qy_match_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint count, GType first, GType second)
{
    return g_signal_new(name, QY_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        count, first, second);
}

static void qy_match_class_init(QyMatchClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = add_signal("changed", 0, 0, 0);
    signals[RECORD_CHANGED] = add_signal("record-changed", 0, 0, 0);
    signals[MOVED] = add_signal("moved", 1, G_TYPE_UINT, 0);
    signals[ACTED] = add_signal("acted", 2, G_TYPE_INT, G_TYPE_POINTER);
    signals[FINISHED] = add_signal("finished", 0, 0, 0);
    signals[REOPENED] = add_signal("reopened", 0, 0, 0);
    signals[RESTARTED] = add_signal("restarted", 0, 0, 0);
    signals[CLOSED] = add_signal("closed", 0, 0, 0);
    signals[NOTICE] = add_signal("notice", 1, G_TYPE_STRING, 0);
    signals[INTERCEPT] = g_signal_new("intercept", QY_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0,
                                      g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                      2, G_TYPE_INT, G_TYPE_POINTER);
}

static void qy_match_init(QyMatch *match)
{
    match->asked_seat = match->running_clock = QY_NO_SEAT;
}
