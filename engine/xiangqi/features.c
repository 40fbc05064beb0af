#include "xiangqi/features.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

uint16_t xq_placements[PIECE_CODES][CELLS];

/* For a horse and a soldier of each side, by its cell less the enemy general's. */
enum { NEAR_AIM_CENTRE = RANKS * UP, NEAR = 3 };
static uint16_t near_aims[2][2][2 * NEAR_AIM_CENTRE];

static void number_near_aims(void)
{
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        for (int ahead = -NEAR; ahead <= NEAR; ahead++)
            for (int aside = -NEAR; aside <= NEAR; aside++) {
                const int at = NEAR_AIM_CENTRE + ahead * forward(side) + aside;
                const int aim = (NEAR + 1) * (ahead + NEAR) + abs(aside);
                near_aims[side][0][at] = (uint16_t)(HORSE_AIM + aim);
                near_aims[side][1][at] = (uint16_t)(SOLDIER_AIM + aim);
            }
}

/* For a chariot and a cannon of each side, by the first and the second piece that it sees. */
static uint16_t x_rays[2][2][PIECE_CODES][PIECE_CODES];

static void number_x_rays(QySide side)
{
    for (QyKind near = QY_GENERAL; near <= QY_SOLDIER; near++)
        for (QyKind far = QY_GENERAL; far <= QY_SOLDIER; far++) {
            const int pair = QY_SOLDIER * ((int)near - 1) + (int)far - 1;
            const int own = piece_code(side, near), enemy = piece_code(qy_other_side(side), near);
            const int target = piece_code(qy_other_side(side), far);
            x_rays[side][0][enemy][target] = (uint16_t)(CHARIOT_X_RAY + pair);
            x_rays[side][1][enemy][target] = (uint16_t)(CANNON_X_RAY + 2 * pair);
            x_rays[side][1][own][target] = (uint16_t)(CANNON_X_RAY + 2 * pair + 1);
        }
}

static void fill_tables(void)
{
    xq_fill_point_tables();
    number_near_aims();
    number_x_rays(QY_FIRST);
    number_x_rays(QY_SECOND);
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
    pthread_once(&once, fill_tables);
}

