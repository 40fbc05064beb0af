/* The user's rating in a game, its history, and the level that goes with it. */
#ifndef QIYUAN_WIDGETS_RATING_GRAPH_H
#define QIYUAN_WIDGETS_RATING_GRAPH_H

#include <gtk/gtk.h>

#include "engine.h"

GtkWidget *qy_rating_graph_new(QyGame game);

/* Just the line, for an array of at least two ints, of which it takes a reference. */
GtkWidget *qy_rating_line_new(GArray *ratings, const char *name);

#endif
