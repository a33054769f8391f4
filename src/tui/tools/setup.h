/* The Setup section: the campaign's settings and rules, and what can be done with its file. */
#pragma once

#include "tui/ui.h"

void setup_run(Ui *ui);
