/* What becomes of foes who break and run. */
#pragma once

#include "mud/scene/place.h"

/* For those who ran in the last command: they are seen to arrive next door, where they pick no more
 * fights, and their XP is shared out. `place` is as it was before they ran. */
bool rout_follow(Mud *mud, const Place *place, int64_t fight);
