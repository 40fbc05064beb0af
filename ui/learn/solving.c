#include "learn/solving.h"

#include <glib/gi18n.h>

#include "app/window.h"
#include "coach/marks.h"
#include "coach/notation_choice.h"
#include "coach/phrases.h"
#include "coach/sentence.h"
#include "games/game.h"
#include "games/words.h"
#include "sound/sound.h"

enum { REPLY_MS = 550, SOLUTION_MS = 900, LONGEST_REFUTATION = 7 };

static QyNotation notation_of(const QySolving *solving)
{
    return qy_learners_notation(qy_window_of(solving->view));
}

static QyCoachCard *card_of(const QySolving *solving)
{
    return qy_exercise_view_card(solving->view);
}

static void allow_moves(QySolving *solving, bool allowed)
{
    qy_exercise_view_allow_moves(solving->view, allowed);
    g_object_set(g_action_map_lookup_action(G_ACTION_MAP(solving->actions), "hint"), "enabled",
                 allowed, NULL);
    g_object_set(g_action_map_lookup_action(G_ACTION_MAP(solving->actions), "solution"), "enabled",
                 allowed, NULL);
}

static void await_move(QySolving *solving, QyTone tone, const char *text)
{
    QyCoachCard *card = card_of(solving);
    qy_card_say(card, tone, solving->heading, text);
    qy_card_add_button(card, _("Hint"), "solving.hint");
    qy_card_add_button(card, _("Solution"), "solving.solution");
    if (solving->hooks->skip_action != NULL)
        qy_card_add_button(card, _("Skip"), solving->hooks->skip_action);
    allow_moves(solving, true);
}

static void judge(QySolving *solving, bool solved)
{
    const bool is_news = !solving->judged;
    solving->judged = true;
    solving->aided |= !solved;
    if (is_news && solving->hooks->judged != NULL)
        solving->hooks->judged(solving->owner, solved);
}

static void interrupt(QySolving *solving)
{
    qy_query_cancel(&solving->checking);
    g_clear_handle_id(&solving->timer, g_source_remove);
}

void qy_solving_stop(QySolving *solving)
{
    interrupt(solving);
    g_clear_pointer(&solving->position, qy_position_free);
    g_clear_pointer(&solving->puzzle, qy_puzzle_free);
    g_clear_pointer(&solving->heading, g_free);
    g_clear_pointer(&solving->introduction, g_free);
}

static char *usual_introduction(const QySolving *solving)
{
    const QyPuzzle *puzzle = solving->puzzle;
    if (puzzle->mistake == QY_MOVE_NONE && qy_position_rule(puzzle->position) == QY_RENJU)
        return g_strdup(_("This one is renju: Black has forbidden points."));
    if (puzzle->mistake == QY_MOVE_NONE)
        return g_strdup(_("Take your time, then play your move on the board."));
    g_autofree char *move = qy_move_phrase(puzzle->position, puzzle->mistake, notation_of(solving));
    return qy_fill(_("In the game, {move} was played. Can you do better?"), "move", move, NULL);
}

static void begin(QySolving *solving)
{
    interrupt(solving);
    g_clear_pointer(&solving->position, qy_position_free);
    solving->position = qy_position_copy(solving->puzzle->position);
    solving->rest = solving->puzzle->solution;
    solving->hints = 0;
    solving->was_shown = false;
    qy_exercise_view_set_up(solving->view, solving->position);
    gtk_widget_grab_focus(GTK_WIDGET(solving->view));
    await_move(solving, QY_TONE_PLAIN, solving->introduction);
}

void qy_solving_start(QySolving *solving, QyPuzzle *puzzle, const char *heading,
                      const char *introduction)
{
    qy_solving_stop(solving);
    solving->puzzle = puzzle;
    solving->aided = solving->judged = false;
    solving->heading = heading != NULL ? g_strdup(heading) : qy_puzzle_task(puzzle);
    solving->introduction =
        introduction != NULL ? g_strdup(introduction) : usual_introduction(solving);
    begin(solving);
}

static void play(QySolving *solving, QyMove move)
{
    qy_position_play(solving->position, move);
    qy_exercise_view_play(solving->view, move);
}

