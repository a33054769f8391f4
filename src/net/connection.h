/* One client's socket: reading, writing without ever waiting, an alarm, and a graceful end. */
#pragma once

#include "net/address.h"
#include "net/bytes.h"

#include <uv.h>

enum {
    /* libuv reads a socket up to 32 times before it turns to the next, so a small buffer is what
     * keeps a flooding client's turn short. */
    CONNECTION_READ_SIZE = 1024
};

/* Each is called from the loop, never from a connection_ function. After connection_end, only
 * `closed` is. */
typedef struct {
    void (*received)(void *owner, const char *bytes, size_t length);
    void (*changed)(void *owner); /* some output has gone, or the client has sent its last */
    void (*alarm)(void *owner);
    void (*closed)(void *owner); /* the connection's memory may now be freed */
} ConnectionEvents;

typedef struct {
    Bytes unsent;      /* add to it, and then call connection_flush */
    bool has_sent_all; /* the client has; it may still be reading */

    const ConnectionEvents *events;
    void *owner;
    uv_tcp_t socket;
    uv_timer_t timer;
    uv_write_t write;
    uv_shutdown_t shutdown;
    Bytes sending;
    bool is_ending;
    bool is_shut;
    char incoming[CONNECTION_READ_SIZE];
} Connection;

/* Even if it fails, `closed` follows. */
void connection_accept(Connection *connection, uv_stream_t *listener,
                       const ConnectionEvents *events, void *owner);

Address connection_peer(const Connection *connection);

void connection_flush(Connection *connection);

/* Replaces any earlier alarm. */
void connection_set_alarm(Connection *connection, int ms);
void connection_clear_alarm(Connection *connection);

/* Sends what is left, and closes once the client has too, or after `patience_ms`. Closing at once
 * with input unread would reset the connection, and could lose the last words. */
void connection_end(Connection *connection, int patience_ms);
