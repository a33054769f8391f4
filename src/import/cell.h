/* From what bestiaries write in a cell to what a field takes. */
#pragma once

#include "model/assignment.h"

/* Most cells give one assignment. A speed or a reach gives a second for its remarks, and a blank
 * gives none unless it means "has none". */
Assignments cell_read(Arena *arena, FieldId field, const char *cell);

/* Empty, or a word that stands for nothing, such as NULL. */
bool cell_is_blank(const char *cell);
