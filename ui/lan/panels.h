/* The widgets of network play. */
#ifndef QIYUAN_LAN_PANELS_H
#define QIYUAN_LAN_PANELS_H

#include "lan/lan.h"

/* The two halves of the page. */
GtkWidget *qy_host_form_new(QyLan *lan);

/* With an address it joins there at once, and does not look for tables unless asked to. */
GtkWidget *qy_lobby_form_new(QyLan *lan, const char *address, const char *code);

/* Above the chat: the code, and how the connection stands. */
GtkWidget *qy_table_card_new(QyLan *lan);

/* On the start page: the latest game that can be resumed. */
GtkWidget *qy_resume_line_new(QyLan *lan);

void qy_add_chat_tab(QyLan *lan);

#endif
