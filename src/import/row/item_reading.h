/* How many things a row is of, and what one of them costs and weighs. */
#pragma once

#include "import/row/reading.h"

/* Takes an item's quantity out of its name, and divides the row's totals by the quantity. */
void item_reading_settle(Arena *arena, const Recipe *recipe, Reading *reading);
