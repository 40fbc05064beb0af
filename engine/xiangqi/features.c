#include "xiangqi/features.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

uint16_t xq_placements[PIECE_CODES][CELLS];

static void number_placements(void)
{
    uint16_t next = FIRST_PLACEMENT;
    for (QyKind kind = QY_GENERAL; kind <= QY_SOLDIER; kind++)
        for (int y = 0; y < RANKS; y++)
            for (int x = 0; x < FILES; x++) {
                if (!xq_can_stand(QY_FIRST, kind, cell_at(x, y)))
                    continue;
                xq_placements[piece_code(QY_FIRST, kind)][cell_at(x, y)] = next;
                xq_placements[piece_code(QY_SECOND, kind)][cell_at(x, RANKS - 1 - y)] = next++;
            }
}

void xq_features_init(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, number_placements);
}

/* Bits low to high, both included. */
static inline unsigned span(int low, int high)
{
    return (2U << high) - (1U << low);
}

static inline int ray_class(int free_cells)
{
    static const uint8_t classes[RANKS] = {0, 1, 2, 2, 3, 3, 4, 4, 4, 4};
    return classes[free_cells];
}

/* Marks what a chariot or cannon attacks, and returns how freely it moves. */
static inline int survey_slider(const XqBoard *board, Control *control, int cell, QySide side,
                                bool cannon)
{
    const Rays rays = rays_from(board, cell);
    const int *hit = cannon ? rays.second : rays.first;
    const int column = cell & 15, row = cell >> 4;
    unsigned rank = span(hit[1] & 15, hit[0] & 15), file = span(hit[3] >> 4, hit[2] >> 4);
    rank ^= cannon ? span(rays.first[1] & 15, rays.first[0] & 15) : 1U << column;
    file ^= cannon ? span(rays.first[3] >> 4, rays.first[2] >> 4) : 1U << row;
    control->swept_ranks[side][row] |= (uint16_t)rank;
    control->swept_files[side][column] |= (uint16_t)file;
    for (int i = 0; i < 4; i++)
        control->marks[hit[i]] |=
            (uint8_t)((cannon ? BY_CANNON : BY_CHARIOT) << (ATTACKER_BITS * side));
    return RAY_CLASSES * ray_class(rays.first[0] - rays.first[1] - 2) +
           ray_class((rays.first[2] - rays.first[3]) / UP - 2);
}

static inline int count_between(unsigned bits, int at, int other)
{
    unsigned between = bits & ((1U << max_int(at, other)) - (2U << min_int(at, other)));
    int count = 0;
    for (int i = 0; i < 3; i++) {
        count += between != 0;
        between &= between - 1;
    }
    return count;
}

static inline int line_aim(const XqBoard *board, int cell, int general, int first)
{
    const int dx = (cell & 15) - (general & 15), dy = (cell >> 4) - (general >> 4);
    if (dx == 0)
        return first + count_between(board->file_bits[cell & 15], cell >> 4, general >> 4);
    if (dy == 0)
        return first + 4 + count_between(board->rank_bits[cell >> 4], cell & 15, general & 15);
    return abs(dx) == 1 ? first + 8 : abs(dy) == 1 ? first + 9 : NO_FEATURE;
}

static inline int near_aim(int cell, int general, QySide side, int first)
{
    const int dx = abs((cell & 15) - (general & 15)), dy = (cell >> 4) - (general >> 4);
    const int ahead = side == QY_FIRST ? dy : -dy;
    return (dx <= 3) & (abs(dy) <= 3) ? first + 4 * (ahead + 3) + dx : NO_FEATURE;
}

static inline void mark(Control *control, int cell, int bit, bool reached)
{
    control->marks[cell] |= (uint8_t)(reached * bit);
}

