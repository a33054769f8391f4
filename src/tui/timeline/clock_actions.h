/* Moving the clock, and then showing what happened meanwhile. Each is true if it moved. */
#pragma once

#include "tui/ui.h"

bool clock_ask_to_set(Ui *ui, int64_t offered);
bool clock_ask_to_advance(Ui *ui);
bool clock_ask_to_rest(Ui *ui, bool is_tended);
