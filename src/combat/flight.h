/* Running from a fight. */
#pragma once

#include "combat/fight.h"

enum {
    ESCAPE_DC = 8,
    ESCAPE_DC_ON_HARD_GROUND = 12,
};

/* Rolls and tells, but leaves it in the fight. `way` is the direction, or NULL. */
bool fighter_gets_clear(Fight *fight, Fighter *fighter, int dc, const char *way);

/* For one whose nerve has gone. False if it is cornered, and so still has its turn. */
bool fighter_bolts(Fight *fight, Fighter *fighter);
