/* The evaluation bar and the graph of winning chances. Chances are the first side's. */
#ifndef QIYUAN_UI_COACH_CHARTS_H
#define QIYUAN_UI_COACH_CHARTS_H

#include <gtk/gtk.h>

#include "coach/review.h"

GtkWidget *qy_eval_bar_new(void);
void qy_eval_bar_set(GtkWidget *widget, QyGame game, bool flipped, double chance);

/* Called with the ply that the user picked, from 0. */
typedef void (*QyPlyFunc)(int ply, gpointer data);

GtkWidget *qy_graph_new(QyPlyFunc picked, gpointer data);

/* Takes a reference to the array of QyRating. */
void qy_graph_set(GtkWidget *widget, QyGame game, GArray *ratings, int current_ply);

/* The first side's chance after the move. */
double qy_rating_first_chance(const QyRating *rating);

#endif
