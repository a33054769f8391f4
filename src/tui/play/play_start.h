/* The ways into the Play screen, and what is asked before a game. */
#pragma once

#include "tui/ui.h"

/* Returns when the section changes. */
void play_section_run(Ui *ui);

/* For a character that has been chosen already. */
void play_open(Ui *ui, const Record *character);
