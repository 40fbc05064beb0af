/* The host's listening socket, and the strangers who have not yet shown a code or a token. */
#ifndef QIYUAN_NET_DOOR_H
#define QIYUAN_NET_DOOR_H

#include "net/netplay_private.h"

typedef struct QyDoor QyDoor;

typedef struct {
    QyDoor *door;
    QyLink *link;
    char *address;
    QyHello hello;
    enum { QY_PEER_NEW, QY_PEER_WAITING, QY_PEER_ADMITTED } stage;
    int seat;
    guint deadline;
} QyPeer;

/* These are told only of peers who were admitted. */
typedef struct {
    void (*arrive)(QyHost *host, QyPeer *peer, bool has_token);
    void (*receive)(QyHost *host, QyPeer *peer, const QyMessage *message);
    void (*part)(QyHost *host, QyPeer *peer, QyParting parting); /* must close the peer */
    void (*hear)(QyHost *host, QyPeer *peer);                    /* any sign of life */
} QyDoorFuncs;

/* Listens on the ticket's port, or finds one and notes it there. */
QyDoor *qy_door_new(QyNetplay *session, const QyDoorFuncs *funcs, GError **error);
void qy_door_free(QyDoor *door);

void qy_peer_close(QyPeer *peer, QyBye reason);

#endif
