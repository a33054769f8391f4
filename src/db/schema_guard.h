/* A view or a trigger is SQL that a file would have us run. Only our migrations' own is run. */
#pragma once

#include "db/db.h"

/* Refuses a file in which a name that our queries use stands for other SQL than ours. Views under
 * other names are the GM's own, and run only when a query of theirs names them. */
bool schema_guard_reading(Work *work);

/* Refuses a file with a trigger that is not ours, which a write would set off. */
bool schema_guard_writing(Work *work);
