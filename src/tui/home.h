/* The main screens, which the number keys switch between. */
#pragma once

#include "tui/ui.h"

/* Returns when the GM quits. It starts on the list of this kind, with the cursor on this record
 * if the id is not 0. */
void home_run(Ui *ui, KindId kind, int64_t id);
