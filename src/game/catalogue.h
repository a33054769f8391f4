/* Items from the gear catalogue, and from the words that a bestiary uses for them. */
#pragma once

#include "db/db.h"
#include "model/assignment.h"
#include "model/record.h"
#include "rules/gear_list.h"

/* An unsaved copy, not yet placed. */
Record *item_from_gear(Arena *arena, const Record *gear);

/* The unsaved item that an entry describes. What the catalogue lacks becomes an item of that
 * name, so that nothing listed is lost. */
bool item_from_entry(Work *work, const GearEntry *entry, Record **item);

/* Finds gear by a REF. Any weapon, armor or shield also answers with a plus, as in "+3 kukri",
 * and then `assignments` gain what makes a copy of it so. */
bool gear_find_with_plus(Work *work, const char *name, int64_t *id, Assignments *assignments);

/* Reads a list of gear. Between semicolons, a comma can be part of a name: "Sword, short". */
bool entries_from_list(Work *work, const char *listed, GearList *entries);
