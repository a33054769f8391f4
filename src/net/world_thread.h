/* The thread that owns the MUD and its connection to the file, so that no sync and no lock can
 * stall the event loop. */
#pragma once

#include "mud/mud.h"
#include "net/mailbox.h"

typedef struct WorldThread WorldThread;

typedef struct {
    Db *db; /* nobody else may use it until world_thread_free */
    int round_ms;
    Random random;
    int seats; /* one for each slot */
    Mailbox *inbox;
    Mailbox *outbox;
} WorldThreadOptions;

/* It runs until it gets MESSAGE_STOP, which it answers with MESSAGE_STOPPED. NULL if the system
 * has no thread to give. */
WorldThread *world_thread_start(WorldThreadOptions options);

/* Waits for the thread to end. */
void world_thread_free(WorldThread *world);
