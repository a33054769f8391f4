/* The game words its refusals and attack lines for the GM, who may know every name. */
#pragma once

#include "mud/world.h"

/* The text, without the true name of any unidentified or hidden thing near that character. */
const char *mud_veil(Mud *mud, int64_t character, const char *text);
