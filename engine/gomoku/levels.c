#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 650, .oversight = 33},
    {.depth = 1, .nodes = 200, .blur = 400, .oversight = 10},
    {.depth = 1, .nodes = 300, .blur = 220, .oversight = 3},
    {.depth = 2, .nodes = 400, .blur = 200},
    {.depth = 3, .nodes = 600, .blur = 120},
    {.depth = 5, .nodes = 1500, .blur = 80},
    {.depth = 8, .nodes = 4000, .blur = 40},
    {.depth = 14, .nodes = 20000},
    {.depth = 30, .nodes = 120000},
};
