/* The actions of a match. */
#include <glib/gi18n.h>

#include "document/main_line.h"
#include "match/status.h"
#include "play/play_screen_private.h"
#include "storage/my_games.h"
#include "storage/scores.h"
#include "widgets/dialogs.h"

static QyMatch *match_of(gpointer screen)
{
    return qy_game_screen_match(screen);
}

/* ---- When a command applies ---- */

static bool user_is_playing(gpointer screen)
{
    return !qy_match_is_over(match_of(screen)) &&
           qy_match_user_seat(match_of(screen)) != QY_NO_SEAT;
}

static bool can_undo(gpointer screen)
{
    return QY_PLAY_SCREEN(screen)->restarted_game != NULL || qy_match_can_undo(match_of(screen));
}

static bool can_redo(gpointer screen)
{
    return qy_match_can_redo(match_of(screen));
}

static bool can_pass(gpointer screen)
{
    return qy_match_may_pass(match_of(screen)) && qy_match_can_play(match_of(screen), NULL);
}

static bool is_thinking(gpointer screen)
{
    return qy_match_is_thinking(match_of(screen));
}

static bool is_remote(gpointer screen)
{
    return qy_has_remote_player(match_of(screen));
}

static bool can_pause(gpointer screen)
{
    return !qy_match_is_over(match_of(screen)) && !is_remote(screen);
}

static bool can_step(gpointer screen)
{
    QyMatch *match = match_of(screen);
    return can_pause(screen) &&
           qy_player_is_machine(&qy_match_setup(match)->players[qy_match_seat_to_act(match)]);
}

static bool can_study(gpointer screen)
{
    return qy_match_is_over(match_of(screen)) || !is_remote(screen);
}

static bool can_restart(gpointer screen)
{
    return !is_remote(screen) || (qy_match_is_over(match_of(screen)) &&
                                  qy_match_user_seat(match_of(screen)) != QY_NO_SEAT);
}

static bool must_answer(gpointer screen)
{
    return qy_user_must_answer(match_of(screen));
}

static bool has_score(gpointer screen)
{
    const QyScore score =
        qy_scores_get(qy_progress_get_default(), qy_match_setup(match_of(screen)), 0);
    return can_pause(screen) && score.wins + score.draws + score.losses > 0;
}

/* ---- What it does ---- */

static void explain(gpointer screen, const GError *error)
{
    if (error != NULL)
        qy_game_screen_say(screen, error->message);
}

/* The new game has at most the computer's first move, and is not kept. */
static void undo_restart(QyPlayScreen *self)
{
    QyMyGames *my_games = qy_my_games_get_default();
    const QyRecord *record = qy_match_record(match_of(self));
    g_autofree char *stub = g_strdup(qy_my_games_path_of(my_games, match_of(self)));
    const bool noted = qy_record_comment(record, qy_match_node(match_of(self))) ||
                       qy_record_comment(record, QY_ROOT);
    g_autoptr(GError) error = NULL;
    g_autoptr(QyMatch) match = qy_my_games_open(my_games, self->restarted_game, &error);
    explain(self, error);
    if (match == NULL)
        return;
    qy_window_set_match(qy_window_of(self), match);
    if (stub != NULL && !noted)
        qy_my_games_remove(my_games, stub, NULL);
}

static void undo(gpointer screen)
{
    qy_window_withdraw_offers(qy_window_of(screen));
    qy_game_screen_say(screen, NULL);
    if (QY_PLAY_SCREEN(screen)->restarted_game != NULL)
        undo_restart(screen);
    else
        qy_match_undo(match_of(screen));
}

static void redo(gpointer screen)
{
    qy_match_redo(match_of(screen));
}

static void pass(gpointer screen)
{
    g_autoptr(GError) error = NULL;
    qy_match_play(match_of(screen), QY_MOVE_PASS, &error);
    explain(screen, error);
}

static void offer(gpointer screen, QyOffer what)
{
    g_autoptr(GError) error = NULL;
    qy_match_make_offer(match_of(screen), what, &error);
    explain(screen, error);
}

static void offer_draw(gpointer screen)
{
    offer(screen, QY_OFFER_DRAW);
}

static void swap_sides(gpointer screen)
{
    offer(screen, QY_OFFER_REMATCH);
}

static void answer(gpointer screen, bool accepted)
{
    g_autoptr(GError) error = NULL;
    qy_match_answer(match_of(screen), accepted, &error);
    explain(screen, error);
}

static void accept_offer(gpointer screen)
{
    answer(screen, true);
}

static void decline_offer(gpointer screen)
{
    answer(screen, false);
}

static void restart(gpointer screen)
{
    QyPlayScreen *self = screen;
    QyMatch *match = match_of(screen);
    if (is_remote(screen)) {
        swap_sides(screen);
        return;
    }
    char *left = g_steal_pointer(&self->restarted_game);
    if (left == NULL && !qy_match_is_over(match) && qy_match_can_undo(match))
        left = g_strdup(qy_my_games_path_of(qy_my_games_get_default(), match));
    qy_window_withdraw_offers(qy_window_of(screen));
    qy_match_restart(match, false);
    self->restarted_game = left;
    qy_commands_update(qy_play_commands, screen);
    if (left != NULL)
        qy_window_toast_action(qy_window_of(screen), _("The game was restarted"),
                               C_("toast", "Undo"), "game.undo");
}