static void finish(QySolving *solving, QyTone tone, const char *heading, bool as_given)
{
    const QyPuzzle *puzzle = solving->puzzle;
    const QyClaim claim =
        qy_claim_describe(puzzle->position, QY_MOVE_NONE, QY_FRAME_MISSED, &puzzle->solution);
    g_autofree char *praise =
        as_given ? qy_solution_sentence(puzzle->position, &claim, notation_of(solving))
                 : g_strdup(_("Your way works too."));
    qy_card_say(card_of(solving), tone, heading, praise);
    allow_moves(solving, false);
    judge(solving, true);
    solving->hooks->finished(solving->owner);
}

static bool follows_solution(const QySolving *solving)
{
    const QyLine *line = &solving->puzzle->solution.line;
    const int plies = qy_position_plies(solving->position);
    for (int i = 0; i < MIN(plies, line->length); i++)
        if (qy_position_move_at(solving->position, i) != line->moves[i])
            return i > 0 && !qy_game_info(qy_position_game(solving->position))->pieces_move &&
                   plies == line->length;
    return true;
}

static gboolean play_reply(gpointer data)
{
    QySolving *solving = data;
    solving->timer = 0;
    play(solving, solving->answer.reply);
    await_move(solving, QY_TONE_GOOD, _("Right! Keep going."));
    return G_SOURCE_REMOVE;
}

static gboolean show_refutation(gpointer data)
{
    QySolving *solving = data;
    qy_exercise_view_play(solving->view, solving->showing.moves[0]);
    solving->showing = qy_line_part(&solving->showing, 1, solving->showing.length);
    if (solving->showing.length > 0)
        return G_SOURCE_CONTINUE;
    solving->timer = 0;
    return G_SOURCE_REMOVE;
}

static char *why_wrong(const QySolving *solving, const QyQuery *query)
{
    const QyAnswer *answer = &query->answer;
    g_autofree char *why =
        qy_claim_sentence(query->position, &answer->refutation, notation_of(solving));
    if (*why != '\0')
        return g_steal_pointer(&why);
    if (answer->reply == QY_MOVE_NONE)
        return g_strdup(_("That ends the game, and not in your favour."));
    g_autofree char *reply = qy_move_phrase(solving->position, answer->reply, notation_of(solving));
    return qy_fill(
        query->rest.kind >= QY_PROOF_WIN
            ? _("{side} answers {move}, and I no longer find a forced win.")
            : _("{side} answers {move}, and you have less than you could have had."),
        "side",
        qy_side_name(qy_position_game(solving->position), qy_position_side(solving->position)),
        "move", reply, NULL);
}

static void refute(QySolving *solving, const QyQuery *query)
{
    const QyClaim *refutation = &query->answer.refutation;
    g_autofree char *why = why_wrong(solving, query);
    qy_card_say(card_of(solving), QY_TONE_WARNING, _("Not quite"), why);
    QyMarks marks = {0};
    qy_marks_add_claim(&marks, qy_position_game(query->position), refutation, 0);
    qy_marks_show(&marks, qy_exercise_view_board(solving->view));
    qy_sound_play(QY_SOUND_REFUSED);
    solving->showing = qy_line_part(&refutation->proof.line, 0, LONGEST_REFUTATION);
    if (solving->showing.length == 0 && query->answer.reply != QY_MOVE_NONE)
        qy_line_add(&solving->showing, query->answer.reply);
    if (solving->showing.length > 0)
        solving->timer = g_timeout_add(SOLUTION_MS, show_refutation, solving);
    judge(solving, false);
}

static void say_wrong(QySolving *solving, const QyQuery *query)
{
    if (query->answer.kind == QY_ANSWER_SLOWER)
        qy_card_say(card_of(solving), QY_TONE_DOUBT, _("Nearly!"),
                    _("That wins too, but there is a quicker way."));
    else
        refute(solving, query);
    qy_position_undo(solving->position);
    qy_exercise_view_offer(solving->view, _("Try Again"), "solving.retry");
}

static void on_checked(const QyQuery *query, gpointer data)
{
    QySolving *solving = data;
    solving->answer = query->answer;
    if (query->answer.kind == QY_ANSWER_SOLVED) {
        qy_sound_play(QY_SOUND_WIN);
        finish(solving, QY_TONE_GOOD, _("Solved!"), follows_solution(solving));
    } else if (query->answer.kind == QY_ANSWER_RIGHT) {
        solving->rest = query->answer.rest;
        solving->hints = 0;
        solving->timer = g_timeout_add(REPLY_MS, play_reply, solving);
    } else {
        say_wrong(solving, query);
    }
}

