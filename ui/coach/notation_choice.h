/* Whether the coach names moves in notation or, to a beginner, in plain words. */
#ifndef QIYUAN_COACH_NOTATION_CHOICE_H
#define QIYUAN_COACH_NOTATION_CHOICE_H

#include "app/window.h"
#include "game/game_screen.h"

/* For lessons and puzzles. */
QyNotation qy_learners_notation(QyWindow *window);

/* Plain words only in a game against one of the lowest levels. */
QyNotation qy_coachs_notation(QyGameScreen *screen);

#endif
