#include "net/interfaces.h"

#include <gio/gnetworking.h>
#include <stdbool.h>

#ifndef G_OS_WIN32
#include <ifaddrs.h>
#endif

static void add(GPtrArray *found, const void *address, const void *mask, bool broadcast)
{
    struct sockaddr_in own, net;
    memcpy(&own, address, sizeof own);
    memcpy(&net, mask, sizeof net);
    const guint32 bytes = own.sin_addr.s_addr | (broadcast ? ~net.sin_addr.s_addr : 0);
    g_autoptr(GInetAddress) result =
        g_inet_address_new_from_bytes((const guint8 *)&bytes, G_SOCKET_FAMILY_IPV4);
    if (broadcast || !g_inet_address_get_is_loopback(result))
        g_ptr_array_add(found, g_steal_pointer(&result));
}

#ifdef G_OS_WIN32

static void find(GPtrArray *found, bool broadcast)
{
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
    INTERFACE_INFO all[64];
    DWORD size = 0;
    if (!socket || WSAIoctl((SOCKET)g_socket_get_fd(socket), SIO_GET_INTERFACE_LIST, NULL, 0, all,
                            sizeof all, &size, NULL, NULL) != 0)
        return;
    for (size_t i = 0; i < size / sizeof *all; i++)
        if ((all[i].iiFlags & IFF_UP) && !(all[i].iiFlags & IFF_POINTTOPOINT))
            add(found, &all[i].iiAddress, &all[i].iiNetmask, broadcast);
}

#else

static void find(GPtrArray *found, bool broadcast)
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return;
    for (const struct ifaddrs *one = all; one; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_netmask && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) && (one->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)))
            add(found, one->ifa_addr, one->ifa_netmask, broadcast);
    freeifaddrs(all);
}

#endif

GPtrArray *qy_broadcast_addresses(void)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    find(found, true);
    return found;
}

GPtrArray *qy_own_addresses(void)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    find(found, false);
    return found;
}
