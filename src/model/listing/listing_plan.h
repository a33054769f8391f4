/* From a listing to its parts. */
#pragma once

#include "model/listing/listing_part.h"

typedef enum {
    PACE_THOROUGH, /* for reading to the end */
    PACE_QUICK,    /* for showing the first rows at once */
} Pace;

bool listing_plan(Work *work, const Listing *listing, Pace pace, Parts *parts);

/* Its steps. The first narrows the part; the second adds the parts that a search splits it into. */
bool listing_filter(Work *work, Assignment filter, Part *part);
bool listing_search(Work *work, Part all, const char *search, Pace pace, Parts *parts);

/* Narrows the part to what a search finds, for a listing that has an order of its own. */
Part listing_search_unranked(Arena *arena, Part all, const char *search, Pace pace);

/* SQL for the texts that a field has, each once, in a column called `text`. */
const char *listing_texts_sql(Arena *arena, KindId kind, FieldId field);
