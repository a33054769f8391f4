/* One creature's lines as its cells. */
#pragma once

#include "import/stat_block/stat_title.h"

/* `lines` are those of the whole text, as far as the creature's last. */
StatCells stat_creature_read(Arena *arena, const IdentityWords *words, StatLines lines,
                             const StatTitle *title);
