/* Deeds that are neither a blow nor an ability. The first seven are the book's, and work in both
 * styles. */
#pragma once

#include "combat/fight.h"

typedef enum {
    MANEUVER_TRIP,
    MANEUVER_DISARM,
    MANEUVER_GRAPPLE, /* takes hold, or keeps it */
    MANEUVER_PIN,
    MANEUVER_SQUEEZE,
    MANEUVER_ESCAPE,
    MANEUVER_RELEASE,
    MANEUVER_CHOKE,
    MANEUVER_ARM_LOCK,
    MANEUVER_THROW,
    MANEUVER_TAUNT,
    MANEUVER_RETRIEVE, /* the weapon that it was disarmed of */
    MANEUVER_COUNT,
} Maneuver;

extern const char *const maneuver_names[MANEUVER_COUNT + 1];

typedef struct {
    Maneuver maneuver;
    Fighter *who;
    Fighter *target; /* in a hold, that is the other one; so it may be NULL */
    int bonus;
} Attempt;

/* Whether somebody must say whom it is against. */
bool maneuver_needs_target(Maneuver maneuver, const Fighter *who);

/* Why it cannot be tried, with $n for who and $N for the target; or NULL. */
const char *maneuver_obstacle(const Fight *fight, Attempt attempt);

/* There must be no obstacle. */
void maneuver_make(Fight *fight, Attempt attempt);

/* The same without the risk of failing badly, for the moves of a combo. */
void maneuver_make_safely(Fight *fight, Attempt attempt);

/* CMB against CMD. It tells nothing. */
Check maneuver_check(Fight *fight, Fighter *who, Fighter *target, int bonus);

/* Swarms and ghosts give no hold. */
static inline bool fighter_has_a_body(const Fighter *fighter)
{
    return !fighter->profile->traits.swarm && !fighter_is(fighter, IS_(INCORPOREAL));
}
