/* Items from the gear catalogue, and from the words that a bestiary uses for them. */
#pragma once

#include "db/db.h"
#include "model/assignment.h"
#include "model/record.h"
#include "rules/generate/gear_list.h"

/* The gear with this name_key(), or NULL. */
bool gear_load_by_key(Work *work, const char *key, Record **gear);

/* An unsaved copy, not yet placed. */
Record *item_from_gear(Arena *arena, const Record *gear);

/* The same with a plus, which plain arms take with the name and price that follow; 0 is none. */
Record *item_from_gear_with_plus(Arena *arena, const Record *gear, int plus);

/* The unsaved item that an entry describes. What the catalogue lacks becomes an item of that
 * name, so that nothing listed is lost. */
bool item_from_entry(Work *work, const GearEntry *entry, Record **item);

/* Finds gear by a REF. Any weapon, armor or shield also answers with a plus, as in "+3 kukri".
 * `plus` is 0 if the catalogue has the very thing. */
bool gear_find_and_plus(Work *work, const char *name, int64_t *id, int *plus);

/* The same for a spawn: `assignments` gain what gives a copy its plus. */
bool gear_find_with_plus(Work *work, const char *name, int64_t *id, Assignments *assignments);

/* Reads a list of gear. Between semicolons, a comma can be part of a name: "Sword, short". */
bool entries_from_list(Work *work, const char *listed, GearList *entries);
