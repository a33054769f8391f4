/* A report on the screen, which follows the campaign. */
#pragma once

#include "report/sql/definition.h"
#include "tui/ui.h"

void report_viewer_run(Ui *ui, const Definition *definition);

/* The same, for a .sql file of the GM's own. */
void report_viewer_ask_for_file(Ui *ui);
