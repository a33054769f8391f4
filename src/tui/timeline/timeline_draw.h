#pragma once

#include "tui/timeline/timeline.h"

/* A click on a lane is an ACTION_POINT, whose column counts from the start of these names. */
enum {
    LANE_NAME_WIDTH = 17
};

void timeline_draw(Ui *ui, Timeline *timeline);
