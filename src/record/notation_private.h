/* How Chinese and WXF notation see the board, for both writing and reading. */
#ifndef QIYUAN_RECORD_NOTATION_PRIVATE_H
#define QIYUAN_RECORD_NOTATION_PRIVATE_H

#include "record/notation.h"

enum { FILES = 9, RANKS = 10 };

/* A piece among its side's like pieces. Places count from 1 at the front. */
typedef struct {
    int stacked;       /* on its file, itself included */
    int place;         /* on its file */
    int stacked_files; /* that hold two or more */
    int running_place; /* through those files, the mover's right-hand one first */
} QyStacking;

QyStacking qy_notation_stacking(const QyPosition *position, QyPoint point);

/* Each side counts files from 1 at its own right. */
static inline int file_number(QySide side, int x)
{
    return side == QY_FIRST ? FILES - x : x + 1;
}

static inline int file_x(QySide side, int number)
{
    return side == QY_FIRST ? FILES - number : number - 1;
}

static inline int forward_step(QySide side)
{
    return side == QY_FIRST ? 1 : -1;
}

/* For these the last number of a move is always a file. */
static inline bool moves_aslant(QyKind kind)
{
    return kind == QY_ADVISOR || kind == QY_ELEPHANT || kind == QY_HORSE;
}

#endif
