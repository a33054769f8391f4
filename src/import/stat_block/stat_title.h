/* Where each creature of a text starts. */
#pragma once

#include "import/stat_block/stat_identity.h"
#include "import/stat_block/stat_lines.h"

typedef struct {
    size_t lead_in; /* the line at which the creature's text starts, which may be above its title */
    size_t line;
    size_t body; /* the first line under the title */
    const char *name;
    const char *rating; /* each of these four may be NULL */
    const char *mythic_rank;
    const char *level; /* which a later edition gives instead of a CR */
    const char *rest;  /* of the title's line */
} StatTitle;

typedef LIST(StatTitle) StatTitles;

/* A title is "Name CR 3", or a name above the first numbers. One that could be a part of some
 * sentence counts only once AC or hp follows. */
StatTitles stat_titles_find(Arena *arena, const IdentityWords *words, StatLines lines);
