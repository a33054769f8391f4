/* The engine's happenings, as those in the room see them. They hear no dice and no foe's numbers.
 */
#pragma once

#include "mud/tell.h"

/* Each goes by the events of the last command. */
void fight_tell_events(Mud *mud, const Place *place);
void fight_tell_aftermath(Mud *mud, const Place *place); /* just the party's part */
bool fight_events_hurt(const Mud *mud);
