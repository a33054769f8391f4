/* Looting the fallen: every decision is staged, and one commit writes them all. */
#pragma once

#include "tui/ui.h"

/* Asks what to loot first. */
void loot_open(Ui *ui);

/* Of a location, or if that is 0 of a group. */
void loot_screen_run(Ui *ui, int64_t location, int64_t group);
