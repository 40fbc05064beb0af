/* How far the player has come in a game, and how they do in each theme. */
#ifndef QIYUAN_LEARN_PROGRESS_SCREEN_H
#define QIYUAN_LEARN_PROGRESS_SCREEN_H

#include "app/screen.h"
#include "engine.h"

#define QY_TYPE_PROGRESS_SCREEN (qy_progress_screen_get_type())
G_DECLARE_FINAL_TYPE(QyProgressScreen, qy_progress_screen, QY, PROGRESS_SCREEN, QyScreen)

QyScreen *qy_progress_screen_new(QyGame game);

#endif
