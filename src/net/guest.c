/* A guest or a spectator: it connects, connects again when the link drops, and mirrors the table.
 */
#include <glib/gi18n.h>

#include "net/mirror.h"
#include "net/netplay_private.h"

enum { CONNECT_SECONDS = 5, RETRY_DOUBLINGS = 3 };

struct QyGuest {
    QyNetplay *session;
    QyHello hello;
    GCancellable *connecting;
    QyLink *link;
    bool welcomed; /* on this link */
    bool following;
    int failures;
    guint retry;
};

static void connect_to_host(gpointer data);

static const char *host_name(const QyNetplay *session)
{
    return session->match ? qy_match_name(session->match, session->ticket.table.host_seat)
                          : session->ticket.address;
}

static void give_up_or_retry(QyGuest *guest, bool retry, const char *problem)
{
    QyNetplay *session = guest->session;
    QyNetplayStatus status = QY_NETPLAY_ENDED;
    if (retry) {
        const guint wait = (guint)session->options.retry_ms
                           << MIN(guest->failures, RETRY_DOUBLINGS);
        guest->failures++;
        guest->retry = g_timeout_add_once(wait, connect_to_host, guest);
        status = session->match ? QY_NETPLAY_RECONNECTING : QY_NETPLAY_JOINING;
    }
    qy_netplay_set_status(session, status, problem);
}

static void on_parting(QyParting parting, void *data)
{
    QyGuest *guest = data;
    QyNetplay *session = guest->session;
    qy_link_close(g_steal_pointer(&guest->link), parting.ours ? parting.reason : QY_BYE_LOST);
    guest->welcomed = false;
    if (session->match) {
        qy_match_hold_clocks(session->match, true);
        qy_netplay_save(session);
    }
    /* A host that left in the middle of a game may well be restarting. */
    const bool retry = parting.reason == QY_BYE_LOST || parting.reason == QY_BYE_SILENT ||
                       (parting.reason == QY_BYE_LEFT && session->match &&
                        qy_table_is_in_play(&session->ticket.table));
    g_autofree char *text = qy_parting_text(parting, host_name(session));
    give_up_or_retry(guest, retry, text);
}

static void drop(QyGuest *guest, QyBye reason)
{
    on_parting((QyParting){reason, true, QY_NET_VERSION}, guest);
}

/* ---- The match ---- */

static void send_request(const QyGuest *guest, const QyRequest *request)
{
    qy_link_send(guest->link, &(QyMessage){.kind = QY_MESSAGE_REQUEST, .request = *request});
}

static gboolean on_intercept(QyGuest *guest, int seat, const QyAction *action)
{
    QyNetplay *session = guest->session;
    QyNetTicket *ticket = &session->ticket;
    if (guest->following)
        return FALSE;
    if (!guest->welcomed || ticket->request_count == QY_MAX_REQUESTS) {
        qy_netplay_notice(session, "%s", _("There is no connection to the host just now."));
    } else if (qy_netplay_has_room(session, action)) {
        QyRequest *request = &ticket->requests[ticket->request_count++];
        request->event = qy_event_from_action(qy_match_game(session->match), seat, action);
        request->event.number = ticket->table.answered + (uint32_t)ticket->request_count;
        request->basis = ticket->table.serial;
        qy_netplay_save(session);
        send_request(guest, request);
    }
    return TRUE;
}

static void watch_match(QyGuest *guest)
{
    qy_match_set_mirror(guest->session->match, true);
    g_signal_connect_swapped(guest->session->match, "intercept", G_CALLBACK(on_intercept), guest);
}

/* The match is the ticket's if this is the ticket's table, and otherwise a new one. */
static bool sit_down(QyGuest *guest, const QyTable *table)
{
    QyNetplay *session = guest->session;
    QyNetTicket *ticket = &session->ticket;
    if (table->own_seat == table->host_seat)
        return false;
    if (g_str_equal(table->id, ticket->table.id) && table->own_seat == ticket->table.own_seat) {
        if (!qy_netplay_restore(session, NULL, NULL))
            return false;
    } else {
        ticket->table = *table;
        ticket->table.serial = ticket->table.answered = 0;
        ticket->table.event_count = ticket->request_count = 0;
        qy_netplay_set_match(session, qy_table_new_match(table));
    }
    watch_match(guest);
    return true;
}

static void follow(QyGuest *guest, const QyTable *table)
{
    g_autoptr(QyNetplay) session = g_object_ref(guest->session);
    const bool first = session->match == NULL;
    if (first && !sit_down(guest, table)) {
        drop(guest, QY_BYE_ILLEGAL);
        return;
    }
    guest->following = true;
    const bool believed = qy_mirror_follow(&session->ticket, session->match, table);
    guest->following = false;
    if (!believed) {
        drop(guest, QY_BYE_ILLEGAL);
        return;
    }
    qy_netplay_save(session);
    for (int i = 0; !guest->welcomed && i < session->ticket.request_count; i++)
        send_request(guest, &session->ticket.requests[i]);
    guest->welcomed = true;
    guest->failures = 0;
    const bool demoted = !guest->hello.watch && table->own_seat == QY_WATCHER;
    guest->hello.watch = table->own_seat == QY_WATCHER;

    const QyNetplayStatus absent = table->seated ? QY_NETPLAY_GUEST_AWAY : QY_NETPLAY_OPEN;
    qy_netplay_set_status(session, table->present ? QY_NETPLAY_PLAYING : absent, NULL);
    if (first)
        g_signal_emit_by_name(session, "ready");
    if (demoted)
        qy_netplay_notice(session, "%s", _("Both seats are taken, so you are watching."));
}

