#include "xiangqi/state.h"

const Level xiangqi_levels[QY_MAX_LEVEL - 1] = {
    {.depth = 1, .nodes = 400, .blur = 495, .oversight = 75, .casual = true},
    {.depth = 1, .nodes = 800, .blur = 310, .oversight = 49, .casual = true},
    {.depth = 2, .nodes = 2000, .blur = 170, .oversight = 19, .casual = true},
    {.depth = 2, .nodes = 4000, .blur = 82, .oversight = 7, .casual = true},
    {.depth = 3, .nodes = 4000, .blur = 87, .oversight = 3, .casual = true},
    {.depth = 5, .nodes = 6000, .blur = 64, .oversight = 1},
    {.depth = 30, .nodes = 2300, .blur = 6, .prunes = true},
    {.depth = 30, .nodes = 12800, .prunes = true},
    {.depth = 40, .nodes = 98000, .prunes = true},
};
