/* A xiangqi QyPosition: the board and the steps since it was set up. */
#ifndef QIYUAN_XIANGQI_POSITION_H
#define QIYUAN_XIANGQI_POSITION_H

#include "xiangqi/board.h"

typedef struct {
    QyPosition base;
    XqBoard board;
    XqStep *steps;
    int step_count, step_capacity;
    int earlier_plies; /* before the set-up, counted from Red's first move */
} XqPosition;

static inline const XqPosition *as_xiangqi(const QyPosition *position)
{
    return (const XqPosition *)position;
}

XqPosition *xq_position_new_empty(void);

/* The piece that a letter of FEN stands for, or 0. */
int xq_piece_of_letter(char letter);

#endif
