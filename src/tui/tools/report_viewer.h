/* Asks which report, and shows it. */
#pragma once

#include "tui/ui.h"

void report_viewer_run(Ui *ui);
