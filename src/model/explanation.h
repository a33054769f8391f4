/* A derived field's arithmetic, in words. */
#pragma once

#include "model/creature/character.h"

/* Such as "AC 16 = 10 + 4 armor (Chain shirt) + 2 Dex", for a character that has been derived.
 * NULL for a field that is not worked out from anything. */
const char *explanation_of(Arena *arena, const Character *character, FieldId field);

/* Such as "Stealth +9 = 4 ranks + 2 Dex + 3 class skill". */
const char *explanation_of_skill(Arena *arena, const SkillRow *skill);
