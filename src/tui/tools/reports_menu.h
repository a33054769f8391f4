/* The Reports section: the reports, and then the GM's week in its order. */
#pragma once

#include "tui/ui.h"

void reports_menu_run(Ui *ui);
