/* One client, from its banner to its farewell: whose turn it is, and what each line is for. */
#pragma once

#include "net/gate.h"
#include "net/mailbox.h"
#include "net/telnet.h"

typedef struct Client Client;

/* What all of a server's clients share. */
typedef struct {
    Mailbox *world;
    Gate *gate;
    ServerStatus status;
    int login_seconds;
    Client **slots; /* NULL where one is free */
    int slot_count;
    uint64_t last_serial;
} Lobby;

/* A client frees itself and its slot once its connection has closed. */
void client_accept(Lobby *lobby, uv_stream_t *listener);

/* NULL if it has gone, or is going. */
Client *client_find(const Lobby *lobby, ClientId id);

void client_receive(Client *client, Message *message);
void client_take_verdict(Client *client, bool matches);

/* Ends every connection soon, with these last words. */
void client_dismiss_all(Lobby *lobby, const char *farewell);
