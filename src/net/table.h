/* Between a match and the table that describes it on the network. */
#ifndef QIYUAN_NET_TABLE_H
#define QIYUAN_NET_TABLE_H

#include "net/message.h"

/* 128 random bits, in hexadecimal. */
void qy_new_id(char id[QY_ID_SIZE]);

QyEvent qy_event_from_action(QyGame game, int seat, const QyAction *action);
QyAction qy_event_action(QyGame game, const QyEvent *event);

/* Takes the names, moves and state. */
void qy_table_capture(QyTable *table, QyMatch *match);

/* Adds an event, and forgets the oldest if there is no room. */
void qy_table_log(QyTable *table, const QyEvent *event);

/* A match at its start, in which only the table's own seat is played here. */
QyMatch *qy_table_new_match(const QyTable *table);

/* Whether the match is played under the table's terms, from the table's own seat. */
bool qy_table_has_terms_of(const QyTable *table, QyMatch *match);

/* Whether the match stands as the table does, clocks aside. */
bool qy_table_stands_as(const QyTable *table, QyMatch *match);

/* False, and no change, if the table breaks the rules. */
bool qy_table_impose(const QyTable *table, QyMatch *match);

/* Gives a seat its name from the table. */
void qy_table_name_seat(const QyTable *table, QyMatch *match, int seat);

/* Whether there is a game to come back to. */
bool qy_table_is_in_play(const QyTable *table);

#endif
