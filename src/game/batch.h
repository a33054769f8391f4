/* Adding a run of monsters, each with its origin, far faster than a command each would. Nothing
 * else may change a monster or an origin between batch_begin and batch_end. */
#pragma once

#include "db/bulk.h"
#include "game/game.h"
#include "model/origin.h"
#include "model/store.h"

typedef struct {
    Work *work;
    StoreColumns columns;
    Bulk monsters;
    Bulk origins;
} Batch;

/* The batch lives in the arena that the work has now. */
bool batch_begin(Game *game, Batch *batch);

/* The monster is complete, with its estimates. `origin` may be NULL. It tells no event. */
bool batch_add(Batch *batch, Record *monster, const Origin *origin);

bool batch_end(Batch *batch);
