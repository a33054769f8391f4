/* From abilities' records to their rules. */
#pragma once

#include "db/db.h"
#include "model/record.h"
#include "rules/fight/ability.h"

/* Their part of rulebook_load. The bonus types and the skills must be there already. */
bool abilities_load(Work *work, Rulebook *rules);

/* Of a record that need not be saved. Its classes and what it inflicts are left out. */
AbilityRule ability_rule_of(Arena *arena, const Rulebook *rules, const Record *record);
