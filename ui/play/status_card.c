#include "play/status_card.h"

#include <glib/gi18n.h>

#include "app/screen.h"
#include "course/path.h"
#include "games/opening_text.h"
#include "match/status.h"
#include "record/record_opening.h"
#include "storage/scores.h"
#include "widgets/widgets.h"

enum { NUMBERS_PER_ROW = 8, LAST_LEARNERS_LEVEL = 4 };

struct _QyStatusCard {
    GtkBox parent_instance;

    GtkLabel *seal, *news, *headline, *reason, *warning, *message, *score, *next_text;
    GtkWidget *offer, *colours, *instead, *numbers, *ending, *rematch, *again, *back, *study;
    GtkWidget *pausing, *resume, *pause, *step, *move_now, *next_step;
};

G_DEFINE_FINAL_TYPE(QyStatusCard, qy_status_card, GTK_TYPE_BOX)

static int count_people(QyMatch *match)
{
    return qy_match_count_players(match, QY_PLAYER_HUMAN);
}

/* What the other player has decided since the user last acted. It outlasts their next stone. */
static char *describe_news(QyMatch *match)
{
    const QyOpening *opening = qy_match_opening(match);
    const int user = qy_match_user_seat(match);
    const int plies_since = qy_position_plies(qy_match_position(match)) - opening->stones;
    if (user == QY_NO_SEAT || qy_match_is_over(match) || plies_since > 1 ||
        (plies_since == 1 && qy_match_seat_to_act(match) != user))
        return NULL;
    int first = opening->act_count;
    while (first > 0 && opening->acts[first - 1].by_opener != (user == qy_match_opener(match)))
        first--;
    return qy_record_opening_text(qy_match_record(match), opening, first);
}

/* As stamped on a scroll: victory, or peace for a draw. A loss is not rubbed in. */
static const char *seal_for(QyMatch *match)
{
    if (qy_match_result(match).outcome == QY_DRAWN)
        return "和";
    return qy_user_has_lost(match) ? NULL : C_("seal", "勝");
}

static char *describe_score(QyMatch *match)
{
    const int people = count_people(match);
    const int seat = people == 1 ? qy_match_user_seat(match) : 0;
    QyScore score = {qy_match_tally(match, seat), qy_match_tally(match, QY_NO_SEAT),
                     qy_match_tally(match, 1 - seat)};
    if (!qy_has_remote_player(match))
        score = qy_scores_get(qy_progress_get_default(), qy_match_setup(match), seat);
    if (score.wins + score.draws + score.losses == 0)
        return NULL;
    g_autofree char *text =
        g_strdup_printf(_("Won %d · Drawn %d · Lost %d"), score.wins, score.draws, score.losses);
    const char *name = qy_match_name(match, seat);
    if (g_str_equal(name, qy_match_name(match, 1 - seat)))
        name = qy_side_name(qy_match_game(match), qy_match_side_of(match, seat));
    return people == 1 ? g_steal_pointer(&text) : g_strjoin("\n", name, text, NULL);
}

/* NULL unless somebody has won. */
static char *name_winner(QyMatch *match)
{
    const QyOutcome outcome = qy_match_result(match).outcome;
    if (outcome != QY_FIRST_WINS && outcome != QY_SECOND_WINS)
        return NULL;
    const QySide side = outcome == QY_FIRST_WINS ? QY_FIRST : QY_SECOND;
    const int seat = qy_match_seat_of(match, side);
    const QyPlayer *player = &qy_match_setup(match)->players[seat];
    const bool lone_machine = qy_player_has_level(player) && count_people(match) == 1;
    return g_strdup_printf(_("%s wins as %s"),
                           lone_machine && *player->name == '\0' ? _("Computer")
                                                                 : qy_match_name(match, seat),
                           qy_side_name(qy_match_game(match), side));
}

static void show_words(QyStatusCard *card, QyMatch *match, bool ended, bool looking_back)
{
    const QyGame game = qy_match_game(match);
    const QyResult result = qy_match_result(match);
    g_autofree char *status = qy_match_status(match);
    g_autofree char *reason = ended ? qy_result_reason(game, result) : NULL;
    g_autofree char *victory = name_winner(match);
    const char *headline = status;
    if (looking_back)
        headline = _("Looking back");
    else if (!ended && qy_has_remote_player(match) && qy_match_state(match).clocks_held)
        headline = _("Waiting for the other player…");
    else if (ended && count_people(match) == 1 && result.outcome != QY_DRAWN &&
             !qy_user_has_lost(match))
        headline = _("You win!");
    else if (ended)
        headline = victory != NULL ? victory : qy_result_headline(game, result);
    qy_show_text(card->headline, headline);
    qy_set_css_class(GTK_WIDGET(card->headline), "long", g_utf8_strlen(headline, -1) > 22);
    qy_show_text(card->reason, looking_back ? status : reason);
    qy_show_text(card->seal, ended && !looking_back && qy_can_write_chinese(GTK_WIDGET(card))
                                 ? seal_for(match)
                                 : NULL);

    g_autofree char *offer = qy_match_offer_text(match);
    g_autofree char *warning = qy_match_warning(match);
    qy_show_text(card->warning, offer != NULL ? offer : warning);
    g_autofree char *news = looking_back ? NULL : describe_news(match);
    qy_show_text(card->news, news);
    g_autofree char *score = describe_score(match);
    qy_show_text(card->score, score);
}

