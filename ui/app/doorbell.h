/* Lets a bare launch raise the running copy where there is no session bus, as on Windows. The copy
 * that holds a lock file answers when another writes a file beside it. */
#ifndef QIYUAN_APP_DOORBELL_H
#define QIYUAN_APP_DOORBELL_H

#include <gio/gio.h>
#include <stdbool.h>

/* Activates the application at each ring, from when it is the oldest copy on its display. */
void qy_doorbell_answer(GApplication *application);
void qy_doorbell_stop(GApplication *application);

/* False if nobody is in. */
bool qy_doorbell_ring(void);

#endif
