/* A seat that an engine fills. */
#include <glib/gi18n.h>

#include "base/later.h"
#include "match/match.h"
#include "match/outlook.h"
#include "players/opening_search.h"

enum {
    MAX_FAILURES = 3,      /* after which an external engine is not started again */
    EXTERNAL_MS = 1000,    /* its thinking time when nothing else limits it */
    NO_DAWDLING_MS = 5000, /* with less on the clock, moves are not slowed to the match's pace */
    OFFERS_PER_MOVE = 3,   /* fifth moves follow one another at that much of the pace */
    LONG_GAME_PLIES = 40
};

/* Winning chances up to which a draw is welcome, early and late in a game. */
static const double EARLY_DRAW_CHANCE = 0.35;
static const double LATE_DRAW_CHANCE = 0.55;

G_DECLARE_FINAL_TYPE(QyMachineSeat, qy_machine_seat, QY, MACHINE_SEAT, QySeat)

struct _QyMachineSeat {
    QySeat parent_instance;
    QyThinker *builtin;
    QyThinker *external;
    int failures;
    double chance; /* of winning, by the last search */
    QyOutlook outlook;

    QyMatch *match; /* which owns the seat */
    int index;
    gint64 asked_at;
    bool hurried;
    GSource *action_timer, *answer_timer;

    QyAction action; /* what the timer is for */

    /* One decision may give several stones or offers. The rest are due after so many acts. */
    QyOpeningSearch *opening_search;
    QyOpeningPlan plan;
    int plan_done, plan_acts;
};

G_DEFINE_FINAL_TYPE(QyMachineSeat, qy_machine_seat, QY_TYPE_SEAT)

static void think_with(QyMachineSeat *self, QyThinker *thinker);

static void give_up(QyMachineSeat *self)
{
    QyMatch *match = self->match;
    qy_match_notice(match, _("The computer finds no move in this position"));
    qy_match_set_paused(match, true);
}

/* Other engines' scores are on scales of their own. */
static bool plays_a_person(const QyMachineSeat *self)
{
    return !self->external && qy_match_count_players(self->match, QY_PLAYER_HUMAN) == 1;
}

static gboolean on_action_due(gpointer data)
{
    g_autoptr(QyMachineSeat) self = g_object_ref(data);
    g_autoptr(QyMatch) match = g_object_ref(self->match);
    const QyAction action = self->action;
    qy_later_clear(&self->action_timer);
    self->plan_done++;
    self->plan_acts = qy_match_opening(match)->act_count + 1;
    g_autoptr(GError) error = NULL;
    if (!qy_match_act(match, self->index, &action, &error) && error->code != QY_MATCH_ERROR_OVER) {
        self->plan.count = 0;
        give_up(self);
    }
    self->plan_acts = 0;
    if (action.kind == QY_ACTION_MOVE && plays_a_person(self) && !qy_match_is_closed(match) &&
        qy_outlook_calls_for_a_draw(&self->outlook))
        qy_match_act(match, self->index,
                     &(QyAction){.kind = QY_ACTION_OFFER, .offer = QY_OFFER_DRAW}, NULL);
    return G_SOURCE_REMOVE;
}

static int64_t time_left(const QyMachineSeat *self)
{
    return qy_clock_for_this_move(&qy_match_setup(self->match)->clock,
                                  qy_match_clock(self->match, self->index));
}

static void schedule(QyMachineSeat *self, QyAction action)
{
    const bool short_of_time = qy_match_setup(self->match)->clock.kind != QY_CLOCK_NONE &&
                               time_left(self) < NO_DAWDLING_MS;
    const int64_t spent = (g_get_monotonic_time() - self->asked_at) / 1000;
    const bool another_offer =
        qy_match_opening(self->match)->offer_count > 0 && action.kind == QY_ACTION_DECIDE;
    const int64_t pace = qy_match_pace(self->match) / (another_offer ? OFFERS_PER_MOVE : 1);
    self->action = action;
    qy_later_clear(&self->action_timer);
    self->action_timer = qy_later(NULL, self->hurried || short_of_time ? 0 : pace - spent,
                                  on_action_due, self, NULL);
}

static void stand_in(QyMachineSeat *self, const GError *error)
{
    g_autofree char *text =
        ++self->failures < MAX_FAILURES
            ? g_strdup_printf(_("%s. The built-in engine makes this move."), error->message)
            : g_strdup_printf(_("%s. The built-in engine takes over."), error->message);
    if (self->failures >= MAX_FAILURES)
        g_clear_object(&self->external);
    think_with(self, self->builtin);
    qy_match_notice(self->match, text);
}

static void on_thought(const QyReport *report, const GError *error, void *data)
{
    QyMachineSeat *self = data;
    if (error) {
        stand_in(self, error);
        return;
    }
    if (report->line_count > 0) {
        self->chance = qy_winning_chance(qy_match_game(self->match), report->lines[0].score);
        qy_outlook_note(&self->outlook, qy_match_position(self->match), report->lines[0].score);
    }
    if (plays_a_person(self) && qy_outlook_is_hopeless(&self->outlook) &&
        !qy_match_is_played_out(self->match) && qy_match_setup(self->match)->odds == QY_ODDS_NONE) {
        schedule(self, (QyAction){.kind = QY_ACTION_RESIGN});
        return;
    }
    /* In renju every empty point may be forbidden. */
    const bool must_pass = report->best == QY_MOVE_NONE && qy_match_may_pass(self->match);
    schedule(self,
             (QyAction){.kind = QY_ACTION_MOVE, .move = must_pass ? QY_MOVE_PASS : report->best});
}

static void follow_plan(QyMachineSeat *self)
{
    schedule(self,
             qy_opening_action(qy_match_opening(self->match), self->plan.values[self->plan_done]));
}

