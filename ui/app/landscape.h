/* Misty hills in ink wash, for behind the start page. */
#ifndef QIYUAN_APP_LANDSCAPE_H
#define QIYUAN_APP_LANDSCAPE_H

#include <gdk/gdk.h>
#include <stdbool.h>

/* Its top fades to nothing, and it is soft enough to be stretched to any size. */
GdkTexture *qy_landscape_new(bool dark);

#endif
