#include "xiangqi/points.h"

PointTables xq_points;

static void fill_steps(int cell)
{
    PointTables *tables = &xq_points;
    for (int i = 0; i < 4; i++) {
        if (in_a_palace(cell + STRAIGHT[i]))
            tables->general[cell] |= tables->point[cell + STRAIGHT[i]];
        if (in_a_palace(cell + DIAGONAL[i]))
            tables->advisor[cell] |= tables->point[cell + DIAGONAL[i]];
    }
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
        tables->soldier[side][cell] = tables->point[cell + forward(side)];
        if (!in_own_half(side, cell))
            tables->soldier[side][cell] |= tables->point[cell - 1] | tables->point[cell + 1];
    }
}

static void fill_leaps(int cell, int blocked)
{
    /* Where horse_attacks() and elephant_attacks() put each of STRAIGHT and DIAGONAL. */
    static const int leg_bits[4] = {4, 1, 8, 2}, eye_bits[4] = {8, 2, 4, 1};
    PointTables *tables = &xq_points;
    for (int i = 0; i < 4; i++) {
        const int far = cell + 2 * DIAGONAL[i];
        if (!(blocked & leg_bits[i]))
            tables->horse[cell][blocked] |=
                tables->point[cell + HORSE_JUMPS[i][0]] | tables->point[cell + HORSE_JUMPS[i][1]];
        if (!(blocked & eye_bits[i]))
            tables->horse_source[cell][blocked] |= tables->point[cell + HORSE_SOURCES[i][0]] |
                                                   tables->point[cell + HORSE_SOURCES[i][1]];
        if (!(blocked & eye_bits[i]) && far >> 7 == cell >> 7)
            tables->elephant[cell][blocked] |= tables->point[far];
    }
}

void xq_fill_point_tables(void)
{
    PointTables *tables = &xq_points;
    for (int index = 0; index < FILES * RANKS; index++) {
        const int cell = cell_at(index % FILES, index / FILES), bit = index % HALF_POINTS;
        tables->point[cell][index / HALF_POINTS] = UINT64_C(1) << bit;
        tables->bit_of[cell] = (uint8_t)bit;
        tables->cell_of[index / HALF_POINTS][bit] = (uint8_t)cell;
    }
    for (int cell = UP; cell < CELLS; cell++) {
        if (cell & 15)
            tables->rank_up_to[cell] = tables->rank_up_to[cell - 1] | tables->point[cell];
        tables->file_up_to[cell] = tables->file_up_to[cell - UP] | tables->point[cell];
        if (!is_board_point(point_of(cell)))
            continue;
        fill_steps(cell);
        for (int blocked = 0; blocked < BLOCKINGS; blocked++)
            fill_leaps(cell, blocked);
    }
}
