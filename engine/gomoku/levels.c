#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 790, .oversight = 39, .casual = true},
    {.depth = 1, .nodes = 200, .blur = 570, .oversight = 15, .casual = true},
    {.depth = 2, .nodes = 400, .blur = 370, .oversight = 3, .casual = true},
    {.depth = 3, .nodes = 600, .blur = 265, .casual = true},
    {.depth = 5, .nodes = 1500, .blur = 225},
    {.depth = 8, .nodes = 1500, .blur = 130},
    {.depth = 12, .nodes = 3500, .blur = 68},
    {.depth = 20, .nodes = 11000, .blur = 20},
    {.depth = 30, .nodes = 60000},
};
