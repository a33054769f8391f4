/* Keeps the stored derived values true when the rules change under them. */
#pragma once

#include "db/db.h"

/* After a change to a rules table. */
bool refresh_after_rules(Work *work);

/* If an older SHEET_EDITION worked the file out, does so again, holding every typed number. */
bool refresh_to_this_edition(Work *work);
