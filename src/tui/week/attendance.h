/* Who is at the table tonight. */
#pragma once

#include "tui/ui.h"

/* Has the GM pick a PC, and marks it absent or present again. False if nothing changed. */
bool attendance_toggle(Ui *ui);
