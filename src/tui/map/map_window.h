/* The part of the selected room's level that is in view. */
#pragma once

#include "tui/map/map_view.h"

/* The area starts just under the top of a frame, whose edges get the legend and a sign of what is
 * out of view. A click on a room is an ACTION_POINT with the room's index. */
void map_draw_window(Ui *ui, MapView *view, Area area);
