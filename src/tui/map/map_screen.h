/* The map, which the cursor walks. */
#pragma once

#include "tui/ui.h"

/* All zeroes is wherever the party is. */
typedef struct {
    int64_t zone; /* counts only if the room is 0, or gone */
    int64_t room;
} MapPlace;

/* As a main screen. It starts at `place`, and leaves there where the GM went. */
void map_screen_run(Ui *ui, MapPlace *place);

/* Over another screen, starting in this location. */
void map_screen_open(Ui *ui, int64_t location);