static void on_resign_answer(int choice, gpointer screen)
{
    g_autoptr(GError) error = NULL;
    if (choice == 1 && match_of(screen) != NULL)
        qy_match_resign(match_of(screen), &error);
    explain(screen, error);
}

/* A local resignation can be undone, so only one that is sent away is asked about. */
static void resign(gpointer screen)
{
    const QyQuestion question = {
        .heading = _("Resign this game?"),
        .choices = {{_("_Cancel"), QY_CHOICE_PLAIN}, {_("_Resign"), QY_CHOICE_SUGGESTED}}};
    if (is_remote(screen))
        qy_ask(GTK_WINDOW(qy_window_of(screen)), &question, on_resign_answer, screen);
    else
        on_resign_answer(1, screen);
    if (qy_match_is_over(match_of(screen)))
        qy_window_toast_action(qy_window_of(screen), _("You resigned"), C_("toast", "Undo"),
                               "game.undo");
}

static void move_now(gpointer screen)
{
    qy_match_move_now(match_of(screen));
}

static void toggle_pause(gpointer screen)
{
    qy_match_set_paused(match_of(screen), !qy_match_is_paused(match_of(screen)));
}

static void step(gpointer screen)
{
    qy_match_step(match_of(screen));
}

static void look_at_game(gpointer screen)
{
    qy_document_go_to(qy_game_screen_document(screen), qy_match_node(match_of(screen)));
}

static void reset_score(gpointer screen)
{
    qy_scores_reset(qy_progress_get_default(), qy_match_setup(match_of(screen)));
    qy_game_screen_refresh(screen);
}

static void open_chat(gpointer screen)
{
    if (gtk_widget_get_visible(GTK_WIDGET(QY_PLAY_SCREEN(screen)->chat)))
        qy_chat_tab_open(QY_PLAY_SCREEN(screen)->chat);
}

static void study(gpointer screen)
{
    QyWindow *window = qy_window_of(screen);
    g_autoptr(QyRecord) record = qy_document_snapshot(qy_game_screen_document(screen));
    g_autoptr(QyDocument) document = qy_document_new(record, false);
    const QyPosition *view = qy_game_screen_position(screen);
    for (int ply = 0; ply < qy_position_plies(view); ply++)
        qy_document_go_to(document, qy_record_find_child(qy_document_record(document),
                                                         qy_document_cursor(document),
                                                         qy_position_move_at(view, ply)));
    qy_window_set_study(window, document);
    qy_game_screen_say(qy_window_get_game_screen(window),
                       _("Move for either side to try other lines."));
}

static bool can_play_on(gpointer screen)
{
    return match_of(screen) != NULL && qy_match_can_play_on(match_of(screen));
}

static void play_on(gpointer screen)
{
    qy_match_play_on(match_of(screen));
}

static void try_next_level(gpointer screen)
{
    QySetup setup = *qy_match_setup(match_of(screen));
    for (int seat = 0; seat < QY_SEATS; seat++)
        if (qy_player_has_level(&setup.players[seat]))
            setup.players[seat].level = MIN(setup.players[seat].level + 1, QY_MAX_LEVEL);
    qy_settings_set_setup(qy_settings_get_default(), &setup);
    qy_window_start_game(qy_window_of(screen), &setup);
}

const QyCommand qy_play_commands[] = {
    {"game.undo", undo, can_undo, "<Control>z", N_("Undo")},
    {"game.redo", redo, can_redo, "<Control><Shift>z|<Control>y", N_("Redo")},
    {"play.pass", pass, can_pass, "<Control>minus", N_("Pass")},
    {"play.move-now", move_now, is_thinking, "<Control>m", N_("Move Now")},
    {"play.pause", toggle_pause, can_pause, "<Control>p", N_("Pause or Resume")},
    {"play.step", step, can_step, "<Control>period", N_("One Move")},
    {"play.offer-draw", offer_draw, user_is_playing, "<Control>equal", N_("Offer a Draw")},
    {"play.resign", resign, user_is_playing, "<Control>Delete", N_("Resign")},
    {"play.restart", restart, can_restart, "<Control>r", N_("Restart")},
    {"play.accept", accept_offer, must_answer, "<Control>Return", N_("Accept an Offer")},
    {"play.decline", decline_offer, must_answer, "<Control>BackSpace", N_("Decline an Offer")},
    {"play.chat", open_chat, is_remote, "F7", N_("Chat in a network game")},
    {"play.play-on", play_on, can_play_on, NULL, NULL},
    {"play.next-level", try_next_level, can_restart, NULL, NULL},
    {"play.swap-sides", swap_sides, can_restart, NULL, NULL},
    {"play.reset-score", reset_score, has_score, NULL, NULL},
    {"play.look-at-game", look_at_game, NULL, NULL, NULL},
    {"play.study", study, can_study, NULL, NULL},
    {0}};

QY_DEFINE_COMMAND_RUNNER(run_command, qy_play_commands)

static void decide(GtkWidget *screen, const char *action G_GNUC_UNUSED, GVariant *value)
{
    g_autoptr(GError) error = NULL;
    qy_match_decide(match_of(screen), (QyOpeningValue)g_variant_get_int32(value), &error);
    explain(screen, error);
}

void qy_play_screen_install_commands(GtkWidgetClass *class)
{
    qy_commands_install(qy_play_commands, class, run_command);
    gtk_widget_class_install_action(class, "play.decide", "i", decide);
}
