/* Asks for a report's parameters. */
#pragma once

#include "report/sql/parameter.h"
#include "tui/ui.h"

/* `answers` has a text or NULL for each, and takes new ones from `arena`. A lone record is picked
 * from a list. False if the GM backs out. */
bool parameter_dialog_run(Ui *ui, Arena *arena, Parameters parameters, const char **answers);
