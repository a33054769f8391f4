/* A quick NPC: asked for, shown whole, and then written. */
#pragma once

#include "tui/ui.h"

void npc_screen_open(Ui *ui);
