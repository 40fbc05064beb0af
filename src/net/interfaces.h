/* This computer's networks, which GIO does not list. */
#ifndef QIYUAN_NET_INTERFACES_H
#define QIYUAN_NET_INTERFACES_H

#include <gio/gio.h>
#include <stdbool.h>

/* Both give IPv4 GInetAddresses: where a broadcast reaches each network, loopback included, and the
 * addresses at which others reach this computer. */
GPtrArray *qy_broadcast_addresses(void);
GPtrArray *qy_own_addresses(void);

/* An IPv4 address as such, also where an IPv6 socket gave it as ::ffff:a.b.c.d. A new reference. */
GInetAddress *qy_plain_address(GInetAddress *address);

/* Whether it is this computer's, or reached with no router between. */
bool qy_is_on_local_network(GInetAddress *address);

#endif
