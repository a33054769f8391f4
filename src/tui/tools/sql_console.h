/* Typing read-only SQL, and reading its rows. */
#pragma once

#include "tui/ui.h"

void sql_console_open(Ui *ui);
