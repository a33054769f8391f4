/* The keys of a screen, from the same table that gives them their meaning. */
#pragma once

#include "tui/ui.h"

void help_show(Ui *ui, const Binding *bindings);
