/* The campaign's changes, to go back and forward through. */
#pragma once

#include "tui/ui.h"

void history_open(Ui *ui);
