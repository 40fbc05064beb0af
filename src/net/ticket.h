/* What a player needs to take up a network game again, in a file that only the user can read. */
#ifndef QIYUAN_NET_TICKET_H
#define QIYUAN_NET_TICKET_H

#include "base/lock_file.h"
#include "net/message.h"

enum { QY_MAX_REQUESTS = 4, QY_ADDRESS_SIZE = 272 };

typedef struct {
    QyTable table; /* its own seat tells a host's ticket from a guest's */
    char code[QY_CODE_SIZE];
    char token[QY_ID_SIZE];
    int port;                      /* the host listens here */
    char address[QY_ADDRESS_SIZE]; /* the guest connects there */
    char *record;                  /* the game's file in the library, or NULL */
    int request_count;
    QyRequest requests[QY_MAX_REQUESTS]; /* the guest's, still unanswered */
} QyNetTicket;

bool qy_ticket_is_hosts(const QyNetTicket *ticket);
char *qy_ticket_path(const char *folder, const QyNetTicket *ticket);

/* Held while the game is being played. */
QyLockFile *qy_ticket_lock(const char *path, GError **error);

bool qy_ticket_save(const QyNetTicket *ticket, const char *folder, GError **error);

/* NULL if it cannot be read. */
QyNetTicket *qy_ticket_load(const char *path);
void qy_ticket_free(QyNetTicket *ticket);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyNetTicket, qy_ticket_free)

/* The QyNetTicket of the unfinished games that no running copy is playing, latest first. The
 * folder may be NULL. */
GPtrArray *qy_tickets_list(const char *folder);

/* Removes the ticket. The game's record stays. */
void qy_ticket_discard(const char *folder, const QyNetTicket *ticket);

#endif
