/* What the cinematic style adds to a battle: stances, the shapes of weapons, and things to grab. */
#pragma once

#include "game/fight/battle.h"

/* Before the profile is used. It does nothing in the book style. */
bool battle_dress_profile(Battle *battle, const Character *character, Profile *profile);

/* Notes what lies loose where this character is. It too is for the cinematic style alone. */
bool battle_lay_props(Battle *battle, int64_t character);

/* One of the stack, with anything that is in it. */
bool prop_of_item(Work *work, const Record *item, Prop *prop);
