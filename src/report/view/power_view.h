/* A character's abilities, with its own numbers and what it has left of each. */
#pragma once

#include "model/creature/uses.h"
#include "report/document.h"
#include "report/json.h"

typedef struct {
    Power power;
    const char *summary;
    int uses; /* both are -1 where it never runs out */
    int left;
    int ready_round; /* or 0, unless it is cooling down in a fight */
} PowerRow;

typedef LIST(PowerRow) PowerRows;

/* Once derived. The basic ones come last. */
bool power_rows_load(Work *work, const Character *character, PowerRows *rows);

/* "2/3", "round 4" while it cools down, or "". */
const char *power_row_supply(Arena *arena, const PowerRow *row);

json_t *json_of_powers(Arena *arena, PowerRows rows);
void view_powers(PowerRows rows, Document *document);

/* For a stat block: "Rage, Sleep", without the basic ones; or NULL. */
const char *view_power_names(Arena *arena, const Character *character);
