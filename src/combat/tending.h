/* Seeing to the wounded between two fights. */
#pragma once

#include "combat/fight.h"

/* The party's healers do what they can for whoever is below half its hit points. */
void tend_the_party(Fight *fight);
