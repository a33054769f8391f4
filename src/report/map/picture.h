/* Draws a part of one level. The work depends on the size of the window, not of the map. */
#pragma once

#include "report/map/scale.h"

typedef struct {
    const MapPlan *plan;
    int level;
    Scale scale;
    int selected; /* the room with double walls and the only TONE_STRONG text, or NOWHERE */
    Canvas canvas;
    Marks marks; /* that were drawn, for the legend */
} Picture;

void picture_draw(Picture *picture);
