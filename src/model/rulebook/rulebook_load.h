/* Reads the rules tables into a Rulebook. */
#pragma once

#include "db/db.h"
#include "rules/rulebook.h"

/* Fills work->rules, unless it is filled already. Set that to NULL when the rules may have
 * changed, or when the work's arena is reset. */
bool rulebook_load(Work *work);
