#include "coach/adviser.h"

#include <glib/gi18n.h>

#include "coach/card.h"
#include "coach/notation_choice.h"
#include "coach/phrases.h"
#include "coach/query.h"
#include "coach/review_view.h"
#include "coach/sentence.h"
#include "coach/walker.h"
#include "course/practice.h"
#include "game/game_screen.h"
#include "games/opening_text.h"
#include "players/opening_search.h"
#include "sound/sound.h"
#include "storage/settings.h"
#include "widgets/widgets.h"

/* Decides an opening's step in about a second. */
enum { OPENING_HINT_LEVEL = 8 };
enum { MAX_SPOKEN_PLIES = 10 };

typedef enum {
    TOPIC_VIEW, /* the verdict on the move looked at, or a greeting */
    TOPIC_HINT,
    TOPIC_OPENING,
    TOPIC_THREAT,
    TOPIC_BLUNDER
} Topic;

struct _QyAdviser {
    AdwBin parent_instance;
    QyCoachCard *card;
    QyWalker *walker;

    QyGameScreen *screen;
    QyNode viewed; /* these three as they were at the last update */
    int opening_acts;
    bool over, reviewed;

    Topic topic;
    GCancellable *asking, *watching;
    QyOpeningSearch *opening_search;
    QyOpeningPlan plan;
    QyHint hint;
    QyHintStep step;
    QyNode watched; /* the user's last move */

    /* What "Show Me" plays through: a claim about the position at that node. */
    QyNode claim_node;
    QyPosition *claim_position;
    QyClaim claim;
    QyMarks marks;
};

G_DEFINE_FINAL_TYPE(QyAdviser, qy_adviser, ADW_TYPE_BIN)

static void keep_claim(QyAdviser *adviser, QyNode node, const QyPosition *position,
                       const QyClaim *claim)
{
    g_clear_pointer(&adviser->claim_position, qy_position_free);
    adviser->claim_position = qy_position_copy(position);
    adviser->claim_node = node;
    adviser->claim = *claim;
}

static void offer_to_show(QyAdviser *adviser)
{
    if (adviser->claim.proof.line.length > 0)
        qy_card_add_button(adviser->card, _("Show Me"), "adviser.show");
}

static void say_verdict(QyAdviser *adviser, const QyJudgement *judgement)
{
    const QyRecord *record = qy_game_screen_record(adviser->screen);
    const QyGame game = qy_record_game(record);
    g_autoptr(QyPosition) position = qy_review_position(record, adviser->viewed);
    g_autofree char *caption =
        qy_move_caption(adviser->screen, adviser->viewed, judgement->verdict);
    g_autofree char *heading =
        g_strdup_printf("%s · %s", qy_verdict_name(judgement->verdict), caption);
    g_autofree char *text =
        qy_verdict_sentence(position, judgement, qy_coachs_notation(adviser->screen));
    qy_card_say(adviser->card, qy_verdict_tone(judgement->verdict), heading, text);
    keep_claim(adviser, qy_record_parent(record, adviser->viewed), position, &judgement->claim);
    offer_to_show(adviser);
    if (judgement->verdict < QY_VERDICT_INACCURACY)
        return;
    if (judgement->claim.frame == QY_FRAME_ALLOWED)
        qy_marks_add_claim(&adviser->marks, game, &judgement->claim, 0);
    const bool is_taken = !qy_game_info(game)->pieces_move &&
                          judgement->claim.frame == QY_FRAME_ALLOWED &&
                          judgement->claim.proof.line.moves[0] == judgement->best;
    if (!is_taken)
        qy_marks_add_move(&adviser->marks, game, judgement->best, qy_position_side(position),
                          QY_TINT_GOOD);
}

