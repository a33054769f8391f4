/* Many names in few words. */
#pragma once

#include "base/text.h"

/* "a", "a and b", "a, b and c". */
const char *words_joined(Arena *arena, TextList words, const char *last_link);

/* "Torch", or "Torch ×4". */
const char *name_with_count(Arena *arena, const char *name, int64_t count);

/* Numbered copies are told once, in the order in which they first come: "Goblin ×3". */
TextList tally_names(Arena *arena, TextList names);

/* "Chief, Goblin ×3 and Wolf", or "" for nobody. */
const char *tally_text(Arena *arena, TextList names);
