/* A given row of puzzles: a review's mistakes, or a file's problems. */
#ifndef QIYUAN_LEARN_PUZZLE_SET_SCREEN_H
#define QIYUAN_LEARN_PUZZLE_SET_SCREEN_H

#include "app/screen.h"

#define QY_TYPE_PUZZLE_SET_SCREEN (qy_puzzle_set_screen_get_type())
G_DECLARE_FINAL_TYPE(QyPuzzleSetScreen, qy_puzzle_set_screen, QY, PUZZLE_SET_SCREEN, QyScreen)

/* Takes a reference to an array of QyPuzzle, which is not empty. */
QyScreen *qy_mistakes_screen_new(GPtrArray *mistakes);

/* Reads the file on another thread. */
QyScreen *qy_problems_screen_new(const char *path);

#endif
