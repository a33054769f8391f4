/* A character's conditions, for where there is little room. */
#pragma once

#include "model/record.h"

/* The one that matters most: "dying" before "blinded". NULL for none. */
const char *gravest_condition(Arena *arena, const Record *character);

/* All its conditions and effects: "blinded, prone, Bless". NULL for none. */
const char *plight_text(Arena *arena, const Record *character);
