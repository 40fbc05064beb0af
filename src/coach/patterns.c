/* Recognises the named mates of xiangqi in the last position of a line. */
#include <stdlib.h>

#include "coach/xiangqi_board.h"

/* The points to which a general could step, were they free. Returns how many. */
static int flight_points(QyPoint general, QyPoint flights[4])
{
    static const QyPoint steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const QyPoint to = {general.x + steps[i].x, general.y + steps[i].y};
        if (to.x >= 3 && to.x <= 5 && ((to.y >= 0 && to.y <= 2) || (to.y >= 7 && to.y <= 9)))
            flights[count++] = to;
    }
    return count;
}

/* Its own pieces take every step that would leave the cannon's line. */
static bool is_smothered(const QyPosition *end, QyPoint general, QyPoint cannon)
{
    QyPoint flights[4];
    for (int i = flight_points(general, flights) - 1; i >= 0; i--) {
        const QyPiece piece = qy_position_piece(end, flights[i]);
        const bool in_line =
            cannon.x == general.x ? flights[i].x == general.x : flights[i].y == general.y;
        if (!in_line && (piece.kind == QY_EMPTY || piece.side != qy_position_side(end)))
            return false;
    }
    return true;
}

static QyPattern cannon_pattern(const QyPosition *end, QyPoint general, QyPoint cannon)
{
    QyPoint at = {-1, -1};
    if (qy_position_piece(end, cannon).kind != QY_CANNON ||
        qy_pieces_between(end, cannon, general, &at) != 1)
        return QY_PATTERN_NONE;
    const QyPiece screen = qy_position_piece(end, at);
    if (screen.side == qy_position_side(end))
        return screen.kind == QY_ADVISOR && is_smothered(end, general, cannon)
                   ? QY_PATTERN_SMOTHERED
                   : QY_PATTERN_NONE;
    if (screen.kind == QY_HORSE && abs(at.x - general.x) + abs(at.y - general.y) == 2)
        return QY_PATTERN_HORSE_CANNON;
    return screen.kind == QY_CANNON ? QY_PATTERN_DOUBLE_CANNON : QY_PATTERN_NONE;
}

/* A horse in front of an elephant's home point that checks the general, or keeps it from going
 * back to its own. */
static bool has_stable_horse(const QyPosition *end, QyPoint general)
{
    const bool black_is_mated = qy_position_side(end) == QY_SECOND;
    const QyPoint home = {4, black_is_mated ? 9 : 0};
    const int from_home = abs(general.x - home.x) + abs(general.y - home.y);
    if (from_home > 1 || (from_home == 1 && qy_position_piece(end, home).kind != QY_EMPTY))
        return false;
    for (int x = 2; x <= 6; x += 4) {
        const QyPoint stable = {x, black_is_mated ? 8 : 1};
        const QyPiece piece = qy_position_piece(end, stable);
        if (piece.kind == QY_HORSE && piece.side != qy_position_side(end) &&
            qy_bears_on(end, stable, home))
            return true;
    }
    return false;
}

void qy_describe_mate(QyClaim *claim, const QyPosition *start)
{
    const QyLine *line = &claim->proof.line;
    g_autoptr(QyPosition) end = qy_position_along(start, line, line->length);
    if (qy_position_ruling(end).reason != QY_REASON_CHECKMATE)
        return;
    const QySide mated = qy_other_side(claim->side);
    claim->kind = QY_CLAIM_MATE;
    qy_claim_add_point(claim, qy_general_point(start, mated));

    const QyPoint general = qy_general_point(end, mated);
    QyPoint checkers[QY_MAX_ATTACKERS];
    const int count = qy_xiangqi_attackers(end, general, claim->side, checkers);
    for (int i = 0; i < count && claim->pattern == QY_PATTERN_NONE; i++)
        claim->pattern = cannon_pattern(end, general, checkers[i]);
    if (claim->pattern == QY_PATTERN_NONE && has_stable_horse(end, general))
        claim->pattern = QY_PATTERN_STABLE_HORSE;
}
