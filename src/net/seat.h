/* A client as the world's thread knows it, and how the MUD's replies reach it. */
#pragma once

#include "net/gmcp.h"
#include "net/mailbox.h"

typedef struct {
    Player *player; /* NULL while the seat is empty */
    ClientId client;
    Mailbox *outbox;
    int64_t character;
    Bytes account;
    Bytes hash; /* that its password matched */
    Screen screen;
    Gauges vitals; /* as GMCP last told them */
    bool knows_vitals;
    bool is_done; /* it has had its farewell */
} Seat;

/* For MudOptions: the listener is a Seat. */
void seat_deliver(void *listener, const Reply *reply);