static void say_view(QyAdviser *adviser)
{
    QyCoachCard *card = adviser->card;
    QyJudgement judgement;
    if (!qy_game_screen_allows_help(adviser->screen)) {
        qy_card_say(card, QY_TONE_PLAIN, _("Coach"), _("I keep quiet until this game is over."));
    } else if (qy_review_load(qy_game_screen_record(adviser->screen), adviser->viewed,
                              &judgement)) {
        say_verdict(adviser, &judgement);
    } else if (adviser->viewed == QY_ROOT && adviser->reviewed) {
        qy_card_say(
            card, QY_TONE_PLAIN, _("Coach"),
            _("Pick a move on the graph, or a turning point, and I will tell you what happened."));
    } else if (adviser->over && !qy_game_screen_is_browsing(adviser->screen)) {
        qy_card_say(card, QY_TONE_PLAIN, _("Coach"),
                    _("Shall we go over the game? I will show you where it turned, and why."));
    } else {
        const bool plays = qy_game_screen_match(adviser->screen) != NULL;
        qy_card_say(card, QY_TONE_PLAIN, plays ? _("Coach") : "",
                    plays ? _("Stuck? I can give you a hint, a little at a time.") : "");
        qy_card_add_button(card, _("Hint"), "game.hint");
        qy_card_add_button(card, _("What Is the Threat?"), "game.threat");
    }
}

static void say_hint(QyAdviser *adviser)
{
    const QyPosition *position = adviser->claim_position;
    g_autofree char *heading = g_strdup_printf(_("Hint %d of 3"), (int)adviser->step + 1);
    g_autofree char *text = qy_hint_sentence(position, &adviser->hint, adviser->step,
                                             qy_coachs_notation(adviser->screen));
    qy_card_say(adviser->card, QY_TONE_PLAIN, heading, text);
    qy_marks_add_hint(&adviser->marks, position, &adviser->hint, adviser->step);
    if (adviser->step == QY_HINT_MOVE)
        offer_to_show(adviser);
    else if (adviser->hint.move != QY_MOVE_NONE)
        qy_card_add_button(adviser->card, _("Tell Me More"), "game.hint");
}

static void say_threat(QyAdviser *adviser)
{
    const QyPosition *position = adviser->claim_position;
    g_autofree char *text =
        qy_threat_sentence(position, &adviser->claim, qy_coachs_notation(adviser->screen));
    qy_card_say(adviser->card,
                adviser->claim.kind == QY_CLAIM_NONE ? QY_TONE_PLAIN : QY_TONE_WARNING,
                _("What Is the Threat?"), text);
    qy_marks_add_claim(&adviser->marks, qy_position_game(position), &adviser->claim, 0);
    offer_to_show(adviser);
    qy_card_add_button(adviser->card, _("Hint"), "game.hint");
}

static void say_blunder(QyAdviser *adviser)
{
    const QyPosition *position = adviser->claim_position;
    g_autofree char *caption =
        qy_move_caption(adviser->screen, adviser->watched, QY_VERDICT_BLUNDER);
    g_autofree char *heading = qy_fill(_("Are you sure? {move}"), "move", caption, NULL);
    g_autofree char *text =
        qy_claim_sentence(position, &adviser->claim, qy_coachs_notation(adviser->screen));
    qy_card_say(adviser->card, QY_TONE_BAD, heading, text);
    gtk_widget_add_css_class(
        qy_card_add_button(adviser->card, _("Take It Back"), "adviser.take-back"),
        "suggested-action");
    qy_card_add_button(adviser->card, _("Keep It"), "adviser.keep");
    offer_to_show(adviser);
    if (adviser->claim.frame == QY_FRAME_ALLOWED && adviser->viewed == adviser->watched)
        qy_marks_add_claim(&adviser->marks, qy_position_game(position), &adviser->claim, 0);
}

static void say_opening(QyAdviser *adviser)
{
    const QyOpening *opening = qy_game_screen_opening(adviser->screen);
    const QyPosition *position = qy_game_screen_position(adviser->screen);
    const QyOpeningPlan *plan = &adviser->plan;
    const QyStepKind kind = opening->step->kind;
    g_autofree char *text = qy_opening_advice(opening, plan->values, plan->count);
    qy_card_say(adviser->card, QY_TONE_PLAIN, _("Hint"), text);
    for (int i = 0; i < plan->count && kind != QY_STEP_SWAP && kind != QY_STEP_DECLARE; i++) {
        const int ahead = kind == QY_STEP_PLACE ? i : 0;
        QyMark mark = qy_mark_for_move(qy_position_game(position), plan->values[i],
                                       (QySide)((opening->stones + ahead) % 2), QY_TINT_HINT);
        mark.number = opening->stones + ahead + 1;
        qy_marks_add(&adviser->marks, mark);
    }
}

