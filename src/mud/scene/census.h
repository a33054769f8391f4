/* Who is in which room now. The file answers that from the stays, of which a busy room gathers
 * thousands in minutes, so the MUD keeps the answer at hand. */
#pragma once

#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t room; /* 0 is nowhere */
} Resident;

typedef struct {
    Arena *arena;
    LIST(Resident) residents; /* by rising id */
} Census;

/* Into an arena of its own, which the caller frees even after a failure. */
bool census_load(Work *work, Census *census);

/* NULL if the character is not in it. */
Resident *census_find(const Census *census, int64_t id);

static inline int64_t census_room(const Census *census, int64_t id)
{
    const Resident *resident = census_find(census, id);
    return resident ? resident->room : 0;
}

typedef LIST(Resident) Residents;

/* Those whose stays or routines may have moved them between two times, with where they now are. */
bool census_movers(Work *work, int64_t before, int64_t now, Residents *movers);
