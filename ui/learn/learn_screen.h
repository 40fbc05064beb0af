/* A game's path of lessons, and all that there is to practise. */
#ifndef QIYUAN_LEARN_LEARN_SCREEN_H
#define QIYUAN_LEARN_LEARN_SCREEN_H

#include "app/screen.h"
#include "engine.h"

#define QY_TYPE_LEARN_SCREEN (qy_learn_screen_get_type())
G_DECLARE_FINAL_TYPE(QyLearnScreen, qy_learn_screen, QY, LEARN_SCREEN, QyScreen)

QyScreen *qy_learn_screen_new(QyGame game);

#endif
