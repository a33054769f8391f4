/* Building the world from the map. Each change is one undo step. */
#pragma once

#include "tui/map/map_view.h"

/* Asks for a direction and a name, and selects the new room. In a zone without rooms it makes the
 * first one. */
void map_dig(Ui *ui, MapView *view);

/* Asks for a direction and a room, and joins the selected room to it. */
void map_link(Ui *ui, const MapView *view);
