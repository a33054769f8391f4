/* What a bestiary's words say about a thing that the catalogue lacks. */
#pragma once

#include "db/db.h"
#include "model/record.h"
#include "rules/generate/gear_list.h"

/* Gives a new item a type, and slots, bonuses and a price where the entry's words allow. */
bool uncatalogued_describe(Work *work, const GearEntry *entry, Record *item);
