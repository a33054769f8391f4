/* The abilities' part of rulebook_load. */
#pragma once

#include "db/db.h"
#include "rules/fight/ability.h"

/* The bonus types and the skills must be there already. */
bool abilities_load(Work *work, Rulebook *rules);
