/* This computer's IPv4 networks, which GIO does not list. */
#ifndef QIYUAN_NET_INTERFACES_H
#define QIYUAN_NET_INTERFACES_H

#include <gio/gio.h>

/* Both give GInetAddresses: where a broadcast reaches each network, loopback included, and the
 * addresses at which others reach this computer. */
GPtrArray *qy_broadcast_addresses(void);
GPtrArray *qy_own_addresses(void);

#endif
