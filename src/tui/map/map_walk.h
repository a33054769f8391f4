/* Moving the cursor about the map. All but map_choose_zone need a room to be selected. */
#pragma once

#include "tui/map/map_view.h"

/* Takes the exit that leads that way; without one, goes to the nearest room that lies that way. */
void map_walk(Ui *ui, MapView *view, Heading heading);

/* To the next or the previous room of the zone, so that all can be reached. */
void map_cycle(MapView *view, int step);

void map_go_to_party(Ui *ui, MapView *view);

/* These ask which exit, room or zone. */
void map_choose_exit(Ui *ui, MapView *view);
void map_choose_room(Ui *ui, MapView *view);
void map_choose_zone(Ui *ui, MapView *view);

/* Asks for a location, offering this zone's first. 0 if the GM backs out. */
int64_t map_ask_location(Ui *ui, const MapView *view, const char *title);
