/* Practical endings against the best defence or attack. */
#ifndef QIYUAN_LEARN_DRILL_SCREEN_H
#define QIYUAN_LEARN_DRILL_SCREEN_H

#include "app/screen.h"

#define QY_TYPE_DRILL_SCREEN (qy_drill_screen_get_type())
G_DECLARE_FINAL_TYPE(QyDrillScreen, qy_drill_screen, QY, DRILL_SCREEN, QyScreen)

/* At the drill with that id, or else the first that was never passed. */
QyScreen *qy_drill_screen_new(const char *id);

#endif