/* The first pass: the attacks of one side, and the facts that need no knowledge of the other's. */
static inline void survey(const XqBoard *board, QySide side, Features *features, Control *control)
{
    const uint8_t *cells = board->cells;
    const int general = board->general[qy_other_side(side)], shift = ATTACKER_BITS * (int)side;
    for (uint32_t slots = board->alive[side]; slots;) {
        const int slot = take_lowest_bit(&slots), at = PLAYABLE_SLOTS * (int)side + slot;
        const int cell = board->cell_of[side][slot];
        int freedom = NO_FEATURE, aim = NO_FEATURE;
        switch (kind_of(cells[cell])) {
        case QY_GENERAL:
            for (int i = 0; i < 4; i++)
                mark(control, cell + STRAIGHT[i], BY_CHARIOT << shift,
                     in_a_palace(cell + STRAIGHT[i]));
            break;
        case QY_ADVISOR:
            for (int i = 0; i < 4; i++)
                mark(control, cell + DIAGONAL[i], BY_SMALL << shift,
                     in_a_palace(cell + DIAGONAL[i]));
            break;
        case QY_ELEPHANT:
            for (int i = 0; i < 4; i++)
                mark(control, cell + 2 * DIAGONAL[i], BY_SMALL << shift,
                     !cells[cell + DIAGONAL[i]] & in_own_half(side, cell + DIAGONAL[i]));
            break;
        case QY_HORSE:
            for (int i = 0; i < 8; i++)
                mark(control, cell + HORSE_JUMPS[i / 2][i % 2], BY_HORSE << shift,
                     !cells[cell + STRAIGHT[i / 2]]);
            aim = near_aim(cell, general, side, HORSE_AIM);
            break;
        case QY_CHARIOT:
            freedom = CHARIOT_FREEDOM + survey_slider(board, control, cell, side, false);
            aim = line_aim(board, cell, general, CHARIOT_AIM);
            break;
        case QY_CANNON:
            freedom = CANNON_FREEDOM + survey_slider(board, control, cell, side, true);
            aim = line_aim(board, cell, general, CANNON_AIM);
            break;
        default:
            mark(control, cell + forward(side), BY_SMALL << shift, true);
            mark(control, cell - 1, BY_SMALL << shift, !in_own_half(side, cell));
            mark(control, cell + 1, BY_SMALL << shift, !in_own_half(side, cell));
            aim = near_aim(cell, general, side, SOLDIER_AIM);
        }
        features->of[PLACEMENT][at] = xq_placements[cells[cell]][cell];
        features->of[FREEDOM][at] = (uint16_t)freedom;
        features->of[AIM][at] = (uint16_t)aim;
    }
}

static inline bool is_safe_step(const XqBoard *board, const Control *control, int to, QySide side)
{
    return !(board->cells[to] & side_bit(side)) & !is_controlled(control, to, qy_other_side(side));
}

static inline int horse_freedom(const XqBoard *board, const Control *control, int cell, QySide side)
{
    int count = 0;
    for (int i = 0; i < 8; i++)
        count += !board->cells[cell + STRAIGHT[i / 2]] &
                 is_safe_step(board, control, cell + HORSE_JUMPS[i / 2][i % 2], side);
    return HORSE_FREEDOM + count;
}

/* Its safe steps, and whether nothing of its own shields it from the front. */
static inline int general_freedom(const XqBoard *board, const Control *control, QySide side)
{
    const int cell = board->general[side], facing = board->general[qy_other_side(side)];
    const unsigned between =
        (1U << max_int(cell >> 4, facing >> 4)) - (2U << min_int(cell >> 4, facing >> 4));
    const bool file_is_open = !(board->file_bits[facing & 15] & between);
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const int to = cell + STRAIGHT[i];
        count += in_a_palace(to) & is_safe_step(board, control, to, side) &
                 !(file_is_open & ((to & 15) == (facing & 15)));
    }
    const int ahead = board->cells[rays_from(board, cell).first[2 + side]];
    return GENERAL_FREEDOM + 2 * count + ((ahead & OUTSIDE) != side_bit(side));
}

/* The second pass. Whether a minor piece is defended matters only once it is attacked. */
static inline void relate(const XqBoard *board, QySide side, Features *features,
                          const Control *control)
{
    static const uint8_t cheapest[16] = {0, 2, 4, 2, 6, 2, 4, 2, 8, 2, 4, 2, 6, 2, 4, 2};
    const unsigned major_kinds = 1U << QY_HORSE | 1U << QY_CHARIOT | 1U << QY_CANNON;
    for (uint32_t slots = board->alive[side]; slots;) {
        const int slot = take_lowest_bit(&slots), at = PLAYABLE_SLOTS * (int)side + slot;
        const int cell = board->cell_of[side][slot];
        const QyKind kind = kind_of(board->cells[cell]);
        const int threat = cheapest[attackers_of(control, cell, qy_other_side(side))];
        const bool loose = !attackers_of(control, cell, side);
        const bool matters = (threat != 0) | (loose & (major_kinds >> kind & 1));
        features->of[TENSION][at] =
            (uint16_t)(matters *
                       (FIRST_TENSION + ((int)kind - 1) * TENSIONS_PER_KIND + threat + loose));
        if (kind == QY_HORSE)
            features->of[FREEDOM][at] = (uint16_t)horse_freedom(board, control, cell, side);
    }
    features->of[FREEDOM][PLAYABLE_SLOTS * side + board->slot_at[board->general[side]]] =
        (uint16_t)general_freedom(board, control, side);
}

void xq_find_features(const XqBoard *board, Features *features, Control *control)
{
    memset(features, 0, sizeof *features);
    memset(control, 0, sizeof *control);
    survey(board, QY_FIRST, features, control);
    survey(board, QY_SECOND, features, control);
    relate(board, QY_FIRST, features, control);
    relate(board, QY_SECOND, features, control);
}
