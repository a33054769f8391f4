/* What a character's Class and Level say between them. */
#pragma once

#include "import/row/reading.h"

/* Gives the row's level to the classes that have none, and drops it if they then add up to it. */
void character_reading_settle(Arena *arena, const Recipe *recipe, TextList cells, Reading *reading);
