/* The clocks. Each move carries its maker's remaining time, from which undo restores them. */
#include "match/match_private.h"

#include "base/later.h"

enum { TICK_MS = 500, SLEEP_US = 3 * G_USEC_PER_SEC };

static const char CLOCK_ANNOTATION[] = "clk";
static const char PERIODS_ANNOTATION[] = "byoyomi"; /* how many were left */

static QyClock running_clock_at(const QyMatch *match, gint64 time)
{
    return qy_clock_after(&match->setup.clock, match->state.clocks[match->running_clock],
                          (time - match->clock_since) / 1000);
}

static int64_t left_at(const QyMatch *match, gint64 time)
{
    return qy_clock_until_flag(&match->setup.clock, running_clock_at(match, time));
}

/* The monotonic clock stops during sleep on Linux, and runs on under Windows and SIGSTOP. */
static bool has_slept(const QyMatch *match)
{
    return g_get_monotonic_time() - match->awake_at > SLEEP_US ||
           g_get_real_time() - match->awake_at_real > SLEEP_US;
}

static void note_awake(QyMatch *match)
{
    match->awake_at = g_get_monotonic_time();
    match->awake_at_real = g_get_real_time();
}

static bool awaits_remote(const QyMatch *match)
{
    return match->heard_at != 0 && qy_match_seat_is(match, match->running_clock, QY_PLAYER_REMOTE);
}

QyClock qy_match_clock(QyMatch *match, int seat)
{
    if (seat != match->running_clock)
        return match->state.clocks[seat];
    const bool slept = !match->mirror && has_slept(match);
    return running_clock_at(match, slept ? match->awake_at : g_get_monotonic_time());
}

int qy_match_running_clock(QyMatch *match)
{
    return match->running_clock;
}

void qy_match_stop_clock(QyMatch *match)
{
    const int seat = match->running_clock;
    if (seat != QY_NO_SEAT)
        match->state.clocks[seat] = qy_match_clock(match, seat);
    match->running_clock = QY_NO_SEAT;
    qy_later_clear(&match->clock_timer);
}

static void wake_up(QyMatch *match)
{
    qy_match_stop_clock(match);
    if (qy_match_count_players(match, QY_PLAYER_REMOTE) > 0)
        qy_match_run_clock(match);
    else
        qy_match_set_paused(match, true);
}

bool qy_match_check_flag(QyMatch *match)
{
    const int seat = match->running_clock;
    if (seat == QY_NO_SEAT || match->mirror)
        return false;
    if (has_slept(match)) {
        wake_up(match);
        return true;
    }
    note_awake(match);
    if (left_at(match, awaits_remote(match) ? match->heard_at : match->awake_at) > 0)
        return false;
    const QySide winner = qy_other_side(qy_match_side_of(match, seat));
    qy_match_end(match, (QyResult){qy_win_for(winner), QY_ENDED_ON_TIME, QY_REASON_NONE});
    return true;
}

static gboolean on_tick(gpointer match);

static void await_tick(QyMatch *match)
{
    const int64_t left = left_at(match, g_get_monotonic_time());
    qy_later_clear(&match->clock_timer);
    match->clock_timer =
        qy_later(NULL, left > 0 ? MIN(left + 1, TICK_MS) : TICK_MS, on_tick, match, NULL);
}

static gboolean on_tick(gpointer match)
{
    if (!qy_match_check_flag(match))
        await_tick(match);
    return G_SOURCE_REMOVE;
}

/* Returns whether the silence was long enough to be forgiven. */
static bool forgive_silence(QyMatch *match, int usual_ms)
{
    const gint64 silence = g_get_monotonic_time() - MAX(match->heard_at, match->clock_since);
    const bool forgiven =
        awaits_remote(match) && !has_slept(match) && silence > usual_ms * G_TIME_SPAN_MILLISECOND;
    match->clock_since += forgiven ? silence : 0;
    return forgiven;
}

