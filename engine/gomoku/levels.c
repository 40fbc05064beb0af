#include "gomoku/state.h"

const Level gomoku_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 200, .blur = 720, .oversight = 36, .casual = true},
    {.depth = 1, .nodes = 200, .blur = 520, .oversight = 14, .casual = true},
    {.depth = 2, .nodes = 400, .blur = 320, .oversight = 3, .casual = true},
    {.depth = 3, .nodes = 600, .blur = 215, .casual = true},
    {.depth = 5, .nodes = 1500, .blur = 150},
    {.depth = 8, .nodes = 1500, .blur = 90},
    {.depth = 12, .nodes = 4000, .blur = 35},
    {.depth = 20, .nodes = 14000},
    {.depth = 30, .nodes = 75000},
};
