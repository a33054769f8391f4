/* Reading the stances, with their moves linked into trees. */
#pragma once

#include "db/db.h"
#include "rules/fight/stance.h"

/* All of them, and the moves of each, in the order of their ids. */
bool stances_load(Work *work, Stances *stances);

/* One that is not in the file yet has no moves. */
bool stance_load(Work *work, int64_t id, Stance *stance);
