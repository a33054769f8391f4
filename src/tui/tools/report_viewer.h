/* The Reports section: a menu of the reports, the check and the history. */
#pragma once

#include "tui/ui.h"

void report_viewer_run(Ui *ui);
