/* Steps that a GM has staged on a record and not yet committed. They are rows of the TEMP table
 * temp_inventory, which locks nobody out. */
#pragma once

#include "db/db.h"
#include "game/step.h"
#include "model/kind.h"

bool staging_read(Work *work, KindId kind, int64_t id, StepList *steps);

bool staging_clear(Work *work, KindId kind, int64_t id);

/* Replaces the record's staged steps, all or none, in a transaction of its own. */
bool staging_write(Work *work, KindId kind, int64_t id, StepList steps);

/* An id that none of the steps has. */
int staging_next_id(StepList steps);
