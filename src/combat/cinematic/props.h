/* Swinging and throwing whatever comes to hand. */
#pragma once

#include "combat/fight.h"

static inline double fighter_lift_lb(const Fighter *fighter)
{
    return fighter->profile->most_carried / 100.0;
}

/* It has no damage until prop_settle_impact knows the part that lands. */
Weapon prop_as_weapon(const Fighter *wielder, const Prop *prop, Line line);

/* Returns the DC of its stun, or 0. */
int prop_settle_impact(const Fighter *wielder, const Prop *prop, Weapon *weapon);

/* The heaviest thing lying about that nobody has, and that it could throw so far; or NULL. */
const Prop *props_find(const Fight *fight, const Fighter *fighter, int distance_ft);

void props_grab(Fight *fight, Fighter *fighter, const Prop *prop);
void props_hurl(Fight *fight, Fighter *thrower, const Prop *prop, Fighter *target, int bonus);

/* As a fight starts or is joined, each who lay hidden strikes once, and is hidden no more. */
void props_spring_ambushes(Fight *fight);
