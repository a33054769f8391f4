/* What `gmkit check` finds, with a jump to each record and an offer to repair. */
#pragma once

#include "tui/ui.h"

void check_page_open(Ui *ui);