/* Returns whether the user has a decision to make with these buttons. */
static bool show_decision(QyStatusCard *card, QyMatch *match)
{
    const QyOpening *opening = qy_match_opening(match);
    const bool due = !qy_match_is_over(match) && !qy_match_is_looking_back(match) &&
                     qy_match_seat_to_act(match) == qy_match_user_seat(match);
    const bool swaps = due && opening->step->kind == QY_STEP_SWAP;
    const bool declares = due && opening->step->kind == QY_STEP_DECLARE;
    g_autofree char *instead = swaps ? qy_opening_alternative(opening) : NULL;
    gtk_widget_set_visible(card->colours, swaps);
    gtk_widget_set_visible(card->instead, instead != NULL);
    if (instead != NULL)
        gtk_button_set_label(GTK_BUTTON(card->instead), instead);
    gtk_widget_set_visible(card->numbers, declares);
    for (int i = 0; declares && i < QY_MAX_FIFTHS; i++) {
        GtkWidget *button = gtk_grid_get_child_at(GTK_GRID(card->numbers), i % NUMBERS_PER_ROW,
                                                  i / NUMBERS_PER_ROW);
        if (button == NULL) {
            g_autofree char *number = g_strdup_printf("%d", i + 1),
                            *action = g_strdup_printf("play.decide(%d)", i + 1);
            button = qy_button_new(number, NULL, action, NULL);
            gtk_grid_attach(GTK_GRID(card->numbers), button, i % NUMBERS_PER_ROW,
                            i / NUMBERS_PER_ROW, 1, 1);
        }
        gtk_widget_set_visible(button, i < opening->step->count);
    }
    return swaps || declares;
}

static void suggest(QyStatusCard *card, const char *text, const char *action)
{
    gtk_label_set_text(card->next_text, text);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card->next_step), action);
}

/* After a game against the computer. */
static void show_next_step(QyStatusCard *card, QyMatch *match)
{
    const int user = count_people(match) == 1 ? qy_match_user_seat(match) : QY_NO_SEAT;
    const QyPlayer *opponent =
        &qy_match_setup(match)->players[user != QY_NO_SEAT ? qy_other_seat(user) : 0];
    const bool applies =
        qy_match_is_over(match) && user != QY_NO_SEAT && qy_player_has_level(opponent);
    gtk_widget_set_visible(card->next_step, applies);
    if (!applies)
        return;
    const QyGame game = qy_match_game(match);
    const int lesson = qy_path_next_lesson(qy_progress_get_default(), game);
    const bool has_won =
        qy_match_result(match).outcome == qy_win_for(qy_match_side_of(match, user));
    if (qy_match_can_play_on(match)) {
        suggest(card, _("Play On to the End"), "play.play-on");
    } else if (has_won && !opponent->adaptive && opponent->level < QY_MAX_LEVEL) {
        g_autofree char *text = g_strdup_printf(_("Try Level %d"), opponent->level + 1);
        suggest(card, text, "play.next-level");
    } else if (lesson >= 0 && opponent->level <= LAST_LEARNERS_LEVEL) {
        g_autofree char *text =
            g_strdup_printf(_("Next lesson: %s"), _(qy_course(game)->lessons[lesson].title));
        suggest(card, text, "win.next-lesson");
    } else {
        suggest(card, _("Solve Some Puzzles"), "win.puzzles");
    }
}

void qy_status_card_show(QyStatusCard *card, QyMatch *match)
{
    const bool ended = qy_match_is_over(match), going_on = !ended;
    const bool looking_back = qy_match_is_looking_back(match);
    const bool paused = going_on && qy_match_is_paused(match);
    const bool local = !qy_has_remote_player(match);
    const bool machines = local && count_people(match) == 0;
    const bool timed = qy_match_setup(match)->clock.kind != QY_CLOCK_NONE;
    const bool choosing = show_decision(card, match);
    show_words(card, match, ended, looking_back);
    show_next_step(card, match);

    gtk_widget_set_visible(card->offer, qy_user_must_answer(match));
    gtk_widget_set_visible(card->back, looking_back);
    gtk_widget_set_visible(card->study, looking_back && (local || ended));
    gtk_widget_set_visible(card->ending, ended && !looking_back && !qy_user_must_answer(match));
    gtk_widget_set_visible(card->again, local);
    gtk_widget_set_visible(card->rematch, !local && count_people(match) > 0);
    gtk_widget_set_visible(card->pausing,
                           going_on && local && !looking_back && (paused || machines || timed));
    gtk_widget_set_visible(card->resume, paused);
    gtk_widget_set_visible(card->pause, !paused);
    gtk_widget_set_visible(card->step, machines);
    qy_set_css_class(card->pause, "flat", !machines);

    /* It keeps its place, so that the words above it stay still from move to move. */
    const bool thinking = qy_match_is_thinking(match);
    gtk_widget_set_visible(card->move_now, going_on && local && !paused && !looking_back &&
                                               !choosing && count_people(match) < QY_SEATS);
    qy_set_css_class(card->move_now, "offered", thinking);
}

void qy_status_card_say(QyStatusCard *card, const char *text)
{
    qy_show_text(card->message, text);
}

static void qy_status_card_class_init(QyStatusCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget_class, "statuscard");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
    gtk_widget_class_set_template_from_resource(widget_class, QY_RESOURCES "/play/status_card.ui");
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, seal);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, news);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, headline);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, reason);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, warning);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, message);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, score);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, offer);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, colours);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, instead);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, numbers);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, ending);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, rematch);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, again);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, back);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, study);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, pausing);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, resume);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, pause);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, step);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, move_now);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, next_step);
    gtk_widget_class_bind_template_child(widget_class, QyStatusCard, next_text);
}

static void qy_status_card_init(QyStatusCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
