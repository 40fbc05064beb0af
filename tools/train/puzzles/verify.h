/* Decides whether a position makes a fair puzzle. */
#ifndef QIYUAN_TOOLS_PUZZLES_VERIFY_H
#define QIYUAN_TOOLS_PUZZLES_VERIFY_H

#include "course/puzzle.h"

/* The puzzle that a glance at the position suggests, not yet verified; or NULL. */
QyPuzzle *propose_puzzle(const QyAnalyst *glance, const QyPosition *position,
                         const QyLine *assessed);

/* Whether a deeper search bears the solution out, and other moves do clearly worse. */
bool verify_puzzle(const QyAnalyst *deep, const QyPuzzle *puzzle);

/* For a side that is threatened with a win: the puzzle, if one or two moves hold and the solver or
 * the search refutes all others; or NULL. */
QyPuzzle *find_defence_puzzle(const QyAnalyst *deep, const QyPosition *position);

#endif
