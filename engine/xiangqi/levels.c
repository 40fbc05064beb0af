#include "xiangqi/state.h"

const Level xiangqi_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 400, .blur = 460, .oversight = 75, .casual = true},
    {.depth = 1, .nodes = 800, .blur = 260, .oversight = 49, .casual = true},
    {.depth = 2, .nodes = 2000, .blur = 145, .oversight = 19, .casual = true},
    {.depth = 2, .nodes = 4000, .blur = 82, .oversight = 7, .casual = true},
    {.depth = 3, .nodes = 4000, .blur = 80, .oversight = 3, .casual = true},
    {.depth = 5, .nodes = 6000, .blur = 51, .oversight = 1},
    {.depth = 30, .nodes = 2700, .blur = 6, .prunes = true},
    {.depth = 30, .nodes = 15000, .prunes = true},
    {.depth = 40, .nodes = 115000, .prunes = true},
};
