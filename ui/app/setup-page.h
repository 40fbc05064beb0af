/* Everything that is chosen before a game. Its button stores the choice and runs win.play. */
#ifndef QIYUAN_APP_SETUP_PAGE_H
#define QIYUAN_APP_SETUP_PAGE_H

#include <gtk/gtk.h>

#include "engine.h"

GtkWidget *qy_setup_page_new(QyGame game);

#endif
