/* The cells of the columns that are no field. One that cannot be read gets a remark, and counts as
 * empty. */
#pragma once

#include "import/row/reading.h"

int role_count(Work *work, const Recipe *recipe, Reading *reading);
int role_wounds(Work *work, const Recipe *recipe, Reading *reading);
bool role_one_way(Work *work, const Recipe *recipe, Reading *reading);
