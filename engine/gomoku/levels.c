#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 880, .oversight = 39, .casual = true},
    {.depth = 1, .nodes = 200, .blur = 570, .oversight = 15, .casual = true},
    {.depth = 2, .nodes = 400, .blur = 390, .oversight = 3, .casual = true},
    {.depth = 3, .nodes = 600, .blur = 290, .casual = true},
    {.depth = 5, .nodes = 1500, .blur = 262},
    {.depth = 8, .nodes = 1400, .blur = 160},
    {.depth = 12, .nodes = 3100, .blur = 92},
    {.depth = 20, .nodes = 9000, .blur = 30},
    {.depth = 30, .nodes = 44000},
};
