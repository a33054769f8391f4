/* An encounter's rating, in words. */
#pragma once

#include "model/world/encounter.h"

/* "CR 3, 800 XP, hard" */
const char *view_rating(Arena *arena, EncounterRating rating);

/* "CR 2 → 3  600 → 800 XP  average → hard" */
const char *view_rating_change(Arena *arena, EncounterRating before, EncounterRating after);

/* How many more of a monster bring each difficulty: "easy at 1, average at 3, hard at 6". */
const char *view_thresholds(Arena *arena, RatingScale scale, int64_t so_far, int64_t each);
