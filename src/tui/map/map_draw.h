/* The map screen's picture, with the notes around it. */
#pragma once

#include "tui/map/map_view.h"

void map_draw(Ui *ui, MapView *view);

/* All that there is on the selected room, and the meaning of every mark. */
void map_describe_room(Ui *ui, MapView *view, Document *document);
