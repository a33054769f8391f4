/* One direction out of a location, with whatever joins it to another room that way. What is done
 * to a passage is written at once, as one undo step. */
#pragma once

#include "tui/ui.h"

typedef struct {
    const Record *here;
    const Record *direction;
    const Record *out; /* the exit from here; may be NULL */
    const Record *in;  /* the exit that arrives from that side; may be NULL */
} RoomPassage;

/* Asks for a room to lead to. An exit that leads elsewhere is moved. */
void passage_link(Ui *ui, const RoomPassage *passage);

/* For a direction that is unused. */
void passage_dig(Ui *ui, const RoomPassage *passage);

/* For one that is used. */
void passage_toggle_reciprocal(Ui *ui, const RoomPassage *passage);
void passage_remove(Ui *ui, const RoomPassage *passage);

/* The room on its far side, or null. */
Value passage_far_side(const RoomPassage *passage);
