/* Runs a GM's SQL so that it can neither hang the forms nor fill the memory. */
#pragma once

#include "report/sql/report.h"
#include "tui/ui.h"

/* Fails if the GM stops it, or it takes too long. Too many rows only cut it short. */
bool watched_query_run(Ui *ui, const char *sql, Table *table, bool *cut_short);

/* The same for report_run. */
bool watched_report_run(Ui *ui, Work *work, const Definition *definition, const Value *arguments,
                        size_t most_rows, Report *report);
