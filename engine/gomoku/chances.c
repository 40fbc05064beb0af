/* Gomoku's chances go by the rule, and by how full the board is: the fuller, the more draws. */
#include "core/chances.h"

#include <math.h>

#include "gomoku/position.h"

static const double LAST_PHASE_SHARE = 0.55; /* of the points; self-play goes no further */

/* From fit-chances. */
static const ChanceModel MODELS[] = {
    [QY_FREESTYLE] = {{51, 105, 297, 364, 458}, {177, 224, 223, 149, 115}},
    [QY_STANDARD] = {{105, 165, 332, 423, 590}, {249, 260, 236, 147, 103}},
    [QY_RENJU] = {{46, 86, 208, 358, 609}, {212, 203, 169, 123, 88}},
};

ChanceContext gomoku_chance_context(const QyPosition *position)
{
    const int stones = as_gomoku(position)->stone_count;
    const int points = position->width * position->height;
    const bool full = stones == points;
    return (ChanceContext){
        &MODELS[position->rule], fmin(stones / (LAST_PHASE_SHARE * points), 1), {full, full}};
}
