/* Who can see without light. */
#pragma once

#include "model/creature/character.h"

/* Takes NULL. */
bool senses_pierce_darkness(const char *senses);

/* Once derived. */
bool character_sees_in_dark(const Character *character);
