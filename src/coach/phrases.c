#include "coach/phrases.h"

#include <glib/gi18n.h>

#include "coach/xiangqi_board.h"
#include "games/words.h"

char *qy_fill(const char *text, ...)
{
    GString *filled = g_string_new(text);
    va_list pairs;
    va_start(pairs, text);
    for (const char *name; (name = va_arg(pairs, const char *));) {
        const char *value = va_arg(pairs, const char *);
        g_autofree char *place = g_strconcat("{", name, "}", NULL);
        g_string_replace(filled, place, value ? value : "", 0);
    }
    va_end(pairs);
    return g_string_free(filled, FALSE);
}

char *qy_count_phrase(int count)
{
    const char *const words[] = {C_("count", "one"),   C_("count", "two"),  C_("count", "three"),
                                 C_("count", "four"),  C_("count", "five"), C_("count", "six"),
                                 C_("count", "seven"), C_("count", "eight")};
    if (count < 1 || count > (int)G_N_ELEMENTS(words))
        return g_strdup_printf("%d", count);
    return g_strdup(words[count - 1]);
}

static char *plain_move(const QyPosition *position, QyMove move)
{
    const QyPoint from = qy_move_from(QY_XIANGQI, move), to = qy_move_to(QY_XIANGQI, move);
    const QyPiece piece = qy_position_piece(position, from),
                  victim = qy_position_piece(position, to);
    const char *text =
        (to.y > from.y) == (piece.side == QY_FIRST) ? _("{piece} forward") : _("{piece} back");
    if (victim.kind != QY_EMPTY)
        text = _("{piece} takes {victim}");
    else if (to.y == from.y)
        text = _("{piece} sideways");
    return qy_fill(text, "piece", qy_piece_name(piece), "victim",
                   victim.kind != QY_EMPTY ? qy_piece_name(victim) : NULL, NULL);
}

char *qy_line_phrase(const QyPosition *position, const QyMove *moves, int count,
                     QyNotation notation)
{
    if (notation != QY_NOTATION_PLAIN || qy_position_game(position) != QY_XIANGQI)
        return qy_notation_write_line(position, moves, count, notation);
    g_autoptr(QyPosition) walk = qy_position_copy(position);
    g_autofree char *line = NULL;
    for (int i = 0; i < count; i++) {
        g_autofree char *before = line, *move = plain_move(walk, moves[i]);
        line =
            qy_fill(i > 0 ? _("{first}, {rest}") : "{rest}", "first", before, "rest", move, NULL);
        qy_position_play(walk, moves[i]);
    }
    return qy_fill(_("“{line}”"), "line", line, NULL);
}

char *qy_move_phrase(const QyPosition *position, QyMove move, QyNotation notation)
{
    return qy_line_phrase(position, &move, 1, notation);
}

char *qy_point_phrase(QyGame game, QyPoint point)
{
    return g_strdup_printf("%c%d", 'a' + point.x, game == QY_GOMOKU ? point.y + 1 : point.y);
}

/* The board labels Red's files with characters or digits, so English gives both as the {number}.
 * Chinese writes only the {numeral}. */
static const char *piece_text(const QyPosition *position, QyPlaced placed)
{
    int ahead = 0, behind = 0;
    for (int y = 0; y < QY_XIANGQI_RANKS; y++) {
        const QyPiece piece = qy_position_piece(position, (QyPoint){placed.point.x, y});
        if (y == placed.point.y || piece.kind != placed.piece.kind ||
            piece.side != placed.piece.side)
            continue;
        if ((y > placed.point.y) == (piece.side == QY_FIRST))
            ahead++;
        else
            behind++;
    }
    if (behind > 0 && ahead == 0)
        return _("the front {piece} on file {number}");
    if (ahead > 0 && behind == 0)
        return _("the rear {piece} on file {number}");
    return placed.point.x == 4 ? _("the central {piece}") : _("the {piece} on file {number}");
}

char *qy_piece_phrase(const QyPosition *position, QyPoint point, QyNotation notation)
{
    static const char *const numerals[] = {"一", "二", "三", "四", "五", "六", "七", "八", "九"};
    const QyPlaced placed = qy_placed_at(position, point);
    const bool is_red = placed.piece.side == QY_FIRST;
    if (notation == QY_NOTATION_PLAIN)
        return qy_fill(is_red ? _("the red {piece}") : _("the black {piece}"), "piece",
                       qy_piece_name(placed.piece), NULL);
    const int file = is_red ? QY_XIANGQI_FILES - 1 - point.x : point.x;
    const char digit[] = {(char)('1' + file), '\0'};
    g_autofree char *number =
        is_red ? g_strdup_printf("%s (%s)", digit, numerals[file]) : g_strdup(digit);
    const char *text =
        notation == QY_NOTATION_ICCS ? _("the {piece} on {point}") : piece_text(position, placed);
    g_autofree char *name = qy_point_phrase(QY_XIANGQI, point);
    return qy_fill(placed.piece.kind == QY_GENERAL ? _("the {piece}") : text, "piece",
                   qy_piece_name(placed.piece), "point", name, "number", number, "numeral",
                   is_red ? numerals[file] : digit, NULL);
}

static char *counted_pieces(QyPiece piece, int count)
{
    const bool starts_with_vowel = piece.kind == QY_ADVISOR || piece.kind == QY_ELEPHANT;
    const char *one = starts_with_vowel ? _("an {piece}") : _("a {piece}");
    g_autofree char *number = qy_count_phrase(count);
    return qy_fill(count == 1 ? one : _("{count} {piece}s"), "piece", qy_piece_name(piece), "count",
                   number, NULL);
}

char *qy_pieces_phrase(const int counts[QY_STONE], QySide side)
{
    static const QyKind cheapest_first[] = {QY_SOLDIER, QY_ELEPHANT, QY_ADVISOR,
                                            QY_CANNON,  QY_HORSE,    QY_CHARIOT};
    char *list = NULL;
    int listed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cheapest_first); i++) {
        const QyKind kind = cheapest_first[i];
        if (counts[kind] == 0)
            continue;
        g_autofree char *first = counted_pieces((QyPiece){kind, side}, counts[kind]);
        g_autofree char *rest = list;
        const char *joint = listed == 1 ? _("{first} and {rest}") : _("{first}, {rest}");
        list = listed++ ? qy_fill(joint, "first", first, "rest", rest, NULL) : g_strdup(first);
    }
    return list;
}

const char *qy_motif_phrase(QyClaimKind kind)
{
    switch (kind) {
    case QY_CLAIM_FORK:
        return _("a fork");
    case QY_CLAIM_PIN:
    case QY_CLAIM_PINNED_PROTECTOR:
        return _("a pin");
    case QY_CLAIM_DISCOVERED_CHECK:
        return _("a discovered check");
    case QY_CLAIM_DISCOVERED_ATTACK:
        return _("a discovered attack");
    case QY_CLAIM_MATE_THREAT:
        return _("a threat of mate");
    case QY_CLAIM_FIVE:
        return _("five in a row");
    case QY_CLAIM_OPEN_FOUR:
        return _("an open four");
    case QY_CLAIM_DOUBLE_FOUR:
        return _("a double four");
    case QY_CLAIM_FOUR_THREE:
        return _("a four-three");
    case QY_CLAIM_DOUBLE_THREE:
        return _("a double three");
    default:
        return NULL;
    }
}
