/* Keeps the stored derived values true when the rules change under them. */
#pragma once

#include "db/db.h"

/* After a change to a rules table. */
bool refresh_after_rules(Work *work);

/* After a change to the program's own rules. Every typed number stays as it was typed. */
bool refresh_keeping_totals(Work *work);
