/* The Timeline section. */
#pragma once

#include "tui/timeline/timeline.h"

/* The caller keeps the timeline, so that the cursor is where the GM left it. */
void timeline_screen_run(Ui *ui, Timeline *timeline);
