/* Misty hills in ink wash, for behind every page but the game. */
#ifndef QIYUAN_APP_LANDSCAPE_H
#define QIYUAN_APP_LANDSCAPE_H

#include <adwaita.h>
#include <stdbool.h>

/* Along the foot of the widget, in the present style. High contrast has none. */
void qy_snapshot_landscape(GtkWidget *widget, GtkSnapshot *snapshot, bool faint);

#endif
