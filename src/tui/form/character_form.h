/* One character's form. */
#pragma once

#include "tui/ui.h"

/* In lower case, and ended by NULL. */
extern const char *const character_tabs[];

void character_form_run(Ui *ui, int64_t id, int tab);
