/* Guessing one side's moves in a game. */
#ifndef QIYUAN_LEARN_GUESS_SCREEN_H
#define QIYUAN_LEARN_GUESS_SCREEN_H

#include "app/screen.h"
#include "record/record.h"

#define QY_TYPE_GUESS_SCREEN (qy_guess_screen_get_type())
G_DECLARE_FINAL_TYPE(QyGuessScreen, qy_guess_screen, QY, GUESS_SCREEN, QyScreen)

/* Along the line through the node, from there or, if that is its end, from the start. */
QyScreen *qy_guess_screen_new(const QyRecord *record, QyNode from);

#endif