static inline int ray_freedom(const Rays *rays)
{
    static const uint8_t classes[RANKS + 2] = {0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 4};
    return RAY_CLASSES * classes[rays->first[0] - rays->first[1]] +
           classes[(rays->first[2] - rays->first[3]) >> 4];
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

/* One side's pieces, as the first pass finds them. */
typedef struct {
    const XqBoard *board;
    QySide side;
    Features *features;
    Points occupied, majors;
    Points once, twice;                              /* attacked by the pieces so far */
    Points chariot_reach, horse_reach, cannon_reach; /* up to and with the first piece met */
    Rays from_general;
} Army;

static ALWAYS_INLINE void note(const Army *army, Channel channel, int slot, int feature)
{
    army->features->of[channel][PLAYABLE_SLOTS * (int)army->side + slot] = (uint16_t)feature;
}

/* Notes where the pieces of one kind stand and aim, and returns what they attack. */
static ALWAYS_INLINE Points survey_kind(Army *army, QyKind kind)
{
    const XqBoard *board = army->board;
    const QySide side = army->side;
    const int general = board->general[qy_other_side(side)];
    Points attacks = {0, 0};
    int ray_slot = kind == QY_CANNON ? PLAYABLE_SLOTS / 2 : 0;
    for (uint32_t slots = living(board, side, kind); slots;) {
        const int slot = take_lowest_bit(&slots), cell = board->cell_of[side][slot];
        Points own;
        army->occupied |= xq_points.point[cell];
        note(army, PLACEMENT, slot, xq_placements[piece_code(side, kind)][cell]);
        if (kind == QY_CHARIOT || kind == QY_CANNON) {
            const bool cannon = kind == QY_CANNON;
            const Rays rays = rays_from(board, cell);
            const Points reach = cross_to(rays.first);
            own = cannon ? reach ^ cross_to(rays.second) : reach;
            *(cannon ? &army->cannon_reach : &army->chariot_reach) |= reach;
            for (int way = 0; way < 4; way++)
                note(army, X_RAY, ray_slot++,
                     x_rays[side][cannon][board->cells[rays.first[way]]]
                           [board->cells[rays.second[way]]]);
            note(army, FREEDOM, slot,
                 (cannon ? CANNON_FREEDOM : CHARIOT_FREEDOM) + ray_freedom(&rays));
            note(army, AIM, slot,
                 line_aim(board, cell, general, cannon ? CANNON_AIM : CHARIOT_AIM));
        } else if (kind == QY_HORSE || kind == QY_SOLDIER) {
            const bool horse = kind == QY_HORSE;
            own = horse ? horse_attacks(board, cell) : xq_points.soldier[side][cell];
            note(army, AIM, slot, near_aims[side][!horse][cell - general + NEAR_AIM_CENTRE]);
        } else if (kind == QY_ELEPHANT) {
            own = elephant_attacks(board, cell);
        } else {
            own = kind == QY_ADVISOR ? xq_points.advisor[cell] : xq_points.general[cell];
        }
        army->twice |= (army->once | attacks) & own;
        attacks |= own;
    }
    army->once |= attacks;
    return attacks;
}

static ALWAYS_INLINE void survey(Army *army, Control *control)
{
    Points *by = control->by[army->side];
    const Points horses = survey_kind(army, QY_HORSE), cannons = survey_kind(army, QY_CANNON);
    const Points chariots = survey_kind(army, QY_CHARIOT);
    army->majors = army->occupied;
    army->horse_reach = horses;
    army->from_general = rays_from(army->board, army->board->general[army->side]);
    by[BY_SMALL] = survey_kind(army, QY_SOLDIER);
    by[BY_SMALL] |= survey_kind(army, QY_ADVISOR);
    by[BY_SMALL] |= survey_kind(army, QY_ELEPHANT);
    by[BY_HORSE] = by[BY_SMALL] | horses;
    by[BY_CANNON] = by[BY_HORSE] | cannons;
    by[BY_CHARIOT] = by[BY_CANNON] | chariots | survey_kind(army, QY_GENERAL);
    control->twice[army->side] = army->twice;
    control->occupied[army->side] = army->occupied;
}

/* Its safe steps, and whether nothing of its own shields it from the front. */
static ALWAYS_INLINE int general_freedom(const Army *army, Points safe)
{
    const XqBoard *board = army->board;
    const QySide side = army->side;
    const int cell = board->general[side], facing = board->general[qy_other_side(side)];
    const unsigned between =
        (1U << (board->general[QY_SECOND] >> 4)) - (2U << (board->general[QY_FIRST] >> 4));
    if (!(board->file_bits[facing & 15] & between))
        safe &= ~xq_points.file_up_to[facing | (CELLS - UP)];
    const int ahead = board->cells[army->from_general.first[2 + side]];
    return GENERAL_FREEDOM + 2 * count_near_points(xq_points.general[cell] & safe) +
           ((ahead & OUTSIDE) != side_bit(side));
}

/* Whether a minor piece is defended matters only once it is attacked. */
static ALWAYS_INLINE void note_tension(const Army *army, const Control *control)
{
    const Points *threats = control->by[qy_other_side(army->side)];
    const Points loose = ~control->by[army->side][BY_CHARIOT];
    const Points tense = (army->occupied & threats[BY_CHARIOT]) | (army->majors & loose);
    for (int half = 0; half < 2; half++)
        for (uint64_t bits = tense[half]; bits; bits &= bits - 1) {
            const int bit = __builtin_ctzll(bits), cell = xq_points.cell_of[half][bit];
            static const uint8_t cheapest[ATTACKER_CLASSES + 1] = {0, 8, 6, 4, 2};
            uint64_t classes = 0;
            for (int by = 0; by < ATTACKER_CLASSES; by++)
                classes += threats[by][half] >> bit & 1;
            const int kind = (int)kind_of(army->board->cells[cell]);
            note(army, TENSION, army->board->slot_at[cell],
                 FIRST_TENSION + (kind - 1) * TENSIONS_PER_KIND + cheapest[classes] +
                     (int)(loose[half] >> bit & 1));
        }
}

static inline int major_set(int chariots, int horses, int cannons)
{
    return 9 * chariots + 3 * horses + cannons;
}

static ALWAYS_INLINE void note_material(const Army *army)
{
    const uint8_t *own = army->board->counts + side_bit(army->side);
    const uint8_t *enemy = army->board->counts + side_bit(qy_other_side(army->side));
    const int set = major_set(own[QY_CHARIOT], own[QY_HORSE], own[QY_CANNON]);
    note(army, OVERVIEW, AGAINST_GUARDS,
         FIRST_AGAINST_GUARDS + GUARD_SETS * set + 3 * enemy[QY_ADVISOR] + enemy[QY_ELEPHANT]);
    note(army, OVERVIEW, AGAINST_MAJORS,
         FIRST_AGAINST_MAJORS + MAJOR_SETS * set +
             major_set(enemy[QY_CHARIOT], enemy[QY_HORSE], enemy[QY_CANNON]));
    note(army, OVERVIEW, SOLDIERS_LEFT,
         FIRST_SOLDIERS_LEFT + SOLDIER_COUNTS * major_classes(army->board, army->side) +
             own[QY_SOLDIER]);
}

static inline int count_to_two(Points points)
{
    const uint64_t either = points[0] | points[1];
    return (either != 0) + (((either & (either - 1)) | (points[0] & points[1])) != 0);
}

static ALWAYS_INLINE int safe_checks(const Army *army, const Army *enemy, Points safe)
{
    const Points by_horse = horse_sources(army->board, army->board->general[enemy->side]);
    const Points by_chariot = cross_to(enemy->from_general.first);
    const Points by_cannon = (by_chariot ^ cross_to(enemy->from_general.second)) & ~enemy->occupied;
    return FIRST_SAFE_CHECKS + major_set(count_to_two(army->chariot_reach & by_chariot & safe),
                                         count_to_two(army->horse_reach & by_horse & safe),
                                         count_to_two(army->cannon_reach & by_cannon & safe));
}

/* How many points of the enemy's palace are attacked. */
static inline int siege(QySide side, const Control *control)
{
    const int centre = cell_at(FILES / 2, side == QY_FIRST ? RANKS - 2 : 1);
    const Points palace =
        xq_points.point[centre] | xq_points.general[centre] | xq_points.advisor[centre];
    return FIRST_SIEGE + count_near_points(palace & control->by[side][BY_CHARIOT]);
}

/* The second pass: the facts that depend on the enemy. */
static ALWAYS_INLINE void relate(const Army *army, const Army *enemy, const Control *control)
{
    const XqBoard *board = army->board;
    const QySide side = army->side;
    const Points safe = ~(army->occupied | control->by[qy_other_side(side)][BY_CHARIOT]);
    for (uint32_t slots = living(board, side, QY_HORSE); slots;) {
        const int slot = take_lowest_bit(&slots);
        note(army, FREEDOM, slot,
             HORSE_FREEDOM +
                 count_near_points(horse_attacks(board, board->cell_of[side][slot]) & safe));
    }
    note(army, FREEDOM, board->slot_at[board->general[side]], general_freedom(army, safe));
    note_tension(army, control);
    note_material(army);
    note(army, OVERVIEW, SIEGE, siege(side, control));
    note(army, OVERVIEW, SAFE_CHECKS, safe_checks(army, enemy, safe));
}

void xq_find_features(const XqBoard *restrict board, Features *restrict features,
                      Control *restrict control)
{
    for (Channel channel = 0; channel < CHANNELS; channel++)
        memset(features->of[channel], 0, sizeof features->of[channel]);
    Army red = {.board = board, .side = QY_FIRST, .features = features};
    Army black = {.board = board, .side = QY_SECOND, .features = features};
    survey(&red, control);
    survey(&black, control);
    relate(&red, &black, control);
    relate(&black, &red, control);
}
