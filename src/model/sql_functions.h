/* The rules as SQL functions, so that reports and queries need not repeat them. */
#pragma once

#include "db/db.h"

/* Those that need no rulebook. Call this once, on opening. */
bool sql_functions_define(Work *work);

/* Those that read the file, and the views that need them. They point into the work, so define them
 * again for each use. */
bool sql_functions_define_with_rules(Work *work);

/* Makes this connection play in a style, whatever the campaign's is; NULL goes back to that. The
 * rules' `is_cinematic` then says so. */
bool sql_functions_choose_style(Work *work, const char *style);
