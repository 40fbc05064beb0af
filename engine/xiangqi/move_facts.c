#include "xiangqi/move_facts.h"

#include <stdlib.h>

/* By kind: the points from which such a piece of the mover's would bear on some target. */
typedef struct {
    Points from[QY_STONE];
} Approaches;

/* The points to leave, and to enter, that aim one side's chariots and cannons at a target. */
typedef struct {
    Points left, entered;
} Lines;

typedef struct {
    Approaches general, majors, minors, defenceless;
    Lines own, enemy;
} Prospects;

static inline bool is_major(int piece)
{
    return kind_of(piece) >= QY_HORSE && kind_of(piece) <= QY_CANNON;
}

static inline Points all_if(bool condition)
{
    return (Points){0, 0} - (uint64_t)condition;
}

/* A defended piece fears only a cheaper one. */
static ALWAYS_INLINE void approach(const XqBoard *board, int cell, bool loose, Approaches *to)
{
    const Rays rays = rays_from(board, cell);
    const Points near = cross_to(rays.first), own_half = all_if(in_own_half(board->side, cell));
    const Points worth_a_horse = all_if(loose || kind_of(board->cells[cell]) == QY_CHARIOT);
    to->from[QY_CHARIOT] |= near & all_if(loose);
    to->from[QY_CANNON] |= (near ^ cross_to(rays.second)) & worth_a_horse;
    to->from[QY_HORSE] |= horse_sources(board, cell) & worth_a_horse;
    to->from[QY_SOLDIER] |= xq_points.point[cell - forward(board->side)] |
                            ((xq_points.point[cell - 1] | xq_points.point[cell + 1]) & ~own_half);
    to->from[QY_ELEPHANT] |= elephant_attacks(board, cell);
    to->from[QY_ADVISOR] |= xq_points.advisor[cell];
    to->from[QY_GENERAL] |= xq_points.general[cell] & all_if(loose);
}

static inline Points all_if_target(int piece, QySide side)
{
    const uint32_t targets = 1 << QY_GENERAL | 1 << QY_HORSE | 1 << QY_CHARIOT | 1 << QY_CANNON;
    return all_if(targets << side_bit(side) >> piece & 1);
}

static Lines find_lines(const XqBoard *board, QySide side)
{
    const QySide enemy = qy_other_side(side);
    Lines lines = {{0, 0}, {0, 0}};
    for (uint32_t slots = living(board, side, QY_CHARIOT); slots;) {
        const Rays rays = rays_from(board, board->cell_of[side][take_lowest_bit(&slots)]);
        for (int way = 0; way < 4; way++)
            lines.left |= xq_points.point[rays.first[way]] &
                          all_if_target(board->cells[rays.second[way]], enemy);
    }
    for (uint32_t slots = living(board, side, QY_CANNON); slots;) {
        const int cell = board->cell_of[side][take_lowest_bit(&slots)];
        Rays rays = rays_from(board, cell);
        for (int way = 0; way < 4; way++)
            if (!all_if_target(board->cells[rays.first[way]], enemy)[0])
                rays.first[way] = cell;
        lines.entered |= cross_to(rays.first);
    }
    return lines;
}

static void find_prospects(const XqBoard *board, const Control *control, Prospects *prospects)
{
    const QySide side = board->side, enemy = qy_other_side(side);
    *prospects = (Prospects){.own = find_lines(board, side), .enemy = find_lines(board, enemy)};
    approach(board, board->general[enemy], true, &prospects->general);
    uint32_t majors = living(board, enemy, QY_HORSE) | living(board, enemy, QY_CHARIOT) |
                      living(board, enemy, QY_CANNON);
    Points minors = control->occupied[enemy] & ~xq_points.point[board->general[enemy]];
    while (majors) {
        const int cell = board->cell_of[enemy][take_lowest_bit(&majors)];
        approach(board, cell, !is_controlled(control, cell, enemy), &prospects->majors);
        minors ^= xq_points.point[cell];
    }
    minors &= ~control->by[enemy][BY_CHARIOT];
    const Points defenceless =
        control->occupied[side] & control->by[enemy][BY_CHARIOT] & ~control->by[side][BY_CHARIOT];
    for (int half = 0; half < 2; half++) {
        for (uint64_t bits = minors[half]; bits; bits &= bits - 1)
            approach(board, xq_points.cell_of[half][__builtin_ctzll(bits)], true,
                     &prospects->minors);
        for (uint64_t bits = defenceless[half]; bits; bits &= bits - 1)
            approach(board, xq_points.cell_of[half][__builtin_ctzll(bits)], true,
                     &prospects->defenceless);
    }
}

