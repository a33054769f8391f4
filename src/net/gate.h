/* Checks passwords off the event loop, a few at a time, and slows down guessing. */
#pragma once

#include "net/address.h"
#include "net/message.h"

#include <uv.h>

typedef struct Gate Gate;

typedef void (*GateVerdict)(void *context, ClientId client, bool matches);

Gate *gate_new(uv_loop_t *loop, GateVerdict verdict, void *context);

typedef struct {
    ClientId client;
    Address peer;
    const char *name;
    const char *password;
    const char *hash; /* empty if no account has that name */
} LoginAttempt;

/* After a wrong password, the next attempts at that name from that address wait, so that hanging
 * up or opening more connections gains a guesser nothing. The verdict comes from the loop. */
void gate_check(Gate *gate, const LoginAttempt *attempt);

/* Forgets a client's attempt, unless it is already being checked. */
void gate_cancel(Gate *gate, ClientId client);

/* Once the loop has ended, with every attempt done or cancelled and every handle closed. */
void gate_free(Gate *gate);
