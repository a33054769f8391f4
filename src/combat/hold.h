/* One fighter's grip on another. */
#pragma once

#include "combat/maneuver.h"

static inline bool fighter_is_in_hold(const Fighter *fighter)
{
    return fighter->holds || fighter->held_by;
}

/* Being pinned stops all but the struggle to get free. */
static inline Conditions hindrances_in_hold(const Fighter *fighter)
{
    return fighter->held_by ? CANNOT_STRIKE & ~IS_(PINNED) : CANNOT_STRIKE;
}

/* For maneuver.c: taking hold, and all that is done within one. */
const char *hold_obstacle(const Fight *fight, const Attempt *attempt);
void hold_make(Fight *fight, const Attempt *attempt);

/* Ends the fighter's hold, at either end of it, if it can no longer be kept. */
void hold_review(Fight *fight, Fighter *fighter);

/* The turn of one who is in a hold. With `only_keeps` the holder does no more than hold on. */
void hold_play(Fight *fight, Fighter *self, bool only_keeps);