static inline int offset_between(QySide side, int cell, int other)
{
    const int ahead = (other >> 4) - (cell >> 4);
    return FILES * (RANKS - 1 + (side == QY_FIRST ? ahead : -ahead)) +
           abs((other & 15) - (cell & 15));
}

/* A piece defends the points that it can move to, unless it is a cannon, and that does not count.
 */
static inline Points lost_points(const Control *control, int piece)
{
    const QySide side = side_of(piece);
    const Points *threats = control->by[qy_other_side(side)];
    const Points defended =
        kind_of(piece) == QY_CANNON ? control->by[side][BY_CHARIOT] : control->twice[side];
    const Points cheaper =
        threats[kind_of(piece) == QY_CHARIOT ? BY_CANNON : BY_SMALL] & all_if(is_major(piece));
    return cheaper | (threats[BY_CHARIOT] & ~defended);
}

/* Where a piece's tension is among those of all kinds. */
static inline int tension_index(const XqBoard *board, const Features *features, int cell)
{
    const int tension =
        features->of[TENSION][PLAYABLE_SLOTS * (int)board->side + board->slot_at[cell]];
    return tension ? tension - FIRST_TENSION
                   : ((int)kind_of(board->cells[cell]) - 1) * TENSIONS_PER_KIND;
}

static inline int effect_at(const Prospects *prospects, QyKind kind, const Points *attacked,
                            const Points *lost, int to)
{
    return EFFECT_CHECKS * has_cell(&prospects->general.from[kind], to) |
           EFFECT_THREATENS_MAJOR * has_cell(&prospects->majors.from[kind], to) |
           EFFECT_THREATENS_MINOR * has_cell(&prospects->minors.from[kind], to) |
           EFFECT_DEFENDS * has_cell(&prospects->defenceless.from[kind], to) |
           EFFECT_IS_ATTACKED * has_cell(attacked, to) | EFFECT_IS_LOST * has_cell(lost, to);
}

void xq_find_move_facts(const XqBoard *board, const Features *features, const Control *control,
                        RecentMoves recent, const QyMove *moves, int count,
                        MoveFacts *restrict facts)
{
    const QySide side = board->side, enemy = qy_other_side(side);
    Prospects prospects;
    find_prospects(board, control, &prospects);
    const int last = recent.enemy ? move_to(recent.enemy) : board->general[enemy];
    const int last_kind = recent.enemy ? (int)kind_of(board->cells[last]) : QY_EMPTY;
    const QyMove going_back = make_move(move_to(recent.own), move_from(recent.own));
    for (int i = 0; i < count;) {
        const int from = move_from(moves[i]), piece = board->cells[from];
        const int kind = (int)kind_of(piece) - 1;
        const Points lost = lost_points(control, piece);
        const int escape = FIRST_ESCAPE + EFFECTS * tension_index(board, features, from);
        const int pair = OFFSETS * (QY_STONE * kind + last_kind);
        const int lines_left = LINE_OWN_LEFT * has_cell(&prospects.own.left, from) |
                               LINE_ENEMY_LEFT * has_cell(&prospects.enemy.left, from);
        MoveFacts shared = {0};
        shared.rows[ROW_LEAVES] = FIRST_LEAVING + xq_placements[piece][from];
        shared.terms[TERM_FROM_LAST] =
            (uint16_t)(FIRST_FROM_LAST + pair + offset_between(side, from, last));
        for (; i < count && move_from(moves[i]) == from; i++) {
            const int to = move_to(moves[i]);
            const int effect =
                effect_at(&prospects, kind_of(piece), &control->by[enemy][BY_CHARIOT], &lost, to);
            const int lines = lines_left | LINE_OWN_ENTERED * has_cell(&prospects.own.entered, to) |
                              LINE_ENEMY_ENTERED * has_cell(&prospects.enemy.entered, to);
            const int recency = (from == move_to(recent.own)) + (moves[i] == going_back);
            facts[i] = shared;
            facts[i].effect = (uint16_t)effect;
            facts[i].rows[ROW_ARRIVES] = FIRST_ARRIVAL + xq_placements[piece][to];
            facts[i].rows[ROW_EFFECT] = (uint16_t)(FIRST_EFFECT + EFFECTS * kind + effect);
            facts[i].terms[TERM_ESCAPE] = (uint16_t)(escape + effect);
            facts[i].terms[TERM_LINES] =
                (uint16_t)(FIRST_LINES + 2 * (LINE_CHANGES * (RECENCIES * kind + recency) + lines) +
                           effect / EFFECT_IS_LOST);
            facts[i].terms[TERM_TO_LAST] =
                (uint16_t)(FIRST_TO_LAST + pair + offset_between(side, to, last));
        }
    }
}