static bool watched_move_stands(const QyAdviser *adviser)
{
    return adviser->watched != QY_NO_NODE &&
           qy_match_node(qy_game_screen_match(adviser->screen)) == adviser->watched;
}

static bool is_asking(const QyAdviser *adviser)
{
    return adviser->asking != NULL || adviser->opening_search != NULL;
}

static void speak(QyAdviser *adviser)
{
    static void (*const speakers[])(QyAdviser *) = {say_view, say_hint, say_opening, say_threat,
                                                    say_blunder};
    adviser->marks.count = 0;
    if (is_asking(adviser))
        qy_card_say(adviser->card, QY_TONE_PLAIN, _("Coach"), _("Let me look…"));
    else
        speakers[adviser->topic](adviser);
}

static bool dismiss(QyAdviser *adviser)
{
    const bool was_speaking = adviser->topic != TOPIC_VIEW || is_asking(adviser);
    qy_query_cancel(&adviser->asking);
    g_clear_pointer(&adviser->opening_search, qy_opening_search_free);
    adviser->topic = TOPIC_VIEW;
    return was_speaking;
}

void qy_adviser_update(QyAdviser *adviser, bool reviewed)
{
    QyGameScreen *screen = adviser->screen = qy_game_screen_of(adviser);
    QyMatch *match = qy_game_screen_match(screen);
    const QyNode viewed = qy_game_screen_cursor(screen);
    const int opening_acts = qy_game_screen_opening(screen)->act_count;
    const bool over = match != NULL && qy_match_is_over(match);
    const bool outdated = adviser->topic == TOPIC_BLUNDER
                              ? !watched_move_stands(adviser) || qy_game_screen_is_browsing(screen)
                              : viewed != adviser->viewed ||
                                    opening_acts != adviser->opening_acts || over != adviser->over;
    if (outdated || !qy_game_screen_allows_help(screen))
        dismiss(adviser);
    adviser->viewed = viewed;
    adviser->opening_acts = opening_acts;
    adviser->over = over;
    adviser->reviewed = reviewed;
    QyRating rating;
    qy_set_css_class(GTK_WIDGET(adviser), "reviewed",
                     viewed == QY_ROOT
                         ? reviewed
                         : qy_review_rating(qy_game_screen_record(screen), viewed, &rating));
    if (!qy_walker_stop(adviser->walker))
        speak(adviser);
}

bool qy_adviser_add_marks(QyAdviser *adviser, QyMarks *marks)
{
    if (qy_walker_add_marks(adviser->walker, marks))
        return true;
    *marks = adviser->marks;
    return marks->count > 0;
}

static void speak_of(QyAdviser *adviser, Topic topic)
{
    adviser->topic = topic;
    if (topic != TOPIC_VIEW)
        qy_game_screen_note_help(adviser->screen);
    qy_walker_stop(adviser->walker);
    speak(adviser);
    qy_game_screen_mark(adviser->screen);
    qy_reveal_part(adviser);
}

static void on_answer(const QyQuery *query, gpointer data)
{
    QyAdviser *adviser = data;
    const bool is_hint = query->kind == QY_QUERY_HINT;
    if (is_hint) {
        adviser->hint = query->hint;
        adviser->step = QY_HINT_IDEA;
    }
    keep_claim(adviser, adviser->viewed, query->position,
               is_hint ? &query->hint.gain : &query->threat);
    speak_of(adviser, is_hint ? TOPIC_HINT : TOPIC_THREAT);
}

