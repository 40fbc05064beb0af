#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 680, .oversight = 35, .casual = true},
    {.depth = 1, .nodes = 200, .blur = 380, .oversight = 8, .casual = true},
    {.depth = 2, .nodes = 400, .blur = 210, .oversight = 1, .casual = true},
    {.depth = 3, .nodes = 600, .blur = 110, .casual = true},
    {.depth = 5, .nodes = 1500, .blur = 70},
    {.depth = 9, .nodes = 2000, .blur = 18},
    {.depth = 13, .nodes = 6500, .blur = 5},
    {.depth = 20, .nodes = 26000},
    {.depth = 30, .nodes = 140000},
};
