#include "play/result.h"

#include <glib/gi18n.h>

#include "base/words.h"

const char *qy_result_headline(QyGame game, QyResult result)
{
    if (result.outcome == QY_UNDECIDED)
        return NULL;
    if (result.outcome == QY_DRAWN)
        return C_("result", "Draw");
    if (result.outcome == QY_FIRST_WINS)
        return game == QY_XIANGQI ? _("Red wins") : _("Black wins");
    return game == QY_XIANGQI ? _("Black wins") : _("White wins");
}

static char *ruling_text(QyReason reason, const char *loser)
{
    switch (reason) {
    case QY_REASON_CHECKMATE:
        return g_strdup_printf(_("%s is checkmated"), loser);
    case QY_REASON_STALEMATE:
        return g_strdup_printf(_("%s has no legal move"), loser);
    case QY_REASON_PERPETUAL_CHECK:
        return g_strdup_printf(_("%s gave perpetual check"), loser);
    case QY_REASON_PERPETUAL_CHASE:
        return g_strdup_printf(_("%s chased a piece perpetually"), loser);
    case QY_REASON_REPETITION:
        return g_strdup(_("The same position arose three times"));
    case QY_REASON_MOVE_LIMIT:
        return g_strdup(_("Sixty moves passed without a capture"));
    case QY_REASON_MATERIAL:
        return g_strdup(_("Neither side has a piece that can attack"));
    case QY_REASON_FIVE:
        return g_strdup(_("Five in a row"));
    case QY_REASON_FORBIDDEN:
        return g_strdup_printf(_("%s played on a forbidden point"), loser);
    case QY_REASON_FULL_BOARD:
        return g_strdup(_("The board is full"));
    case QY_REASON_NONE:
        break;
    }
    return NULL;
}

char *qy_result_reason(QyGame game, QyResult result)
{
    const char *loser = qy_side_name(game, result.outcome == QY_FIRST_WINS ? QY_SECOND : QY_FIRST);
    switch (result.ending) {
    case QY_ENDED_BY_RULE:
        return ruling_text(result.reason, loser);
    case QY_ENDED_BY_RESIGNATION:
        return g_strdup_printf(_("%s resigned"), loser);
    case QY_ENDED_BY_AGREEMENT:
        return g_strdup(_("The players agreed to a draw"));
    case QY_ENDED_ON_TIME:
        return g_strdup_printf(_("%s ran out of time"), loser);
    case QY_ENDED_NOT:
        break;
    }
    return NULL;
}

char *qy_result_sentence(QyGame game, QyResult result)
{
    const char *headline = qy_result_headline(game, result);
    g_autofree char *reason = qy_result_reason(game, result);
    if (!headline || !reason)
        return g_strdup(headline);
    return g_strdup_printf(C_("result, then reason", "%s. %s."), headline, reason);
}

const char *qy_refusal_text(QyRefusal refusal)
{
    static const char *const texts[] = {
        [QY_REFUSED_OFF_BOARD] = N_("Click on the board"),
        [QY_REFUSED_NO_PIECE] = N_("There is no piece there"),
        [QY_REFUSED_OPPONENTS_PIECE] = N_("That piece belongs to the other side"),
        [QY_REFUSED_POINT_TAKEN] = N_("That point is taken"),
        [QY_REFUSED_WRONG_SHAPE] = N_("That piece does not move that way"),
        [QY_REFUSED_LEAVES_PALACE] = N_("That piece must stay in the palace"),
        [QY_REFUSED_CROSSES_RIVER] = N_("The elephant cannot cross the river"),
        [QY_REFUSED_EYE_BLOCKED] = N_("The elephant’s eye is blocked"),
        [QY_REFUSED_LEG_BLOCKED] = N_("The horse’s leg is blocked"),
        [QY_REFUSED_PATH_BLOCKED] = N_("Another piece is in the way"),
        [QY_REFUSED_NEEDS_ONE_SCREEN] = N_("The cannon captures by jumping over exactly one piece"),
        [QY_REFUSED_SOLDIER_BACKWARDS] = N_("A soldier cannot move backwards"),
        [QY_REFUSED_SOLDIER_SIDEWAYS] = N_("A soldier moves sideways only across the river"),
        [QY_REFUSED_GENERALS_FACE] = N_("The generals would face each other"),
        [QY_REFUSED_STAYS_IN_CHECK] = N_("Your general would still be in check"),
        [QY_REFUSED_EXPOSES_GENERAL] = N_("That would put your general in check"),
        [QY_REFUSED_DOUBLE_THREE] = N_("Double three: that point is forbidden to Black"),
        [QY_REFUSED_DOUBLE_FOUR] = N_("Double four: that point is forbidden to Black"),
        [QY_REFUSED_OVERLINE] = N_("Six or more in a row: that point is forbidden to Black"),
    };
    return refusal < G_N_ELEMENTS(texts) && texts[refusal] ? _(texts[refusal]) : NULL;
}

char *qy_repetition_warning(const QyPosition *position)
{
    if (qy_position_game(position) != QY_XIANGQI)
        return NULL;
    const QyRuling ruling = qy_xiangqi_looming_ruling(position);
    const char *offender =
        qy_side_name(QY_XIANGQI, ruling.outcome == QY_FIRST_WINS ? QY_SECOND : QY_FIRST);
    if (ruling.reason == QY_REASON_PERPETUAL_CHECK)
        return g_strdup_printf(_("%s must vary, or lose by perpetual check"), offender);
    if (ruling.reason == QY_REASON_PERPETUAL_CHASE)
        return g_strdup_printf(_("%s must vary, or lose by perpetual chase"), offender);
    if (ruling.outcome == QY_DRAWN)
        return g_strdup(_("One more repetition draws the game"));
    return NULL;
}
