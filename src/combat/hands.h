/* What a fighter has in its hands now, which may not be what it came with. */
#pragma once

#include "combat/fight.h"

Grip hands_grip(const Fighter *fighter);
bool hands_are_free(const Fighter *fighter);

/* The name of what could be knocked out of them, or NULL. */
const char *hands_holding(const Fighter *fighter);

bool hands_have_lost(const Fighter *fighter, const Weapon *weapon);

/* Its best shots; NULL if it has none, or has dropped the bow. */
static inline const Volley *hands_shots(const Fighter *fighter)
{
    const Volley *best = fighter->profile->arms[LINE_RANGED].best;
    return best && fighter->dropped && hands_have_lost(fighter, &best->items[0]) ? NULL : best;
}

/* Its stance, which goes by its grip; NULL in the book style, or if the campaign has none. */
const Stance *fighter_stance(const Fighter *fighter);

/* With bare hands and no martial stance, which is what counters and the cinematic holds take. */
bool fighter_fights_plainly(const Fighter *fighter);

/* One blow of its fists, or of its first natural weapon. */
Weapon hands_bare(const Fight *fight, const Fighter *fighter);

/* What it swings where its routine has `planned`. `bonus` is that swing's, and is moved to suit.
 * False if that was a shot with the bow that it has dropped. */
bool hands_swing(const Fight *fight, const Fighter *fighter, const Weapon *planned, Weapon *weapon,
                 int *bonus);

/* Of what it is holding. Only a disarming is told of. */
void hands_let_go(Fighter *fighter, bool of_both);
void hands_disarm(Fight *fight, Fighter *fighter, bool of_both);

/* As maneuver_obstacle gives it. */
const char *hands_obstacle_to_retrieving(const Fighter *fighter);
void hands_retrieve(Fight *fight, Fighter *fighter);
