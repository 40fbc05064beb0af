/* Finding tables: a lobby broadcasts a question every second, and each host's beacon answers it. */
#ifndef QIYUAN_NET_DISCOVERY_H
#define QIYUAN_NET_DISCOVERY_H

#include "net/ticket.h"

typedef struct QyBeacon QyBeacon;

/* The ticket must outlast it. NULL if the port is not to be had; an address still works then. */
QyBeacon *qy_beacon_new(const QyNetTicket *ticket);
void qy_beacon_free(QyBeacon *beacon);

typedef struct {
    int version;     /* of the host's protocol */
    QyAdvert advert; /* empty for another version */
    char address[QY_ADDRESS_SIZE];
    int unanswered;
} QyListing;

typedef struct QyLobby QyLobby;

/* Gets the QyListings whenever they change, in the order in which they were found. */
typedef void (*QyLobbyFunc)(const GArray *listings, void *data);

QyLobby *qy_lobby_new(QyLobbyFunc changed, void *data, GError **error);
void qy_lobby_free(QyLobby *lobby);

#endif
