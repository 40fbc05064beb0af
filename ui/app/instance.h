/* One process holds all the windows of one data folder on one display, so that a game has one
 * document. A later launch leaves its command line in a folder that the first one watches, which
 * works the same with no session bus and on Windows. */
#ifndef QIYUAN_APP_INSTANCE_H
#define QIYUAN_APP_INSTANCE_H

#include <gio/gio.h>
#include <stdbool.h>

typedef struct QyInstance QyInstance;

/* The token, which may be empty, lets the window come to the front. */
typedef void (*QyLaunchFunc)(char **arguments, const char *folder, const char *token, void *data);

/* NULL if a running copy has taken the command line. One that does not answer is left alone. */
QyInstance *qy_instance_join(char **arguments);

/* Starts to take the command lines of later launches. */
void qy_instance_listen(QyInstance *instance, QyLaunchFunc launch, void *data);
void qy_instance_free(QyInstance *instance);

#endif
