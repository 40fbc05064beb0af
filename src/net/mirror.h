/* A guest's match follows the host's table, as far as the table can be believed. */
#ifndef QIYUAN_NET_MIRROR_H
#define QIYUAN_NET_MIRROR_H

#include "net/ticket.h"

/* A player replays each new event under the rules, and allows its own seat only what the ticket's
 * requests asked for. A spectator checks only that the game is legal. False at the first lie; the
 * match and the ticket then stand at the last event that was true. */
bool qy_mirror_follow(QyNetTicket *ticket, QyMatch *match, const QyTable *table);

#endif
