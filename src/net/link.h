/* One connection, which never blocks and holds its peer to limits of size, rate and silence. */
#ifndef QIYUAN_NET_LINK_H
#define QIYUAN_NET_LINK_H

#include "net/message.h"

typedef struct QyLink QyLink;

typedef struct {
    QyBye reason;
    bool ours;   /* we ended it, rather than the peer or the network */
    int version; /* the peer's */
} QyParting;

typedef struct {
    size_t max_message;
    int per_second; /* and five times as many at once */
    int silence_ms;

    /* Both run from the main loop, never inside a call to the link, and may close it. */
    void (*receive)(const QyMessage *message, void *data);
    void (*part)(QyParting parting, void *data); /* must close it */
    void *data;
    void (*hear)(
        void *data); /* before each message, pings too; may be NULL, and must not close it */
} QyLinkTerms;

/* How long a peer that is there can be silent. */
int qy_link_usual_silence_ms(const QyLink *link);

QyLink *qy_link_new(GSocket *socket, const QyLinkTerms *terms);
void qy_link_send(QyLink *link, const QyMessage *message);

/* Tells the peer the reason, if it is still there, and frees the link. */
void qy_link_close(QyLink *link, QyBye reason);

/* A sentence for the user about the peer of that name. */
char *qy_parting_text(QyParting parting, const char *name);

/* For sockets that anyone can keep busy. It is the priority at which GTK draws, so that neither
 * can starve the other. */
enum { QY_PRIORITY_PUBLIC = G_PRIORITY_HIGH_IDLE + 20 };

/* Calls a function from the main loop whenever the socket is ready; returns the source's id. */
guint qy_socket_watch(GSocket *socket, GIOCondition condition, int priority, GSocketSourceFunc func,
                      void *data);

#endif
