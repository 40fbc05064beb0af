/* A puzzle for each chapter, until two are missed: that is where the path starts. */
#ifndef QIYUAN_LEARN_PLACEMENT_SCREEN_H
#define QIYUAN_LEARN_PLACEMENT_SCREEN_H

#include "app/screen.h"
#include "engine.h"

#define QY_TYPE_PLACEMENT_SCREEN (qy_placement_screen_get_type())
G_DECLARE_FINAL_TYPE(QyPlacementScreen, qy_placement_screen, QY, PLACEMENT_SCREEN, QyScreen)

QyScreen *qy_placement_screen_new(QyGame game);

#endif
