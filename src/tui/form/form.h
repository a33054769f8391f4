/* One record's form. */
#pragma once

#include "tui/ui.h"

/* Runs until the GM leaves it. `tab` is a tab's name, or NULL for the first. */
void form_open(Ui *ui, KindId kind, int64_t id, const char *tab);
