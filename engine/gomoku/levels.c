#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 880, .oversight = 39, .casual = true},
    {.depth = 1, .nodes = 200, .blur = 570, .oversight = 15, .casual = true},
    {.depth = 2, .nodes = 400, .blur = 410, .oversight = 3, .casual = true},
    {.depth = 3, .nodes = 600, .blur = 325, .casual = true},
    {.depth = 5, .nodes = 1500, .blur = 350},
    {.depth = 8, .nodes = 1100, .blur = 230},
    {.depth = 12, .nodes = 3100, .blur = 115},
    {.depth = 20, .nodes = 8500, .blur = 45},
    {.depth = 30, .nodes = 40000},
};
