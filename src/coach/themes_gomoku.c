/* The merits and faults of a stone. */
#include <stdlib.h>

#include "coach/rows.h"
#include "coach/themes_private.h"

enum {
    FOURS_NODES = 2000,
    OPEN_THREE_PLIES = 3, /* a win by fours this short is only an open three */
    NEAR = 2,
    LITTLE_ROOM = 8, /* of the twenty stretches through a point */
    MORE_ROOM = 5,
    NEAR_EDGE = 2, /* points between a stone and the edge */
    FURTHER_IN = 2
};

static const double HOPELESS = 0.02;

static QyShapes own_shapes(const QyPly *ply)
{
    return qy_gomoku_shapes(ply->before, ply->to, ply->side);
}

static bool wins_by_fours(const QyPosition *position, QyLine *line)
{
    line->length = qy_gomoku_forced_win(position, QY_BY_FOURS, FOURS_NODES, line->moves);
    return line->length > 0;
}

static bool is_threatened_by_fours(const QyPosition *position, QyLine *line)
{
    g_autoptr(QyPosition) passed = qy_position_passed(position);
    return wins_by_fours(passed, line) && line->length > OPEN_THREE_PLIES &&
           qy_line_ends_in_win(passed, line);
}

static bool threatens_fours(const QyPly *ply, QyClaim *claim)
{
    QyLine earlier;
    return is_threatened_by_fours(ply->after, &claim->threat) &&
           !wins_by_fours(ply->before, &earlier);
}

static bool stops_fours(const QyPly *ply, QyClaim *claim)
{
    QyLine still;
    return own_shapes(ply).fours == 0 && ply->chance > HOPELESS &&
           is_threatened_by_fours(ply->before, &claim->threat) &&
           !wins_by_fours(ply->after, &still);
}

static bool is_wanted_by_other(const QyPly *ply)
{
    const QySide other = qy_other_side(ply->side);
    const QyShapes shapes = qy_gomoku_shapes(ply->before, ply->to, other);
    return (shapes.five || shapes.fours > 0 || shapes.threes > 0) &&
           (other == QY_SECOND || qy_gomoku_forbidden(ply->before, ply->to) == QY_ALLOWED);
}

static bool counters(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    return own_shapes(ply).threes > 0 && is_wanted_by_other(ply);
}

static bool takes_key_point(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    const QyShapes shapes = qy_gomoku_shapes(ply->before, ply->to, qy_other_side(ply->side));
    return shapes.threes > 0 && is_wanted_by_other(ply);
}

static bool threatens_again(const QyPly *ply)
{
    g_autoptr(QyPosition) answered = qy_position_along(ply->after, &ply->rest, 1);
    return qy_makes_threat(answered, ply->rest.moves[1]);
}

static bool keeps_initiative(const QyPly *ply, QyClaim *claim)
{
    if (ply->rest.length < 2 || !qy_makes_threat(ply->before, qy_gomoku_move(ply->to)) ||
        !threatens_again(ply))
        return false;
    claim->victim.point = qy_move_to(QY_GOMOKU, ply->rest.moves[1]);
    return true;
}

/* The lines through the point on which it joins the side's stones with room for five. */
static int lines_served(const QyPosition *position, QyPoint point, QySide side)
{
    int lines = 0;
    for (int way = 0; way < QY_WAYS; way++) {
        int stones = 0;
        for (int first = 1 - QY_ROW; first <= 0; first++)
            stones += MAX(qy_stretch_stones(position, point, way, first, side, NULL), 0);
        lines += stones >= 2;
    }
    return lines;
}

static bool serves_lines(const QyPly *ply, QyClaim *claim)
{
    claim->counts[0] = lines_served(ply->before, ply->to, ply->side);
    return claim->counts[0] >= 2;
}

static bool cuts_lines(const QyPly *ply, QyClaim *claim)
{
    claim->counts[0] = lines_served(ply->before, ply->to, qy_other_side(ply->side));
    return claim->counts[0] >= 2;
}

static bool serves_a_line(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    return lines_served(ply->before, ply->to, ply->side) > 0;
}

static bool cuts_a_line(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    return lines_served(ply->before, ply->to, qy_other_side(ply->side)) > 0;
}

static bool has_open_three(const QyPosition *position, QySide side)
{
    for (int y = 0; y < qy_position_height(position); y++)
        for (int x = 0; x < qy_position_width(position); x++)
            if (qy_position_piece(position, (QyPoint){x, y}).kind == QY_EMPTY &&
                qy_gomoku_shapes(position, (QyPoint){x, y}, side).open_four)
                return true;
    return false;
}

static bool has_rival(const QyPly *ply)
{
    return ply->rival != QY_MOVE_NONE && ply->rival != QY_MOVE_PASS;
}

