/* Puts a cell of speeds into a stat block's order. */
#pragma once

#include "import/cell/reader.h"

/* "60 ft. (fly), walk 30 ft." as "walk 30 ft., fly 60 ft.": the land speed first, and each way of
 * moving before its distance. */
const char *speeds_in_order(CellReader *reader, const char *text);
