#include "net/address.h"

#include "base/scan.h"

#include <string.h>
#include <uv.h>

static bool parse_host(Arena *arena, const char *host, int port, Address *address)
{
    if (text_starts_with(host, "[") && text_ends_with(host, "]")) {
        const char *inner = text_slice(arena, host + 1, host + strlen(host) - 1);
        return uv_ip6_addr(inner, port, &address->v6) == 0;
    }
    return uv_ip4_addr(text_equal(host, "localhost") ? "127.0.0.1" : host, port, &address->v4) == 0;
}

bool address_parse(Arena *arena, const char *text, Address *address, Error *error)
{
    const char *colon = strrchr(text, ':');
    const char *at = colon ? colon + 1 : "";
    int port = 0;
    bool has_port = scan_count(&at, &port) && scan_end(&at) && port <= UINT16_MAX;
    return (has_port && parse_host(arena, text_slice(arena, text, colon), port, address)) ||
           FAIL_AS(ERROR_USAGE, error,
                   "\"%s\" is not an address and a port, such as 127.0.0.1:4000 or [::1]:4000",
                   text);
}

const char *address_host(Arena *arena, const Address *address)
{
    char host[INET6_ADDRSTRLEN] = "";
    if (address->any.sa_family == AF_INET6) {
        uv_ip6_name(&address->v6, host, sizeof host);
        return text_format(arena, "[%s]", host);
    }
    uv_ip4_name(&address->v4, host, sizeof host);
    return text_copy(arena, host);
}

const char *address_text(Arena *arena, const Address *address)
{
    bool is_v6 = address->any.sa_family == AF_INET6;
    int port = ntohs(is_v6 ? address->v6.sin6_port : address->v4.sin_port);
    return text_format(arena, "%s:%d", address_host(arena, address), port);
}

bool address_is_loopback(const Address *address)
{
    if (address->any.sa_family == AF_INET6) {
        return IN6_IS_ADDR_LOOPBACK(&address->v6.sin6_addr);
    }
    return ntohl(address->v4.sin_addr.s_addr) >> 24U == IN_LOOPBACKNET;
}
