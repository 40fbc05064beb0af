/* The study's actions and their keys. */
#ifndef QIYUAN_STUDY_COMMANDS_H
#define QIYUAN_STUDY_COMMANDS_H

#include "app/window.h"

void qy_study_add_commands(QyWindow *window);

#endif