static void try_move(QySolving *solving, guint attempted)
{
    const QyMove move = (QyMove)attempted;
    if (!solving->puzzle)
        return;
    const QyRefusal refusal = qy_position_refusal(solving->position, move);
    if (refusal != QY_ALLOWED) {
        qy_sound_play(QY_SOUND_REFUSED);
        await_move(solving, QY_TONE_DOUBT, qy_refusal_text(refusal));
        return;
    }
    const QyQuery query = {
        .kind = QY_QUERY_CHECK, .position = solving->position, .move = move, .rest = solving->rest};
    qy_query_start(&solving->checking, &query, on_checked, solving);
    play(solving, move);
    allow_moves(solving, false);
}

static void retry(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                  gpointer data)
{
    QySolving *solving = data;
    if (!solving->puzzle)
        return;
    interrupt(solving);
    qy_exercise_view_show(solving->view, solving->position);
    gtk_widget_grab_focus(GTK_WIDGET(solving->view));
    await_move(solving, QY_TONE_PLAIN,
               solving->hooks->skip_action != NULL ? _("Have another look.")
                                                   : solving->introduction);
}

/* The idea is free; being shown the place or the move counts as help. */
static void give_hint(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer data)
{
    QySolving *solving = data;
    if (!solving->puzzle)
        return;
    const QyHint hint = qy_hint_from_proof(solving->position, &solving->rest);
    if (solving->hints == 0 &&
        (hint.gain.kind == QY_CLAIM_NONE || solving->rest.kind == QY_PROOF_MATE))
        solving->hints++;
    const QyHintStep step = MIN((QyHintStep)solving->hints, QY_HINT_MOVE);
    solving->hints++;
    if (step != QY_HINT_IDEA)
        judge(solving, false);
    g_autofree char *text = qy_hint_sentence(solving->position, &hint, step, notation_of(solving));
    QyMarks marks = {0};
    qy_marks_add_hint(&marks, solving->position, &hint, step);
    qy_marks_show(&marks, qy_exercise_view_board(solving->view));
    await_move(solving, QY_TONE_PLAIN, text);
}

static gboolean play_solution(gpointer data)
{
    QySolving *solving = data;
    const QyLine *line = &solving->puzzle->solution.line;
    play(solving, line->moves[qy_position_plies(solving->position)]);
    if (qy_position_plies(solving->position) < line->length)
        return G_SOURCE_CONTINUE;
    solving->timer = 0;
    finish(solving, QY_TONE_PLAIN, _("Solution"), true);
    return G_SOURCE_REMOVE;
}

static void show_solution(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                          gpointer data)
{
    QySolving *solving = data;
    if (!solving->puzzle)
        return;
    begin(solving);
    solving->was_shown = true;
    allow_moves(solving, false);
    judge(solving, false);
    solving->timer = g_timeout_add(SOLUTION_MS, play_solution, solving);
}

static void start_again(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                        gpointer data)
{
    QySolving *solving = data;
    if (solving->puzzle)
        begin(solving);
}

static void add_key(GtkEventController *keys, guint key, const char *action)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(key, GDK_CONTROL_MASK),
                         gtk_named_action_new(action)));
}

void qy_solving_attach(QySolving *solving, QyExerciseView *view, const QySolvingHooks *hooks,
                       gpointer owner)
{
    static const GActionEntry entries[] = {{.name = "hint", .activate = give_hint},
                                           {.name = "solution", .activate = show_solution},
                                           {.name = "retry", .activate = retry},
                                           {.name = "again", .activate = start_again}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    *solving = (QySolving){.view = view, .hooks = hooks, .owner = owner, .actions = actions};
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), solving);
    gtk_widget_insert_action_group(GTK_WIDGET(view), "solving", G_ACTION_GROUP(actions));
    GtkEventController *keys = gtk_shortcut_controller_new();
    add_key(keys, GDK_KEY_h, "solving.hint");
    add_key(keys, GDK_KEY_r, "solving.again");
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    g_signal_connect_swapped(view, "move-attempted", G_CALLBACK(try_move), solving);
    g_signal_connect_swapped(view, "leaving", G_CALLBACK(qy_solving_stop), solving);
}
