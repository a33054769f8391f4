/* Those who can be looted: NPCs, not on the party's side, who are dead or unconscious. */
#pragma once

#include "db/db.h"
#include "model/record.h"

bool character_is_fallen_foe(Arena *arena, const Record *character);

/* Those who lie in the location; or if that is 0, those of the group. */
bool fallen_load(Work *work, int64_t location, int64_t group, RecordList *fallen);

typedef struct {
    int64_t number;
    const char *place; /* may be NULL */
    int64_t fallen;
    int64_t value_cp;
} FallenGroup;

typedef LIST(FallenGroup) FallenGroups;

/* The groups whose fallen still carry something that can be taken, by number. */
bool fallen_groups(Work *work, FallenGroups *groups);
