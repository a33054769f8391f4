/* The engine's happenings, as those in the room see them: without dice, or a foe's numbers. */
#pragma once

#include "mud/prose/tell.h"

/* Each goes by the events of the last command. */
void fight_tell_events(Mud *mud, const Place *place);
void fight_tell_aftermath(Mud *mud, const Place *place); /* just the party's part */
void fight_tell_ambushes(Mud *mud, const Place *place);  /* of a fight's start, or of joining it */
bool fight_events_hurt(const Mud *mud);
bool fight_events_have_ambush(const Mud *mud, int64_t lurker); /* by anybody, for 0 */
