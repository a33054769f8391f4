/* Putting copies of a monster or a gear into the world. */
#pragma once

#include "game/roster.h"
#include "tui/ui.h"

/* Asks, and writes at once. */
void placing_open(Ui *ui, KindId kind, int64_t template_id);

typedef struct {
    int count;
    Value location;
    int64_t group; /* or NO_GROUP */
    Templates templates;
    const Record *monster; /* with those applied */
} Placement;

/* Asks how many, where, in which group and with what template, showing how the encounter's
 * difficulty moves. With a roster the location is the roster's, and its staged steps count. */
bool placing_ask_monsters(Ui *ui, const Record *monster, const Roster *roster,
                          Placement *placement);

/* Asks for an item's location, holder or container, and assigns it. */
bool placing_ask_item(Ui *ui, const char *title, Assignments *assignments);
