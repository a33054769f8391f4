/* Projectiles and missiles that take more than a turn to arrive. */
#pragma once

#include "combat/fight.h"

/* False if it is there at once, and so needs no flight. */
bool shot_launch(Fight *fight, Fighter *shooter, const Power *power, Fighter *target);

/* At the start of the shooter's turn, each of its shots flies on. */
void shots_fly(Fight *fight, const Fighter *shooter);