bool qy_match_hear_remote(QyMatch *match, int usual_silence_ms)
{
    const bool forgiven = forgive_silence(match, usual_silence_ms);
    match->heard_at = g_get_monotonic_time();
    qy_match_check_flag(match);
    return forgiven;
}

void qy_match_run_clock(QyMatch *match)
{
    const bool runs = match->setup.clock.kind != QY_CLOCK_NONE && match->started &&
                      !match->closed && !match->paused && !match->held &&
                      !match->state.clocks_held && qy_match_has_begun(match);
    const int seat = runs ? qy_match_seat_to_act(match) : QY_NO_SEAT;
    if (seat == match->running_clock)
        return;
    qy_match_stop_clock(match);
    match->running_clock = seat;
    note_awake(match);
    match->clock_since = match->awake_at;
    if (seat != QY_NO_SEAT && !match->mirror)
        await_tick(match);
}

void qy_match_press_clock(QyMatch *match, int seat, bool moved)
{
    const QyTimeControl *control = &match->setup.clock;
    QyClock *clock = &match->state.clocks[seat];
    *clock = qy_clock_pressed(control, *clock, moved);
    if (control->kind != QY_CLOCK_PER_GAME || !moved)
        return;
    const int left = (int)clock->left_ms;
    g_autofree char *text = g_strdup_printf("%d:%02d:%02d.%03d", left / 3600000, left / 60000 % 60,
                                            left / 1000 % 60, left % 1000);
    g_autofree char *periods =
        clock->periods_begun > 0
            ? g_strdup_printf("%d", control->periods - clock->periods_begun + 1)
            : NULL;
    qy_record_set_annotation(match->record, match->head, CLOCK_ANNOTATION, text);
    qy_record_set_annotation(match->record, match->head, PERIODS_ANNOTATION, periods);
}

char *qy_match_clock_note(QyMatch *match)
{
    return g_strjoin("-", qy_record_annotation(match->record, match->head, CLOCK_ANNOTATION),
                     qy_record_annotation(match->record, match->head, PERIODS_ANNOTATION), NULL);
}

void qy_match_adopt_clock_note(QyMatch *match, const char *note)
{
    g_auto(GStrv) parts = g_strsplit(note, "-", 2);
    if (parts[0] == NULL)
        return;
    qy_document_set_annotation(match->document, match->head, CLOCK_ANNOTATION, parts[0]);
    qy_document_set_annotation(match->document, match->head, PERIODS_ANNOTATION, parts[1]);
}

/* 0 if the text is no time. */
static int64_t read_clock(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ":", 4);
    if (g_strv_length(parts) != 3)
        return 0;
    double seconds = 0;
    for (int part = 0; part < 3; part++)
        seconds = seconds * 60 + g_ascii_strtod(parts[part], NULL);
    return seconds > 0 && seconds < G_MAXINT / 1000.0 ? (int64_t)(seconds * 1000 + 0.5) : 0;
}

void qy_match_rewind_clocks(QyMatch *match)
{
    for (int seat = 0; seat < QY_SEATS; seat++) {
        QyNode node = match->head;
        while (node != QY_ROOT &&
               qy_match_seat_of_ply(match, qy_record_ply(match->record, node) - 1) != seat)
            node = qy_record_parent(match->record, node);
        const int64_t noted =
            read_clock(qy_record_annotation(match->record, node, CLOCK_ANNOTATION));
        const QyTimeControl *control = &match->setup.clock;
        const char *periods = qy_record_annotation(match->record, node, PERIODS_ANNOTATION);
        gint64 left = control->periods + 1;
        if (periods != NULL && control->periods > 0)
            g_ascii_string_to_signed(periods, 10, 1, control->periods, &left, NULL);
        match->state.clocks[seat] = (QyClock){.left_ms = noted > 0 ? noted : control->base_ms,
                                              .periods_begun = control->periods + 1 - (int)left};
    }
}

void qy_match_hold_clocks(QyMatch *match, bool held)
{
    if (held)
        forgive_silence(match, 0);
    match->state.clocks_held = held;
    qy_match_commit(match);
}