static void ask(QyAdviser *adviser, QyQueryKind kind)
{
    g_autoptr(QyPosition) position = qy_position_copy(qy_game_screen_position(adviser->screen));
    qy_position_reopen(position);
    dismiss(adviser);
    qy_query_start(&adviser->asking, &(QyQuery){.kind = kind, .position = position}, on_answer,
                   adviser);
    speak_of(adviser, TOPIC_VIEW);
}

static void on_planned(const QyOpeningPlan *plan, void *data)
{
    QyAdviser *adviser = data;
    adviser->plan = *plan;
    dismiss(adviser);
    speak_of(adviser, TOPIC_OPENING);
}

static void ask_about_opening(QyAdviser *adviser, QyMatch *match)
{
    const QyLimits limits = {.level = OPENING_HINT_LEVEL, .seed = g_random_int()};
    adviser->opening_search = qy_opening_search_start(
        qy_match_opening(match), qy_match_position(match), &limits, on_planned, adviser);
    speak_of(adviser, TOPIC_VIEW);
}

void qy_adviser_hint(QyAdviser *adviser)
{
    QyMatch *match =
        qy_game_screen_is_browsing(adviser->screen) ? NULL : qy_game_screen_match(adviser->screen);
    const int user = match != NULL ? qy_match_user_seat(match) : QY_NO_SEAT;
    if (is_asking(adviser))
        return;
    if (user != QY_NO_SEAT && qy_match_seat_to_act(match) != user) {
        qy_game_screen_say(adviser->screen, qy_match_is_over(match) ? _("The game is over")
                                                                    : _("It is not your turn"));
    } else if (adviser->topic == TOPIC_HINT || adviser->topic == TOPIC_OPENING) {
        adviser->step = MIN(adviser->step + 1, QY_HINT_MOVE);
        speak_of(adviser, adviser->topic);
    } else if (match != NULL && !qy_opening_is_over(qy_match_opening(match))) {
        ask_about_opening(adviser, match);
    } else {
        ask(adviser, QY_QUERY_HINT);
    }
}

void qy_adviser_find_threat(QyAdviser *adviser)
{
    ask(adviser, QY_QUERY_THREAT);
}

bool qy_adviser_cancel(QyAdviser *adviser)
{
    return qy_walker_stop(adviser->walker) || dismiss(adviser);
}

static void on_judged(const QyQuery *query, gpointer data)
{
    QyAdviser *adviser = data;
    QyMatch *match = qy_game_screen_match(adviser->screen);
    const bool warns =
        query->judgement.verdict == QY_VERDICT_BLUNDER && watched_move_stands(adviser);
    if (warns && !qy_match_is_over(match))
        qy_match_set_paused(match, true);
    qy_match_hold(match, false);
    if (!warns)
        return;
    g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_mistake(query->position, &query->judgement);
    if (puzzle)
        qy_practice_add_mistake_of(qy_progress_get_default(), qy_match_setup(match)->profile,
                                   puzzle);
    dismiss(adviser);
    keep_claim(adviser, qy_record_parent(qy_game_screen_record(adviser->screen), adviser->watched),
               query->position, &query->judgement.claim);
    qy_sound_play(QY_SOUND_NOTICE);
    speak_of(adviser, TOPIC_BLUNDER);
}

/* Only against a machine: a person on the other side has not agreed to take-backs. */
void qy_adviser_watch(QyAdviser *adviser)
{
    QyMatch *match = qy_game_screen_match(qy_game_screen_of(adviser));
    const QyRecord *record = qy_match_record(match);
    const QyNode node = qy_match_node(match);
    const QyPlayer *players = qy_match_setup(match)->players;
    const int seat = qy_match_seat_of(match, qy_other_side(qy_record_side_to_move(record, node)));
    if (qy_record_ply(record, node) <= qy_match_opening(match)->stones ||
        players[seat].kind != QY_PLAYER_HUMAN ||
        !qy_player_is_machine(&players[qy_other_seat(seat)]))
        return;
    dismiss(adviser);
    qy_query_cancel(&adviser->watching);
    if (!qy_settings_get_bool(qy_settings_get_default(), QY_KEY_WARN_OF_BLUNDERS, false) ||
        qy_record_move(record, node) == QY_MOVE_PASS)
        return;
    adviser->watched = node;
    g_autoptr(QyPosition) position = qy_review_position(record, node);
    const QyQuery query = {
        .kind = QY_QUERY_JUDGE, .position = position, .move = qy_record_move(record, node)};
    qy_query_start(&adviser->watching, &query, on_judged, adviser);
    qy_match_hold(match, true);
}

