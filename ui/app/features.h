/* Declares qy_FOLDER_attach() for each folder of ui/ that has an attach.c. */
#ifndef QIYUAN_APP_FEATURES_H
#define QIYUAN_APP_FEATURES_H

#include "app/window.h"

#define QY_FEATURE(folder) void qy_##folder##_attach(QyWindow *window);
#include "features.inc"
#undef QY_FEATURE

#endif
