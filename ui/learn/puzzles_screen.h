/* Puzzles one after another: rated, easier, on a theme, or due to be tried again. */
#ifndef QIYUAN_LEARN_PUZZLES_SCREEN_H
#define QIYUAN_LEARN_PUZZLES_SCREEN_H

#include "app/screen.h"
#include "course/training.h"

#define QY_TYPE_PUZZLES_SCREEN (qy_puzzles_screen_get_type())
G_DECLARE_FINAL_TYPE(QyPuzzlesScreen, qy_puzzles_screen, QY, PUZZLES_SCREEN, QyScreen)

QyScreen *qy_puzzles_screen_new(QyTraining training);

#endif
