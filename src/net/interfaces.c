#include "net/interfaces.h"

#include <gio/gnetworking.h>

#ifdef G_OS_WIN32
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#endif

GInetAddress *qy_plain_address(GInetAddress *address)
{
    static const guint8 prefix[12] = {[10] = 0xFF, [11] = 0xFF};
    const guint8 *bytes = g_inet_address_to_bytes(address);
    const bool mapped = g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV6 &&
                        memcmp(bytes, prefix, sizeof prefix) == 0;
    return mapped ? g_inet_address_new_from_bytes(bytes + sizeof prefix, G_SOCKET_FAMILY_IPV4)
                  : g_object_ref(address);
}

/* NULL unless it is IPv4 or IPv6. */
static GInetAddress *from_native(struct sockaddr *native)
{
    if (!native || (native->sa_family != AF_INET && native->sa_family != AF_INET6))
        return NULL;
    g_autoptr(GSocketAddress) address = g_socket_address_new_from_native(
        native,
        native->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6));
    return g_object_ref(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
}

/* A network of no bits would be the whole Internet. */
static bool shares_network(GInetAddress *address, struct sockaddr *own, guint bits)
{
    g_autoptr(GInetAddress) ours = from_native(own);
    if (!ours || g_inet_address_get_family(ours) != g_inet_address_get_family(address) ||
        bits == 0 || bits > 8 * g_inet_address_get_native_size(ours))
        return false;
    const guint8 *one = g_inet_address_to_bytes(ours), *other = g_inet_address_to_bytes(address);
    for (guint bit = 0; bit < bits; bit++)
        if (((one[bit / 8] ^ other[bit / 8]) & 0x80U >> bit % 8) != 0)
            return false;
    return true;
}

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

static bool is_on_link(GInetAddress *address)
{
    const ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_UNSPEC, flags, NULL, NULL, &size);
    g_autofree IP_ADAPTER_ADDRESSES *all = g_malloc(size);
    if (!all || GetAdaptersAddresses(AF_UNSPEC, flags, NULL, all, &size) != NO_ERROR)
        return false;
    for (const IP_ADAPTER_ADDRESSES *adapter = all; adapter; adapter = adapter->Next)
        for (const IP_ADAPTER_UNICAST_ADDRESS *one = adapter->FirstUnicastAddress; one;
             one = one->Next)
            if (shares_network(address, one->Address.lpSockaddr, one->OnLinkPrefixLength))
                return true;
    return false;
}

#else

static guint count_bits(struct sockaddr *mask)
{
    g_autoptr(GInetAddress) bits = from_native(mask);
    guint count = 0;
    for (gsize i = 0; bits && i < g_inet_address_get_native_size(bits); i++)
        count += (guint)__builtin_popcount(g_inet_address_to_bytes(bits)[i]);
    return count;
}

static bool is_on_link(GInetAddress *address)
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return false;
    const struct ifaddrs *one = all;
    while (one && !shares_network(address, one->ifa_addr, count_bits(one->ifa_netmask)))
        one = one->ifa_next;
    const bool found = one != NULL;
    freeifaddrs(all);
    return found;
}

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

bool qy_is_on_local_network(GInetAddress *address)
{
    return g_inet_address_get_is_loopback(address) || g_inet_address_get_is_link_local(address) ||
           is_on_link(address);
}