/* Both moves stop the same three, with stones of it between them. */
static bool blocks_wrong_side(const QyPly *ply, QyClaim *claim)
{
    const QySide other = qy_other_side(ply->side);
    QyPoint fives[2];
    if (!has_rival(ply) || qy_five_points(ply->before, other, fives) > 0)
        return false;
    const QyPoint end = qy_move_to(QY_GOMOKU, ply->rival);
    const int dx = end.x - ply->to.x, dy = end.y - ply->to.y, steps = MAX(abs(dx), abs(dy));
    if ((dx != 0 && dy != 0 && abs(dx) != abs(dy)) || steps > QY_ROW)
        return false;
    for (int i = 1; i < steps; i++) {
        const QyPoint at = {ply->to.x + i * dx / steps, ply->to.y + i * dy / steps};
        if (qy_position_piece(ply->before, at).kind != QY_EMPTY &&
            qy_position_piece(ply->before, at).side == other)
            qy_claim_add_point(claim, at);
    }
    g_autoptr(QyPosition) instead = qy_position_after(ply->before, ply->rival);
    return claim->point_count > 0 && has_open_three(ply->before, other) &&
           !has_open_three(ply->after, other) && !has_open_three(instead, other);
}

static bool leads_nowhere(const QyPly *ply)
{
    return ply->rest.length >= 2 && !is_wanted_by_other(ply) && !threatens_again(ply);
}

static bool spends_four(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    return own_shapes(ply).fours == 1 && own_shapes(ply).threes == 0 && leads_nowhere(ply);
}

static bool spends_three(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    return own_shapes(ply).fours == 0 && own_shapes(ply).threes == 1 && leads_nowhere(ply);
}

static bool is_astray(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    int stones = 0;
    for (int y = 0; y < qy_position_height(ply->before); y++)
        for (int x = 0; x < qy_position_width(ply->before); x++) {
            if (qy_position_piece(ply->before, (QyPoint){x, y}).kind == QY_EMPTY)
                continue;
            if (MAX(abs(x - ply->to.x), abs(y - ply->to.y)) <= NEAR)
                return false;
            stones++;
        }
    return stones > 0;
}

static int room_at(const QyPosition *position, QyPoint point, QySide side)
{
    int room = 0;
    for (int way = 0; way < QY_WAYS; way++)
        for (int first = 1 - QY_ROW; first <= 0; first++)
            room += qy_stretch_stones(position, point, way, first, side, NULL) >= 0;
    return room;
}

static bool lacks_room(const QyPly *ply, QyClaim *claim)
{
    if (!has_rival(ply) || is_wanted_by_other(ply))
        return false;
    claim->counts[0] = room_at(ply->before, qy_move_to(QY_GOMOKU, ply->rival), ply->side);
    claim->counts[1] = room_at(ply->before, ply->to, ply->side);
    return claim->counts[1] <= LITTLE_ROOM && claim->counts[0] >= claim->counts[1] + MORE_ROOM;
}

static int margin_of(const QyPosition *position, QyPoint point)
{
    const int last = qy_position_width(position) - 1;
    return MIN(MIN(point.x, point.y), last - MAX(point.x, point.y));
}

static bool hugs_edge(const QyPly *ply, G_GNUC_UNUSED QyClaim *claim)
{
    const int margin = margin_of(ply->before, ply->to);
    return has_rival(ply) && !is_wanted_by_other(ply) && margin <= NEAR_EDGE &&
           margin_of(ply->before, qy_move_to(QY_GOMOKU, ply->rival)) >= margin + FURTHER_IN;
}

const QyThemeRule qy_gomoku_themes[] = {{QY_THEME_FOURS_THREAT, 7, threatens_fours},
                                        {QY_THEME_STOPS_FOURS, 1, stops_fours},
                                        {QY_THEME_INITIATIVE, 4, keeps_initiative},
                                        {QY_THEME_COUNTERS, 4, counters},
                                        {QY_THEME_KEY_POINT, 2, takes_key_point},
                                        {QY_THEME_TWO_LINES, 2, serves_lines},
                                        {QY_THEME_CUTS_LINES, 1, cuts_lines},
                                        {QY_THEME_ONE_LINE, 1, serves_a_line},
                                        {QY_THEME_CUTS_A_LINE, 1, cuts_a_line},
                                        {QY_THEME_WRONG_SIDE, QY_FAULT, blocks_wrong_side},
                                        {QY_THEME_SPENT_FOUR, QY_FAULT, spends_four},
                                        {QY_THEME_SPENT_THREE, QY_FAULT, spends_three},
                                        {QY_THEME_ASTRAY, QY_FAULT, is_astray},
                                        {QY_THEME_NO_ROOM, QY_FAULT, lacks_room},
                                        {QY_THEME_EDGE, QY_FAULT, hugs_edge},
                                        {0}};
