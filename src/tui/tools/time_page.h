/* One of the reports on who is where, when, with keys that choose what it is about. */
#pragma once

#include "report/view/time_report.h"
#include "tui/ui.h"

void time_page_open(Ui *ui, TimeReport report);
