/* What the dead leave, and what is learned from a fight. */
#pragma once

#include "mud/scene/place.h"

/* The gear of each dead NPC in the place falls to the ground. */
bool spoils_drop(Mud *mud, const Place *place);

/* Shares what is still due for those foes among the living PCs of the fight. `before` is the place
 * while they were in it. */
bool spoils_award(Mud *mud, const Place *before, int64_t fight, ValueList foes);

/* Both of those, for all who died in the fight. */
bool spoils_share(Mud *mud, const Place *before, int64_t fight);

/* Tells each player of the XP in the last command's events. */
void spoils_tell_awards(Mud *mud);
