#include "base/words.h"

#include <glib/gi18n.h>

const char *qy_game_name(QyGame game)
{
    return game == QY_XIANGQI ? _("Xiangqi") : _("Gomoku");
}

const char *qy_rule_name(QyRule rule)
{
    if (rule == QY_RENJU)
        return _("Renju");
    return rule == QY_STANDARD ? _("Exactly five") : _("Freestyle");
}

const char *qy_side_name(QyGame game, QySide side)
{
    if (game == QY_XIANGQI)
        return side == QY_FIRST ? _("Red") : _("Black");
    return side == QY_FIRST ? _("Black") : _("White");
}

const char *qy_piece_name(QyPiece piece)
{
    const bool red = piece.side == QY_FIRST;
    switch (piece.kind) {
    case QY_GENERAL:
        return red ? C_("red", "general") : C_("black", "general");
    case QY_ADVISOR:
        return red ? C_("red", "advisor") : C_("black", "advisor");
    case QY_ELEPHANT:
        return red ? C_("red", "elephant") : C_("black", "elephant");
    case QY_HORSE:
        return _("horse");
    case QY_CHARIOT:
        return _("chariot");
    case QY_CANNON:
        return _("cannon");
    case QY_SOLDIER:
        return red ? C_("red", "soldier") : C_("black", "soldier");
    case QY_STONE:
        return _("stone");
    case QY_EMPTY:
        break;
    }
    return _("empty");
}
