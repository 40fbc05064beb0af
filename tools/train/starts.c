#include "starts.h"

#include "xiangqi/position.h"

enum { TRIES = 2000 };

/* Leaves the piece out if all its points are taken, as an advisor's five can be. */
static void scatter(QyPosition *position, QyPiece piece, uint64_t *chance)
{
    for (int tried = 0; tried < TRIES; tried++) {
        const int x = random_below(chance, FILES);
        const QyPoint point = {x, random_below(chance, RANKS)};
        if (xq_can_stand(piece.side, piece.kind, cell_at(point.x, point.y)) &&
            qy_position_piece(position, point).kind == QY_EMPTY) {
            qy_position_put(position, point, piece);
            return;
        }
    }
}

static void scatter_army(QyPosition *position, QySide side, int attackers, uint64_t *chance)
{
    static const QyKind kinds[] = {QY_CHARIOT, QY_HORSE,   QY_HORSE,   QY_CANNON,
                                   QY_CANNON,  QY_SOLDIER, QY_SOLDIER, QY_SOLDIER};
    scatter(position, (QyPiece){QY_GENERAL, side}, chance);
    for (QyKind kind = QY_ADVISOR; kind <= QY_ELEPHANT; kind++)
        for (int count = random_below(chance, 3); count > 0; count--)
            scatter(position, (QyPiece){kind, side}, chance);
    for (int i = 0; i < attackers; i++)
        scatter(position, (QyPiece){kinds[random_below(chance, COUNT_OF(kinds))], side}, chance);
}

QyPosition *random_ending(uint64_t *chance)
{
    QyPosition *position = qy_position_new_xiangqi();
    do {
        const int attackers = 1 + random_below(chance, 4);
        qy_position_clear(position);
        scatter_army(position, QY_FIRST, attackers, chance);
        scatter_army(position, QY_SECOND, max_int(attackers - random_below(chance, 3), 0), chance);
        qy_position_set_side(position, (QySide)random_below(chance, 2));
    } while (qy_position_problem(position).kind != QY_PROBLEM_NONE);
    return position;
}

QyPosition *scattered(const char *pieces, uint64_t *chance)
{
    QyPosition *position = qy_position_new_xiangqi();
    qy_position_clear(position);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        scatter(position, (QyPiece){QY_GENERAL, side}, chance);
    for (const char *letter = pieces; *letter; letter++) {
        const int piece = xq_piece_of_letter(*letter);
        scatter(position, (QyPiece){kind_of(piece), side_of(piece)}, chance);
    }
    qy_position_set_side(position, (QySide)random_below(chance, 2));
    return position;
}
