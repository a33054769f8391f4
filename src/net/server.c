#include "net/server.h"

#include "base/heap.h"
#include "net/client.h"
#include "net/password.h"
#include "net/world_thread.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    SPARE_FILES = 64 /* for the campaign, the loop, and clients that are being turned away */
};

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct Server {
    uv_loop_t loop;
    uv_tcp_t listener;
    uv_async_t bell; /* the world has posted something */
    uv_signal_t signals[COUNT_OF(stop_signals)];
    Mailbox to_world;
    Mailbox from_world;
    WorldThread *world;
    Lobby lobby;
};

int server_make_room(int connections)
{
    rlim_t wanted = (rlim_t)connections + SPARE_FILES;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= wanted) {
        return connections;
    }
    struct rlimit raised = {wanted < files.rlim_max ? wanted : files.rlim_max, files.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
    return max_int(1, (int)allowed - SPARE_FILES);
}

static void on_connection(uv_stream_t *listener, int status)
{
    Server *server = listener->loop->data;
    if (status == 0) {
        client_accept(&server->lobby, listener);
    }
}

static void on_verdict(void *lobby, ClientId id, bool matches)
{
    Client *client = client_find(lobby, id);
    if (client) {
        client_take_verdict(client, matches);
    }
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

/* The world stops first, so that players get the answers to all that it has done. */
static void on_stop_signal(uv_signal_t *signal, int number)
{
    (void)number;
    Server *server = signal->loop->data;
    close_handle((uv_handle_t *)&server->listener, NULL);
    mailbox_post(&server->to_world, message_new(MESSAGE_STOP, (ClientId){0}, ""));
}

static void deliver(Server *server, Message *message)
{
    if (message->type == MESSAGE_STOPPED) {
        client_dismiss_all(&server->lobby, "The server is shutting down. Your game is saved.\n");
        uv_unref((uv_handle_t *)&server->bell); /* the loop now ends with its last client */
        return;
    }
    Client *client = client_find(&server->lobby, message->client);
    if (client) {
        client_receive(client, message);
    }
}

static void on_mail(uv_async_t *bell)
{
    Server *server = bell->loop->data;
    Message *message = mailbox_take(&server->from_world, 0);
    for (; message; message = message_free(message)) {
        deliver(server, message);
    }
}

static bool is_under_nohup(void)
{
    struct sigaction action;
    return sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static void watch_signals(Server *server)
{
    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        if (stop_signals[i] != SIGHUP || !is_under_nohup()) {
            uv_signal_init(&server->loop, &server->signals[i]);
            uv_signal_start(&server->signals[i], on_stop_signal, stop_signals[i]);
            uv_unref((uv_handle_t *)&server->signals[i]);
        }
    }
}

static bool listen_on(Server *server, Work *work, const Address *address)
{
    int status = uv_async_init(&server->loop, &server->bell, on_mail);
    if (status == 0) {
        uv_tcp_init(&server->loop, &server->listener);
        status = uv_tcp_bind(&server->listener, &address->any, 0);
    }
    if (status == 0) {
        status = uv_listen((uv_stream_t *)&server->listener, SOMAXCONN, on_connection);
    }
    return status == 0 || FAIL_AS(ERROR_FILE, work->error, "cannot listen on %s: %s",
                                  address_text(work->arena, address), uv_strerror(status));
}

static bool start_world(Server *server, Work *work, ServerOptions options)
{
    server->world = world_thread_start((WorldThreadOptions){
        .db = work->db,
        .round_ms = options.round_ms,
        .random = options.random,
        .seats = options.connections,
        .inbox = &server->to_world,
        .outbox = &server->from_world,
    });
    return server->world || FAIL_AS(ERROR_FILE, work->error, "cannot start the world's thread");
}

static Server *server_new(ServerOptions options)
{
    Server *server = heap_alloc(sizeof *server);
    if (uv_loop_init(&server->loop) != 0) {
        free(server);
        return NULL;
    }
    server->loop.data = server;
    mailbox_open(&server->to_world, NULL);
    mailbox_open(&server->from_world, &server->bell);
    server->lobby = (Lobby){
        .world = &server->to_world,
        .gate = gate_new(&server->loop, on_verdict, &server->lobby),
        .status = {.started = time(NULL)},
        .login_seconds = options.login_seconds,
        .slots = heap_alloc((size_t)options.connections * sizeof(Client *)),
        .slot_count = options.connections,
    };
    return server;
}

bool server_open(Work *work, ServerOptions options, Server **server)
{
    *server = NULL;
    if (!password_library_start(work->error)) {
        return false;
    }
    *server = server_new(options);
    if (!*server) {
        return FAIL_AS(ERROR_FILE, work->error, "cannot start the event loop");
    }
    watch_signals(*server);
    return listen_on(*server, work, &options.address) && start_world(*server, work, options);
}

Address server_address(const Server *server)
{
    Address address = {.v6 = {0}};
    uv_tcp_getsockname(&server->listener, &address.any, &(int){sizeof address});
    return address;
}

void server_run(Server *server)
{
    uv_run(&server->loop, UV_RUN_DEFAULT);
}

void server_free(Server *server)
{
    if (!server) {
        return;
    }
    world_thread_free(server->world);
    uv_walk(&server->loop, close_handle, NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
    gate_free(server->lobby.gate);
    free(server->lobby.slots);
    mailbox_close(&server->to_world);
    mailbox_close(&server->from_world);
    free(server);
}
