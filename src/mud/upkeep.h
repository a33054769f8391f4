/* Keeping up with a world that the clock, the GM and other programs change. */
#pragma once

#include "mud/world.h"

/* Reads again whatever another program may have changed, and tells the players what they notice. */
bool mud_catch_up(Mud *mud);

/* After the clock may have moved: those who are due come and go. */
bool mud_follow_clock(Mud *mud);

/* A round of a shared world's time goes by. */
bool mud_tick(Mud *mud);

/* Lets that much time pass for a player who is alone. A shared world keeps its own time. */
bool mud_spend_time(Mud *mud, int64_t seconds);
