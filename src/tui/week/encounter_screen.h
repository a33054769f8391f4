/* Making up an encounter for the party, with its simulated danger in view. */
#pragma once

#include "tui/ui.h"

void encounter_screen_open(Ui *ui);

/* The same, around a monster. */
void encounter_screen_around(Ui *ui, int64_t monster);
