#include "xiangqi/state.h"

const Level xiangqi_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 400, .blur = 390, .oversight = 72, .casual = true},
    {.depth = 1, .nodes = 800, .blur = 230, .oversight = 44, .casual = true},
    {.depth = 2, .nodes = 2000, .blur = 135, .oversight = 17, .casual = true},
    {.depth = 2, .nodes = 4000, .blur = 70, .oversight = 6, .casual = true},
    {.depth = 3, .nodes = 4000, .blur = 60, .oversight = 3, .casual = true},
    {.depth = 5, .nodes = 7000, .blur = 15, .oversight = 1},
    {.depth = 30, .nodes = 6000, .blur = 6, .prunes = true},
    {.depth = 30, .nodes = 30000, .prunes = true},
    {.depth = 40, .nodes = 210000, .prunes = true},
};
