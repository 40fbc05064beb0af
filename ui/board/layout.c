#include "board/layout.h"

#include <math.h>

#include "board/painter.h"

/* In cells. */
typedef struct {
    QySpot margin; /* from the outer lines to the edge of the wood */
    double around; /* room for the shadow */
    double below;  /* more room, for the front edge */
} Proportions;

static const double SMALLEST_WHOLE_CELL = 16;
static const double CELLS_PER_LINE_WIDTH = 40;
static const double REACH = 0.6;

static Proportions proportions_of(const QyPosition *position)
{
    if (qy_position_game(position) == QY_XIANGQI)
        return (Proportions){{0.94, 1.08}, 0.14, 0.2};
    const double span = qy_position_width(position) + 1;
    return (Proportions){{1.14, 1.14}, span * 0.012, span * 0.024};
}

static QySpot extent_of(const QyPosition *position)
{
    const Proportions p = proportions_of(position);
    return (QySpot){qy_position_width(position) - 1 + 2 * (p.margin.x + p.around),
                    qy_position_height(position) - 1 + 2 * (p.margin.y + p.around) + p.below};
}

double qy_board_aspect(const QyPosition *position)
{
    const QySpot extent = extent_of(position);
    return extent.x / extent.y;
}

QyLayout qy_layout_fit(const QyPosition *position, bool flipped, double width, double height)
{
    const Proportions p = proportions_of(position);
    const QySpot extent = extent_of(position);
    const double room = fmax(fmin(width / extent.x, height / extent.y), 0.1);
    const double cell = room >= SMALLEST_WHOLE_CELL ? floor(room) : room;
    QyLayout layout = {.game = qy_position_game(position),
                       .columns = qy_position_width(position),
                       .rows = qy_position_height(position),
                       .flipped = flipped,
                       .cell = cell,
                       .line = fmax(1, round(cell / CELLS_PER_LINE_WIDTH - 0.2))};

    layout.outer.width = floor(extent.x * cell);
    layout.outer.height = floor(extent.y * cell);
    layout.outer.x = floor((width - layout.outer.width) / 2);
    layout.outer.y = floor((height - layout.outer.height) / 2);

    const double half_pixel = fmod(layout.line, 2) / 2;
    const QySpot margin = {floor(p.margin.x * cell) + half_pixel,
                           floor(p.margin.y * cell) + half_pixel};
    layout.face.width = (layout.columns - 1) * cell + 2 * margin.x;
    layout.face.height = (layout.rows - 1) * cell + 2 * margin.y;
    layout.face.x = layout.outer.x + floor((layout.outer.width - layout.face.width) / 2);
    layout.face.y = layout.outer.y + floor(p.around * cell * 0.7);
    layout.origin = (QySpot){layout.face.x + margin.x, layout.face.y + margin.y};
    return layout;
}

bool qy_layout_holds(const QyLayout *layout, QyPoint point)
{
    return point.x >= 0 && point.x < layout->columns && point.y >= 0 && point.y < layout->rows;
}

/* From a point to its column and row on the screen, and back. */
static QyPoint turn(const QyLayout *layout, QyPoint point)
{
    return layout->flipped ? (QyPoint){layout->columns - 1 - point.x, point.y}
                           : (QyPoint){point.x, layout->rows - 1 - point.y};
}

QySpot qy_layout_spot(const QyLayout *layout, QyPoint point)
{
    const QyPoint seen = turn(layout, point);
    return (QySpot){layout->origin.x + seen.x * layout->cell,
                    layout->origin.y + seen.y * layout->cell};
}

static int nearest_line(double cells, int count)
{
    if (!(cells >= -REACH && cells <= count - 1 + REACH))
        return -1;
    return (int)lround(fmin(fmax(cells, 0), count - 1));
}

QyPoint qy_layout_point(const QyLayout *layout, QySpot spot)
{
    const QyPoint seen = {nearest_line((spot.x - layout->origin.x) / layout->cell, layout->columns),
                          nearest_line((spot.y - layout->origin.y) / layout->cell, layout->rows)};
    return qy_layout_holds(layout, seen) ? turn(layout, seen) : QY_NO_POINT;
}
