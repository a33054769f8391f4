/* Using an ability, in the tracker or from a character's form. */
#pragma once

#include "tui/fight/deed_run.h"

/* `deed` says who uses it and on whom. This asks for whichever rolls the ability calls for, and
 * with `tells` says what came of it. */
void ability_ask_to_use(Ui *ui, const Power *power, Deed deed, bool tells);
