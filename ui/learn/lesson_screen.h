/* One lesson after another, beside the list of their chapter. */
#ifndef QIYUAN_LEARN_LESSON_SCREEN_H
#define QIYUAN_LEARN_LESSON_SCREEN_H

#include "app/screen.h"
#include "engine.h"

#define QY_TYPE_LESSON_SCREEN (qy_lesson_screen_get_type())
G_DECLARE_FINAL_TYPE(QyLessonScreen, qy_lesson_screen, QY, LESSON_SCREEN, QyScreen)

QyScreen *qy_lesson_screen_new(QyGame game, int lesson);

#endif
