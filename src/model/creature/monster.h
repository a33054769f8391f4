/* A bestiary entry: printed numbers, a list of what its source did not give, and estimates. */
#pragma once

#include "model/assignment.h"

/* Every statistic starts unknown. */
Record *monster_new(Arena *arena);

/* Makes `unknown` list the statistics without a value, but for those that it is said to lack.
 * `said` is by field, or NULL. */
void monster_list_unknown(Arena *arena, Record *monster, const bool *said);

/* Also keeps `unknown` right. "?" makes a statistic unknown again. */
bool monster_assign(Work *work, Record *monster, Assignment assignment);

/* Fills the unknown statistics that can be worked out from the rest. */
bool monster_estimate(Work *work, Record *monster);
