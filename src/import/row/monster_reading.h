/* A row of a bestiary, as a monster. It reads only the rulebook, so a thread can run it. */
#pragma once

#include "import/row/reading.h"

/* What cannot be read is left unknown, with a remark. Only a bad name fails. */
bool monster_of_reading(Work *work, const Recipe *recipe, Reading *reading, Record **monster);
