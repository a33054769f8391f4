/* Generated treasure, previewed line by line before it is written. */
#pragma once

#include "tui/ui.h"

/* Asks for the zone. */
void treasure_screen_open(Ui *ui);

/* Zone 0 asks too. */
void treasure_screen_run(Ui *ui, int64_t zone);
