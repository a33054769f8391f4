/* A file of months and festivals, in place of the campaign's. */
#pragma once

#include "import/import.h"

/* Like import_run, but any row that is in doubt fails it. `leap_every` is 0 for no leap years.
 * `outcome` says what became of the campaign's dates. */
bool calendar_import(Game *game, const Source *source, int leap_every, ImportResult *result,
                     const char **outcome);
