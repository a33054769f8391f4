/* The story: what the campaign's cues have to say to what players do. */
#pragma once

#include "mud/turn.h"

bool cues_of_entering(Turn *turn);
bool cues_of_showing(Turn *turn, const Being *shown_to, const Thing *thing, bool *is_answered);
bool cues_of_using(Turn *turn, const Thing *thing, bool *is_answered);

/* Those whose time has come, told to every player. */
bool cues_of_time(Mud *mud);

/* The campaign's name and its opening words. */
bool story_tell_opening(Turn *turn);
