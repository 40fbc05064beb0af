/* The program's own colours and style sheets. */
#ifndef QIYUAN_APP_STYLE_H
#define QIYUAN_APP_STYLE_H

#include <gtk/gtk.h>

/* Registers the resources and styles the default display. Call it once, after adw_init(). */
void qy_style_load(void);

/* Gives a large window larger text, by the classes "roomy" and "vast". May be called in layout. */
void qy_style_follow_size(GtkWidget *window, int width, int height);

#endif
