/* The clocks. Each move carries its maker's remaining time, from which undo restores them. */
#include "play/match_private.h"

#include "play/later.h"

static const char CLOCK_ANNOTATION[] = "clk";

int64_t qy_match_clock_ms(QyMatch *match, int seat)
{
    const int64_t spent =
        seat == match->running_clock ? (g_get_monotonic_time() - match->clock_since) / 1000 : 0;
    return MAX(match->state.clock_ms[seat] - spent, 0);
}

int qy_match_running_clock(QyMatch *match)
{
    return match->running_clock;
}

void qy_match_stop_clock(QyMatch *match)
{
    const int seat = match->running_clock;
    if (seat != QY_NO_SEAT)
        match->state.clock_ms[seat] = qy_match_clock_ms(match, seat);
    match->running_clock = QY_NO_SEAT;
    qy_later_clear(&match->flag_timer);
}

bool qy_match_check_flag(QyMatch *match)
{
    const int seat = match->running_clock;
    if (seat == QY_NO_SEAT || match->mirror || qy_match_clock_ms(match, seat) > 0)
        return false;
    const QySide winner = qy_other_side(qy_match_side_of(match, seat));
    qy_match_forget_redo(match);
    qy_match_set_result(match, (QyResult){qy_win_for(winner), QY_ENDED_ON_TIME, QY_REASON_NONE});
    qy_match_commit(match);
    return true;
}

static gboolean on_flag_due(gpointer data)
{
    QyMatch *match = data;
    if (!qy_match_check_flag(match)) {
        qy_match_stop_clock(match);
        qy_match_run_clock(match);
    }
    return G_SOURCE_REMOVE;
}

void qy_match_run_clock(QyMatch *match)
{
    const bool runs = match->setup.clock.kind != QY_CLOCK_NONE && match->started &&
                      !match->closed && !match->paused && !match->state.clocks_held &&
                      qy_position_plies(match->position) > qy_match_given_plies(match);
    const int seat = runs ? qy_match_seat_to_act(match) : QY_NO_SEAT;
    if (seat == match->running_clock)
        return;
    qy_match_stop_clock(match);
    match->running_clock = seat;
    match->clock_since = g_get_monotonic_time();
    if (seat != QY_NO_SEAT && !match->mirror)
        match->flag_timer =
            qy_later(NULL, match->state.clock_ms[seat] + 1, on_flag_due, match, NULL);
}

void qy_match_press_clock(QyMatch *match, int seat)
{
    const QyTimeControl *control = &match->setup.clock;
    int64_t *left = &match->state.clock_ms[seat];
    if (control->kind == QY_CLOCK_PER_MOVE)
        *left = control->base_ms;
    if (control->kind != QY_CLOCK_PER_GAME)
        return;
    *left += control->increment_ms;
    g_autofree char *text =
        g_strdup_printf("%d:%02d:%02d.%03d", (int)(*left / 3600000), (int)(*left / 60000 % 60),
                        (int)(*left / 1000 % 60), (int)(*left % 1000));
    qy_record_set_annotation(match->record, match->head, CLOCK_ANNOTATION, text);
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
        match->state.clock_ms[seat] = noted > 0 ? noted : match->setup.clock.base_ms;
    }
}

void qy_match_hold_clocks(QyMatch *match, bool held)
{
    match->state.clocks_held = held;
    qy_match_commit(match);
}

char *qy_clock_text(int64_t milliseconds)
{
    const int64_t tenths = (MAX(milliseconds, 0) + 99) / 100;
    if (tenths < 100)
        return g_strdup_printf("0:%02d.%d", (int)(tenths / 10), (int)(tenths % 10));
    const int seconds = (int)((tenths + 9) / 10);
    if (seconds < 3600)
        return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    return g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
