/* Joining rooms, as the map and a location's Exits tab both do. */
#pragma once

#include "tui/widget/record_picker.h"

/* Of all locations, with those of one zone first. Zone 0 is none. */
RecordPicker linking_room_picker(Arena *arena, const char *title, int64_t zone);

/* Runs a COMMAND_LINK, and sets its `one_way` where there can be no way back. If that is because
 * the far room's exit is taken, the GM is asked first. */
bool linking_run(Ui *ui, Command *link);
