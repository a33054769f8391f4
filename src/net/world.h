/* The thread that owns the MUD and its connection to the file, so that no sync and no lock can
 * stall the event loop. */
#pragma once

#include "mud/mud.h"
#include "net/message.h"

typedef struct World World;

typedef struct {
    Db *db; /* nobody else may use it until world_free */
    int round_ms;
    Random random;
    int seats; /* one for each slot */
    Mailbox *inbox;
    Mailbox *outbox;
} WorldOptions;

/* It runs until it gets MESSAGE_STOP, which it answers with MESSAGE_STOPPED. NULL if the system
 * has no thread to give. */
World *world_start(WorldOptions options);

/* Waits for the thread to end. */
void world_free(World *world);
