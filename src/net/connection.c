#include "net/connection.h"

enum {
    /* Left alone, the system would hold megabytes for each client that does not read. */
    SYSTEM_BUFFER_SIZE = 32 * 1024,
    KEEPALIVE_SECONDS = 120,
};

static void on_timer_closed(uv_handle_t *timer)
{
    Connection *connection = timer->data;
    bytes_free(&connection->unsent);
    bytes_free(&connection->sending);
    connection->events->closed(connection->owner);
}

static void on_socket_closed(uv_handle_t *socket)
{
    Connection *connection = socket->data;
    uv_close((uv_handle_t *)&connection->timer, on_timer_closed);
}

static bool is_closing(const Connection *connection)
{
    return uv_is_closing((const uv_handle_t *)&connection->socket);
}

static void close_now(Connection *connection)
{
    if (!is_closing(connection)) {
        connection->is_ending = true;
        uv_timer_stop(&connection->timer);
        uv_close((uv_handle_t *)&connection->socket, on_socket_closed);
    }
}

static void move_on(Connection *connection)
{
    connection_flush(connection);
    if (!connection->is_ending) {
        connection->events->changed(connection->owner);
    }
}

static void on_written(uv_write_t *write, int status)
{
    Connection *connection = write->handle->data;
    bytes_free(&connection->sending);
    if (status < 0) {
        close_now(connection);
    }
    move_on(connection);
}

static void start_writing(Connection *connection)
{
    connection->sending = bytes_take(&connection->unsent);
    uv_buf_t buffer = {.base = connection->sending.start, .len = connection->sending.length};
    if (uv_write(&connection->write, (uv_stream_t *)&connection->socket, &buffer, 1, on_written)) {
        close_now(connection);
    }
}

static void finish(Connection *connection)
{
    if (connection->has_sent_all) {
        close_now(connection);
    } else if (!connection->is_shut) {
        connection->is_shut = true;
        uv_shutdown(&connection->shutdown, (uv_stream_t *)&connection->socket, NULL);
    }
}

void connection_flush(Connection *connection)
{
    if (is_closing(connection) || connection->sending.length > 0) {
        return;
    }
    if (connection->unsent.length > 0) {
        start_writing(connection);
    } else if (connection->is_ending) {
        finish(connection);
    }
}

static void lend_buffer(uv_handle_t *socket, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Connection *connection = socket->data;
    *buffer = uv_buf_init(connection->incoming, sizeof connection->incoming);
}

static void on_read(uv_stream_t *socket, ssize_t length, const uv_buf_t *buffer)
{
    Connection *connection = socket->data;
    if (length == UV_EOF) {
        connection->has_sent_all = true;
        move_on(connection);
    } else if (length < 0) {
        close_now(connection);
    } else if (length > 0 && !connection->is_ending) {
        connection->events->received(connection->owner, buffer->base, (size_t)length);
    }
}

void connection_accept(Connection *connection, uv_stream_t *listener,
                       const ConnectionEvents *events, void *owner)
{
    *connection = (Connection){.events = events, .owner = owner};
    uv_tcp_init(listener->loop, &connection->socket);
    uv_timer_init(listener->loop, &connection->timer);
    connection->socket.data = connection;
    connection->timer.data = connection;

    uv_stream_t *stream = (uv_stream_t *)&connection->socket;
    if (uv_accept(listener, stream) != 0 || uv_read_start(stream, lend_buffer, on_read) != 0) {
        close_now(connection);
        return;
    }
    uv_tcp_nodelay(&connection->socket, true);
    uv_tcp_keepalive(&connection->socket, true, KEEPALIVE_SECONDS);
    uv_send_buffer_size((uv_handle_t *)stream, &(int){SYSTEM_BUFFER_SIZE});
}

Address connection_peer(const Connection *connection)
{
    Address peer = {.v6 = {0}};
    uv_tcp_getpeername(&connection->socket, &peer.any, &(int){sizeof peer});
    return peer;
}

static void on_timer(uv_timer_t *timer)
{
    Connection *connection = timer->data;
    if (connection->is_ending) {
        close_now(connection);
    } else {
        connection->events->alarm(connection->owner);
    }
}

void connection_set_alarm(Connection *connection, int ms)
{
    if (!is_closing(connection)) {
        uv_timer_start(&connection->timer, on_timer, (uint64_t)ms, 0);
    }
}

void connection_clear_alarm(Connection *connection)
{
    uv_timer_stop(&connection->timer);
}

void connection_end(Connection *connection, int patience_ms)
{
    connection->is_ending = true;
    connection_set_alarm(connection, patience_ms);
    connection_flush(connection);
}
