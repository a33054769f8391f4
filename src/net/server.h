/* The telnet server. Its event loop owns the sockets, the world's thread owns the MUD, and
 * passwords are checked on libuv's worker threads. */
#pragma once

#include "base/random.h"
#include "db/db.h"
#include "net/address.h"

typedef struct Server Server;

typedef struct {
    Address address;
    int round_ms; /* or 0 for the campaign's own setting */
    int connections;
    int login_seconds;
    Random random;
} ServerOptions;

/* Raises the limit on open files as need be, and gives how many of the connections it allows. */
int server_make_room(int connections);

/* Starts to listen. The server is to be freed even after a failure, and until then the work's
 * connection, which has been through game_open, is the server's alone. */
bool server_open(Work *work, ServerOptions options, Server **server);

/* With the port that was picked, if 0 was asked for. */
Address server_address(const Server *server);

/* Serves until SIGINT, SIGTERM or SIGHUP. */
void server_run(Server *server);

void server_free(Server *server);
