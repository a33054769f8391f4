/* Encounter groups, rated against the party. */
#pragma once

#include "db/db.h"
#include "model/record.h"

enum {
    NO_GROUP = -1
};

/* An SQL condition over a character: it still counts for its group, and can be fought. */
#define LIVING_FOE_SQL "alive AND foe"

typedef struct {
    int64_t xp;
    int cr;
    const char *difficulty; /* NULL without a party */
} EncounterRating;

/* What the group's living NPCs and its traps are worth. */
bool encounter_xp(Work *work, int64_t group, int64_t *xp);
/* What one character or monster adds to that. */
int64_t encounter_xp_of(const Record *creature);

/* What encounters are measured against. */
typedef struct {
    const Rulebook *rules;
    bool has_party;
    int apl;
} RatingScale;

bool encounter_scale(Work *work, RatingScale *scale);
EncounterRating encounter_rate(RatingScale scale, int64_t xp);

/* The group that stands in a location, or NO_GROUP. Of several, the newest. */
bool encounter_group_at(Work *work, int64_t location, int64_t *group);
/* The number after the highest that is in use. */
bool encounter_next_group(Work *work, int64_t *group);
/* As an assignment gives it. */
const char *encounter_group_text(Arena *arena, int64_t group);
