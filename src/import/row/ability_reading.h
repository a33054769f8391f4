/* Sorts what a creature's row says that it can do into `abilities` and `special`. */
#pragma once

#include "import/row/reading.h"
#include "rules/rulebook.h"

/* Afterwards `abilities` names only abilities of the campaign, so its check needs no database. */
void ability_reading_settle(Arena *arena, const Rulebook *rules, const Recipe *recipe,
                            Reading *reading);
