/* Sets of points, and tables of the points that pieces attack. */
#ifndef QIYUAN_XIANGQI_POINTS_H
#define QIYUAN_XIANGQI_POINTS_H

#include "xiangqi/board.h"

enum { HALF_POINTS = FILES * RANKS / 2, BLOCKINGS = 16 };

/* A word for each side of the river, a bit for each point. */
typedef uint64_t Points __attribute__((vector_size(16)));

typedef struct {
    Points point[CELLS]; /* empty off the board */
    Points rank_up_to[CELLS], file_up_to[CELLS];
    Points general[CELLS], advisor[CELLS], soldier[2][CELLS];
    Points horse[CELLS][BLOCKINGS], horse_source[CELLS][BLOCKINGS], elephant[CELLS][BLOCKINGS];
    uint8_t bit_of[CELLS];
    uint8_t cell_of[2][HALF_POINTS];
} PointTables;

/* Written by xq_fill_point_tables(), which must be called just once. */
extern PointTables xq_points;
void xq_fill_point_tables(void);

static inline bool has_cell(const Points *points, int cell)
{
    return (*points)[cell >> 7] >> xq_points.bit_of[cell] & 1;
}

/* For a set that spans five ranks at most, so that its two words share no bit. */
static inline int count_near_points(Points points)
{
    uint64_t bits = points[0] | points[1];
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(bits * 0x1111111111111111U >> 60);
}

/* The two neighbours of a place on a line, as bits 0 and 2. */
static inline unsigned neighbours(uint32_t line, int at)
{
    return line >> (at - 1) & 5;
}

static inline unsigned diagonal_neighbours(const XqBoard *board, int cell)
{
    const int column = cell & 15, row = cell >> 4;
    return neighbours(board->rank_bits[row - 1], column) |
           neighbours(board->rank_bits[row + 1], column) << 1;
}

static inline Points horse_attacks(const XqBoard *board, int cell)
{
    const int column = cell & 15, row = cell >> 4;
    return xq_points.horse[cell][neighbours(board->rank_bits[row], column) |
                                 neighbours(board->file_bits[column], row) << 1];
}

/* The points from which a horse would attack the cell. */
static inline Points horse_sources(const XqBoard *board, int cell)
{
    return xq_points.horse_source[cell][diagonal_neighbours(board, cell)];
}

static inline Points elephant_attacks(const XqBoard *board, int cell)
{
    return xq_points.elephant[cell][diagonal_neighbours(board, cell)];
}

/* From a cell out to the four ends of its rays. The cell is on both lines, and so cancels out. */
static inline Points cross_to(const int ends[4])
{
    return xq_points.rank_up_to[ends[0]] ^ xq_points.rank_up_to[ends[1] - 1] ^
           xq_points.file_up_to[ends[2]] ^ xq_points.file_up_to[ends[3] - UP];
}

#endif