void qy_adviser_reset(QyAdviser *adviser)
{
    adviser->screen = NULL;
    qy_walker_stop(adviser->walker);
    dismiss(adviser);
    qy_query_cancel(&adviser->watching);
    g_clear_pointer(&adviser->claim_position, qy_position_free);
    adviser->watched = adviser->viewed = QY_NO_NODE;
    adviser->marks.count = 0;
}

/* ---- Playing a line through ---- */

static void walk(QyAdviser *adviser, const QyPosition *start, const QyClaim *claim, QyNode from)
{
    if (!qy_walker_start(adviser->walker, start, claim, from))
        return;
    qy_card_show_buttons(adviser->card, false);
    qy_reveal_part(adviser);
}

static void on_walk_stopped(QyAdviser *adviser)
{
    qy_card_show_buttons(adviser->card, true);
    if (adviser->screen == NULL)
        return;
    qy_game_screen_preview(adviser->screen, NULL);
    speak(adviser);
    qy_game_screen_mark(adviser->screen);
}

void qy_adviser_show_line(QyAdviser *adviser, const QyLine *line)
{
    const QyPosition *position = qy_game_screen_position(adviser->screen);
    const QyClaim claim = {
        .frame = QY_FRAME_MISSED, .proof.line = *line, .side = qy_position_side(position)};
    g_autofree char *text =
        qy_notation_write_line(position, line->moves, MIN(line->length, MAX_SPOKEN_PLIES),
                               qy_game_screen_notation(adviser->screen));
    walk(adviser, position, &claim, adviser->viewed);
    qy_card_say(adviser->card, QY_TONE_PLAIN, _("Live Analysis"), text);
}

static void show_claim(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                       GVariant *parameter G_GNUC_UNUSED)
{
    QyAdviser *adviser = QY_ADVISER(widget);
    const QyClaim *claim = &adviser->claim;
    if (!adviser->claim_position)
        return;
    g_autoptr(QyPosition) start =
        qy_frame_start(adviser->claim_position, claim->played, claim->frame);
    QyNode from = claim->frame == QY_FRAME_THREAT ? QY_NO_NODE : adviser->claim_node;
    if (claim->frame == QY_FRAME_ALLOWED)
        from = qy_record_find_child(qy_game_screen_record(adviser->screen), from, claim->played);
    walk(adviser, start, claim, from);
}

static void answer_warning(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    QyAdviser *adviser = QY_ADVISER(widget);
    QyMatch *match = qy_game_screen_match(adviser->screen);
    dismiss(adviser);
    if (g_str_equal(action, "adviser.take-back"))
        qy_match_undo(match);
    qy_match_set_paused(match, false);
}

static void qy_adviser_class_init(QyAdviserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "adviser.show", NULL, show_claim);
    gtk_widget_class_install_action(widget_class, "adviser.take-back", NULL, answer_warning);
    gtk_widget_class_install_action(widget_class, "adviser.keep", NULL, answer_warning);
    g_type_ensure(QY_TYPE_COACH_CARD);
    g_type_ensure(QY_TYPE_WALKER);
    gtk_widget_class_set_template_from_resource(widget_class, QY_RESOURCES "/coach/adviser.ui");
    gtk_widget_class_bind_template_child(widget_class, QyAdviser, card);
    gtk_widget_class_bind_template_child(widget_class, QyAdviser, walker);
    gtk_widget_class_bind_template_callback(widget_class, on_walk_stopped);
}

static void qy_adviser_init(QyAdviser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
