/* Going from room to room, and what meets a party on the way. */
#pragma once

#include "mud/turn/passage.h"

/* The actor and those it leads go through, with all that then befalls them. */
bool walk_through(Turn *turn, const Passage *passage, bool is_flight);

/* Refuses what stops it from being taken. */
bool walk_check(Turn *turn, const Passage *passage);

/* Sets its trap off on that one. */
bool walk_spring_trap(Turn *turn, const Passage *passage, const Being *victim);
