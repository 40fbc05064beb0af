/* Where the user looks, and hints for that position. */
#include "play/match_private.h"

#include <glib/gi18n.h>

enum { HINT_MS = 700, HINT_HASH_MB = 8 };

QyNode qy_match_view_node(QyMatch *match)
{
    return match->view;
}

const QyPosition *qy_match_view_position(QyMatch *match)
{
    return match->view_position;
}

bool qy_match_is_looking_back(QyMatch *match)
{
    return !match->study && match->view != match->head;
}

void qy_match_set_view(QyMatch *match, QyNode node)
{
    if (match->hinter)
        qy_thinker_cancel(match->hinter);
    g_clear_pointer(&match->view_position, qy_position_free);
    match->view = node;
    match->view_position = node == match->head ? qy_position_copy(match->position)
                                               : qy_record_position(match->record, node);
    match->news.flags |= QY_NEWS_VIEW;
}

void qy_match_look_at(QyMatch *match, QyNode node)
{
    if (node == QY_NO_NODE || node == match->view ||
        !qy_record_descends_from(match->record, node, QY_ROOT))
        return;
    qy_match_set_view(match, node);
    qy_match_commit(match);
}

bool qy_match_look_by(QyMatch *match, int plies)
{
    QyNode node = match->view;
    for (; plies < 0 && node != QY_ROOT; plies++)
        node = qy_record_parent(match->record, node);
    for (; plies > 0 && qy_record_child(match->record, node) != QY_NO_NODE; plies--)
        node = qy_record_child(match->record, node);
    if (node == match->view)
        return false;
    qy_match_look_at(match, node);
    return true;
}

void qy_match_lock_help(QyMatch *match, bool locked)
{
    match->help_locked = locked;
    if (locked && match->hinter)
        qy_thinker_cancel(match->hinter);
    qy_match_commit(match);
}

bool qy_match_help_allowed(QyMatch *match)
{
    return !match->help_locked || qy_match_is_over(match);
}

void qy_match_note_help(QyMatch *match)
{
    if (!qy_match_is_over(match))
        match->assisted = true;
}

static void on_hint(const QyReport *report, const GError *error G_GNUC_UNUSED, void *match)
{
    if (report->best != QY_MOVE_NONE)
        g_signal_emit_by_name(match, "hint", (guint)report->best);
    else
        qy_match_notice(match, _("There is no move to suggest here"));
}

bool qy_match_hint(QyMatch *match, GError **error)
{
    if (!qy_match_help_allowed(match) || match->closed)
        return qy_match_refuse(error, QY_MATCH_ERROR_NOT_NOW,
                               _("Hints are off until the game ends"));
    const bool playing = qy_match_user_seat(match) != QY_NO_SEAT;
    if (playing && !qy_match_is_looking_back(match) && !qy_match_can_play(match, error))
        return false;
    qy_match_note_help(match);
    if (!match->hinter)
        match->hinter = qy_thinker_new_builtin(1, HINT_HASH_MB);
    const QyLimits limits = {.move_ms = HINT_MS};
    qy_thinker_think(match->hinter, match->view_position, &limits, NULL, on_hint, match);
    return true;
}
