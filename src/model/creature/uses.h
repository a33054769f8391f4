/* A character's abilities, and how many of the day's uses are gone. */
#pragma once

#include "model/creature/character.h"
#include "rules/fight/power.h"

/* Once derived. */
Powers character_powers(Arena *arena, const Character *character);

/* `spent` has a place for each pool. An item's pool is what is left in it, so none is spent. */
bool uses_load(Work *work, int64_t character, const Powers *powers, int *spent);

/* Takes what was spent of an item out of its charges, or out of its stack. */
bool uses_save(Work *work, int64_t character, const Powers *powers, const int *spent);

bool uses_restore(Work *work, int64_t character);
