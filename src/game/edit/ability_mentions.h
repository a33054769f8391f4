/* Creatures and traps name their abilities in text, which no foreign key guards. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* Refuses while any of them names it. */
bool ability_check_unmentioned(Work *work, const Record *ability);

/* Before an ability is saved under a new name: has them all use that. */
bool ability_rename_mentions(Work *work, const Record *ability);
