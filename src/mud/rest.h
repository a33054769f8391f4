/* A rest moves the clock for everybody, so it waits for everybody. */
#pragma once

#include "mud/world.h"

/* Whether every player is lying down. A GM need not, and the dead cannot. */
bool rest_is_unanimous(const Mud *mud);

/* If so, the shortest of their rests goes by. */
bool rest_if_all_do(Mud *mud);
