/* Bestiary entries as they would be if they were placed, worked out in memory. */
#pragma once

#include "model/creature/character.h"
#include "rules/sheet/simple_template.h"

/* Loads a monster with templates applied. It keeps the entry's id, so it must not be saved. */
bool rebuild_monster(Work *work, int64_t id, Templates templates, Record **monster);

/* An unsaved copy that wears its gear, derived. */
bool rebuild_as_character(Work *work, const Record *monster, Character **character);

/* Reads "giant" or "advanced, giant". Takes NULL. */
bool templates_parse(Work *work, const char *text, Templates *templates);
