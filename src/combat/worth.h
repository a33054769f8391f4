/* How good a deed looks, counted in hit points: those that it takes from foes, gives to friends,
 * or keeps from being lost. */
#pragma once

#include "combat/fight.h"

double volley_worth(Fighter *attacker, Fighter *target, const Volley *volley, int swings);
double power_worth(Fight *fight, Fighter *user, const Power *power, Fighter *target);
