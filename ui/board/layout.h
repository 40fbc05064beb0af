/* Where a board's points lie in a box of pixels. */
#ifndef QIYUAN_BOARD_LAYOUT_H
#define QIYUAN_BOARD_LAYOUT_H

#include "engine.h"

typedef struct {
    double x, y;
} QySpot;

typedef struct {
    double x, y, width, height;
} QyBox;

/* Lines fall on whole pixels, except on a board too small for that to be worth the room. */
typedef struct {
    QyGame game;
    int columns, rows;
    bool flipped;
    double cell;
    double line;   /* the width of a grid line */
    QySpot origin; /* the top left point */
    QyBox face;    /* the top of the wood */
    QyBox outer;   /* with its front edge and its shadow */
} QyLayout;

#define QY_NO_POINT ((QyPoint){-1, -1})

static inline bool qy_same_point(QyPoint a, QyPoint b)
{
    return a.x == b.x && a.y == b.y;
}

QyLayout qy_layout_fit(const QyPosition *position, bool flipped, double width, double height);
bool qy_layout_holds(const QyLayout *layout, QyPoint point);
QySpot qy_layout_spot(const QyLayout *layout, QyPoint point);

/* The nearest point, or QY_NO_POINT beyond the reach of the outermost ones. */
QyPoint qy_layout_point(const QyLayout *layout, QySpot spot);

#endif
