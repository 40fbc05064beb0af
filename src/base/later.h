#ifndef QIYUAN_BASE_LATER_H
#define QIYUAN_BASE_LATER_H

#include <glib.h>
#include <stdint.h>

/* Calls a function from a context's loop (NULL: the thread's default), never at once, whichever
 * thread asks. The data is released afterwards if a function is given for that. */
GSource *qy_later(GMainContext *context, int64_t milliseconds, GSourceFunc func, void *data,
                  GDestroyNotify release);

/* Cancels and releases such a call, if there is one, and sets *source to NULL. */
void qy_later_clear(GSource **source);

#endif
