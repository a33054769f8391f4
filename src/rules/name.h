/* The forms that a name takes in a catalogue, in a stat block and in speech. */
#pragma once

#include "base/text.h"

/* What names of feats and gear match by, so that "Sword, short", "short sword" and "Shortsword"
 * are one: folded, in spoken order, letters and digits only, without remarks in brackets. */
const char *name_key(Arena *arena, const char *name);

/* "Longsword +2" as "Longsword". */
const char *name_without_plus(Arena *arena, const char *name);

/* "Goblin 12" as "Goblin". */
const char *name_without_number(Arena *arena, const char *name);

/* "Crossbow, light" as "light Crossbow". */
const char *name_spoken(Arena *arena, const char *name);

/* A name of the catalogue's, which is `base_name`, as "light crossbow". A GM's own stays as it is.
 */
const char *name_in_a_sentence(Arena *arena, const char *name, const char *base_name);

/* Bestiaries mark bonus and mythic feats with a superscript that ends up glued on: "DodgeB". */
const char *feat_without_superscript(Arena *arena, const char *feat);
