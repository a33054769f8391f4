/* The campaign played as a MUD, over the whole screen. */
#pragma once

#include "mud/solo.h"
#include "tui/ui.h"

/* It returns when the player leaves. The screen is the options' listener, and sets that itself. */
void play_screen_run(Ui *ui, SoloOptions options);
