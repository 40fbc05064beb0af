/* Finding moves: threats, the complete answers to them, and quiet candidates. Lists hold only moves
 * that the rule allows. */
#ifndef QIYUAN_GOMOKU_MOVES_H
#define QIYUAN_GOMOKU_MOVES_H

#include "gomoku/board.h"

/* A set of cells, by row. */
typedef struct {
    uint32_t rows[GRID_STRIDE];
} CellSet;

/* A sharp point where the side may make one of the threats, or QY_MOVE_NONE. */
QyMove find_threat(Board *board, QySide side, int threats);

/* How many points would give the side five; *point is one of them. */
int count_five_points(const Board *board, QySide side, QyMove *point);

/* Where the side's four, made on the empty cell, would have to be blocked. */
QyMove four_block(const Board *board, QySide side, int cell);

/* Whether the mover has a four there that builds on the last one, if any, and leaves another; or
 * one whose block may be forbidden. */
bool four_leads_on(const Board *board, QyMove cell, QyMove last);

/* The mover's sharp points with one of the threats. */
int list_threats(Board *board, int threats, QyMove *moves);

/* If the opponent threatens an open or double four, or else a four-three: lists every move that
 * does not lose to it at once, the mover's fours included. -1 if there is no such threat. */
int list_answers_to_three(Board *board, QyMove *moves);
int list_answers_to_four_three(Board *board, QyMove *moves);

/* Points within radius of a stone, and one cell further along the lines. */
int list_nearby(Board *board, int radius, QyMove *moves);
int list_all(Board *board, QyMove *moves);

/* The answers to a threat, and in how many plies any other move loses; or else the nearby points,
 * and 0. Neither side may have a five to make. */
int list_moves(Board *board, QyMove *moves, int *plies_to_loss);

#endif
