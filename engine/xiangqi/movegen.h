/* Move generation for the side to move. Each function returns how many moves it wrote. */
#ifndef QIYUAN_XIANGQI_MOVEGEN_H
#define QIYUAN_XIANGQI_MOVEGEN_H

#include "xiangqi/board.h"

/* These may leave the general attacked, and may scribble on nine entries past the last. */
int xq_generate_captures(const XqBoard *board, QyMove *moves);
int xq_generate_quiets(const XqBoard *board, QyMove *moves);

int xq_generate_legal(XqBoard *board, QyMove *moves);
uint64_t xq_perft(XqBoard *board, int depth);

#endif
