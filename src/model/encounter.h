/* Encounter groups, rated against the party. */
#pragma once

#include "db/db.h"

enum {
    NO_GROUP = -1
};

typedef struct {
    int64_t xp;
    const char *cr;
    const char *difficulty; /* NULL without a party */
} EncounterRating;

/* What the group's living NPCs are worth. */
bool encounter_xp(Work *work, int64_t group, int64_t *xp);
bool encounter_rate(Work *work, int64_t xp, EncounterRating *rating);

/* The group that stands in a location, or NO_GROUP. Of several, the newest. */
bool encounter_group_at(Work *work, int64_t location, int64_t *group);
/* The number after the highest that is in use. */
bool encounter_next_group(Work *work, int64_t *group);
