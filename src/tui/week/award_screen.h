/* Stages an award of XP: groups, story awards and a plain sum, with each PC's XP in view. */
#pragma once

#include "tui/ui.h"

void award_screen_open(Ui *ui);