static void on_planned(const QyOpeningPlan *plan, void *data)
{
    QyMachineSeat *self = data;
    self->plan = *plan;
    self->plan_done = 0;
    follow_plan(self);
}

/* The answer still has to cross the main loop. */
static int64_t usable(int64_t milliseconds)
{
    const int64_t margin = CLAMP(milliseconds / 4, 0, 500);
    return MAX(milliseconds - margin, 1);
}

static QyLimits limits_now(const QyMachineSeat *self)
{
    const QyPlayer *player = &qy_match_setup(self->match)->players[self->index];
    const QyTimeControl *control = &qy_match_setup(self->match)->clock;
    const QyClock clock = qy_match_clock(self->match, self->index);
    QyLimits limits = qy_player_limits(player);
    limits.seed = (uint64_t)g_random_int() << 32 | g_random_int();
    if (control->kind == QY_CLOCK_NONE) {
        if (player->kind == QY_PLAYER_EXTERNAL && !limits.depth && !limits.move_ms)
            limits.move_ms = EXTERNAL_MS;
        return limits;
    }
    const int64_t most = usable(time_left(self));
    if (control->kind == QY_CLOCK_PER_MOVE || clock.periods_begun > 0 ||
        clock.left_ms <= control->period_ms) {
        limits.move_ms = limits.move_ms > 0 ? MIN(limits.move_ms, most) : most;
    } else {
        /* No protocol has a limit for the move, so the engine is told that this is all its time. */
        limits.clock_ms = MIN(usable(clock.left_ms), most);
        limits.increment_ms = control->increment_ms;
    }
    return limits;
}

static void think_with(QyMachineSeat *self, QyThinker *thinker)
{
    const QyLimits limits = limits_now(self);
    qy_thinker_think(thinker, qy_match_position(self->match), &limits, NULL, on_thought, self);
    if (self->hurried)
        qy_thinker_stop(thinker);
}

static void ask(QySeat *seat, QyMatch *match, int index)
{
    QyMachineSeat *self = QY_MACHINE_SEAT(seat);
    const QyOpening *opening = qy_match_opening(match);
    self->match = match;
    self->index = index;
    self->asked_at = g_get_monotonic_time();
    self->hurried = false;
    if (qy_opening_is_over(opening)) {
        think_with(self, self->external ? self->external : self->builtin);
    } else if (self->plan_done < self->plan.count && self->plan_acts > 0 &&
               self->plan_acts == opening->act_count) {
        follow_plan(self);
    } else {
        const QyLimits limits = limits_now(self);
        self->opening_search =
            qy_opening_search_start(opening, qy_match_position(match), &limits, on_planned, self);
    }
}

static gboolean on_answer_due(gpointer data)
{
    g_autoptr(QyMachineSeat) self = g_object_ref(data);
    g_autoptr(QyMatch) match = g_object_ref(self->match);
    qy_later_clear(&self->answer_timer);

    const bool late = qy_position_plies(qy_match_position(match)) >= LONG_GAME_PLIES;
    const bool accept = qy_match_offer(match, NULL) != QY_OFFER_DRAW ||
                        self->chance <= (late ? LATE_DRAW_CHANCE : EARLY_DRAW_CHANCE);
    const QyAction answer = {.kind = accept ? QY_ACTION_ACCEPT : QY_ACTION_DECLINE,
                             .offer = qy_match_offer(match, NULL)};
    if (qy_match_act(match, self->index, &answer, NULL) && !accept)
        qy_match_notice(match, _("The computer would rather play on"));
    return G_SOURCE_REMOVE;
}

static void consider(QySeat *seat, QyMatch *match, int index)
{
    QyMachineSeat *self = QY_MACHINE_SEAT(seat);
    self->match = match;
    self->index = index;
    qy_later_clear(&self->answer_timer);
    self->answer_timer = qy_later(NULL, 0, on_answer_due, self, NULL);
}

static void hurry(QySeat *seat)
{
    QyMachineSeat *self = QY_MACHINE_SEAT(seat);
    self->hurried = true;
    qy_thinker_stop(self->builtin);
    if (self->external)
        qy_thinker_stop(self->external);
    if (self->opening_search)
        qy_opening_search_hurry(self->opening_search);
    if (self->action_timer)
        schedule(self, self->action);
}

static void cancel(QySeat *seat)
{
    QyMachineSeat *self = QY_MACHINE_SEAT(seat);
    qy_later_clear(&self->action_timer);
    g_clear_pointer(&self->opening_search, qy_opening_search_free);
    qy_thinker_cancel(self->builtin);
    if (self->external)
        qy_thinker_cancel(self->external);
}

static void finalize(GObject *object)
{
    QyMachineSeat *self = QY_MACHINE_SEAT(object);
    cancel(QY_SEAT(self));
    qy_later_clear(&self->answer_timer);
    g_clear_object(&self->builtin);
    g_clear_object(&self->external);
    G_OBJECT_CLASS(qy_machine_seat_parent_class)->finalize(object);
}

static void qy_machine_seat_class_init(QyMachineSeatClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_SEAT_CLASS(class)->ask = ask;
    QY_SEAT_CLASS(class)->consider = consider;
    QY_SEAT_CLASS(class)->hurry = hurry;
    QY_SEAT_CLASS(class)->cancel = cancel;
}

static void qy_machine_seat_init(QyMachineSeat *self)
{
    self->builtin = qy_thinker_new_builtin(qy_spare_threads(), qy_fitting_hash_mb());
    self->chance = 0.5;
}

QySeat *qy_seat_new_machine(QyThinker *thinker)
{
    QyMachineSeat *self = g_object_new(qy_machine_seat_get_type(), NULL);
    g_set_object(&self->external, thinker);
    return QY_SEAT(self);
}
