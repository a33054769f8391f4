/* Steps that a GM has staged and not yet committed. They are rows of the TEMP table
 * temp_inventory, which locks nobody out, and are mirrored to a file beside the campaign so that
 * a crash or a hang-up does not lose them. */
#pragma once

#include "db/db.h"
#include "game/step.h"

bool staging_read(Work *work, int64_t character, StepList *steps);

/* Replaces the character's staged steps. With none, the mirror is deleted. */
bool staging_write(Work *work, int64_t character, StepList steps);

/* The steps in a mirror that an earlier run left behind. */
StepList staging_recover(Work *work, int64_t character);

/* An id that none of the steps has. */
int staging_next_id(StepList steps);