static void on_message(const QyMessage *message, void *data)
{
    QyGuest *guest = data;
    const int own = guest->session->ticket.table.own_seat;
    if (message->kind == QY_MESSAGE_TABLE)
        follow(guest, &message->table);
    else if (message->kind == QY_MESSAGE_CHAT && guest->welcomed &&
             (message->chat.seat != own || own == QY_WATCHER))
        qy_netplay_hear(guest->session, message->chat, false);
    else
        drop(guest, QY_BYE_MALFORMED);
}

bool qy_guest_say(QyGuest *guest, const QyChat *chat)
{
    if (guest->welcomed)
        qy_link_send(guest->link, &(QyMessage){.kind = QY_MESSAGE_CHAT, .chat = *chat});
    return guest->welcomed;
}

/* ---- Connecting ---- */

static void fail_to_connect(QyGuest *guest, const GError *error)
{
    QyNetplay *session = guest->session;
    const bool unknown = error->domain == G_RESOLVER_ERROR && !session->match;
    g_autofree char *text =
        unknown ? g_strdup_printf(_("No computer was found at %s."), session->ticket.address)
                : g_strdup_printf(_("Nobody answers at %s."), session->ticket.address);
    give_up_or_retry(guest, !unknown, session->match && session->problem ? session->problem : text);
}

static void on_connected(GObject *client, GAsyncResult *result, gpointer data)
{
    g_autoptr(QyNetplay) session = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocketConnection) connection =
        g_socket_client_connect_to_host_finish(G_SOCKET_CLIENT(client), result, &error);
    QyGuest *guest = session->guest;
    if (!guest)
        return;
    g_clear_object(&guest->connecting);
    if (!connection) {
        fail_to_connect(guest, error);
        return;
    }
    /* The host sends for everyone at the table. */
    const QyLinkTerms terms = {QY_MAX_HOST_MESSAGE,
                               5 * session->options.per_second,
                               session->options.silence_ms,
                               on_message,
                               on_parting,
                               guest,
                               NULL};
    guest->link = qy_link_new(g_socket_connection_get_socket(connection), &terms);
    if (session->match)
        g_strlcpy(guest->hello.table, session->ticket.table.id, QY_ID_SIZE);
    qy_link_send(guest->link, &(QyMessage){.kind = QY_MESSAGE_HELLO, .hello = guest->hello});
}

static void connect_to_host(gpointer data)
{
    QyGuest *guest = data;
    guest->retry = 0;
    guest->connecting = g_cancellable_new();
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_enable_proxy(client, FALSE);
    g_socket_client_set_timeout(client, CONNECT_SECONDS);
    g_socket_client_connect_to_host_async(client, guest->session->ticket.address, QY_DEFAULT_PORT,
                                          guest->connecting, on_connected,
                                          g_object_ref(guest->session));
}

void qy_netplay_retry(QyNetplay *session)
{
    if (!session->guest || session->status != QY_NETPLAY_ENDED)
        return;
    connect_to_host(session->guest);
    qy_netplay_set_status(session, session->match ? QY_NETPLAY_RECONNECTING : QY_NETPLAY_JOINING,
                          NULL);
}

void qy_guest_start(QyNetplay *session, const char *name, bool watch)
{
    QyGuest *guest = session->guest = g_new0(QyGuest, 1);
    guest->session = session;
    guest->hello.watch = watch;
    qy_clean_text(guest->hello.name, QY_NAME_SIZE, name);
    g_strlcpy(guest->hello.code, session->ticket.code, QY_CODE_SIZE);
    g_strlcpy(guest->hello.token, session->ticket.token, QY_ID_SIZE);
    if (session->match)
        watch_match(guest);
    session->status = QY_NETPLAY_ENDED;
    qy_netplay_retry(session);
}

static void take_up_ticket(QyNetplay *session, const char *table)
{
    QyNetTicket *own = &session->ticket;
    g_autoptr(GPtrArray) tickets = qy_tickets_list(session->options.folder);
    for (guint i = 0; i < tickets->len; i++) {
        QyNetTicket *old = tickets->pdata[i];
        if (qy_ticket_is_hosts(old) || g_ascii_strcasecmp(old->code, own->code) != 0 ||
            !(table ? g_str_equal(old->table.id, table) : g_str_equal(old->address, own->address)))
            continue;
        g_strlcpy(old->address, own->address, sizeof old->address);
        *own = *old;
        old->record = NULL;
        return;
    }
}

QyNetplay *qy_netplay_join(const QyJoining *joining, const QyNetplayOptions *options,
                           GError **error)
{
    g_autoptr(QyNetplay) session = qy_netplay_new(options);
    QyNetTicket *ticket = &session->ticket;
    qy_clean_text(ticket->address, sizeof ticket->address, joining->address);
    qy_netplay_set_code(session, joining->code);
    g_autoptr(GSocketConnectable) parsed =
        g_network_address_parse(ticket->address, QY_DEFAULT_PORT, NULL);
    if (!parsed || !*g_network_address_get_hostname(G_NETWORK_ADDRESS(parsed)) ||
        strchr(ticket->address, ' ')) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _("“%s” is not an address."),
                    ticket->address);
        return NULL;
    }
    qy_new_id(ticket->token);
    if (!joining->watch)
        take_up_ticket(session, joining->table);
    qy_guest_start(session, joining->name, joining->watch);
    return g_steal_pointer(&session);
}

void qy_guest_free(QyGuest *guest)
{
    if (guest->session->match)
        g_signal_handlers_disconnect_by_data(guest->session->match, guest);
    if (guest->link)
        qy_link_close(guest->link, QY_BYE_LEFT);
    g_cancellable_cancel(guest->connecting);
    g_clear_object(&guest->connecting);
    g_clear_handle_id(&guest->retry, g_source_remove);
    g_free(guest);
}
