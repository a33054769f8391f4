/* Seeing to the wounded between two fights. */
#pragma once

#include "combat/fight.h"

/* The party's healers do what they can for whoever is below half its hit points. */
void tend_the_party(Fight *fight);

/* The same, but only as far as putting the fallen back on their feet. */
void rouse_the_party(Fight *fight);

/* Stops one who lives from dying or bleeding, and picks it up. */
void give_first_aid(Fight *fight, Fighter *fighter);
