/* Where a server listens, as ADDRESS:PORT. No name is ever looked up. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <netinet/in.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

/* Such as 127.0.0.1:4000, localhost:4000 or [::1]:4000. */
bool address_parse(Arena *arena, const char *text, Address *address, Error *error);
const char *address_text(Arena *arena, const Address *address);

/* The same without the port. */
const char *address_host(Arena *arena, const Address *address);

bool address_is_loopback(const Address *address);
