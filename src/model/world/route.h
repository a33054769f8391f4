/* The quickest way over the map. */
#pragma once

#include "db/db.h"

typedef struct Roads Roads;

/* Every exit; or with travellers, only those that they can use: a locked one if any of them carries
 * its key, a hidden one if none is a PC, and an opening if all pass it. It lives in the work's
 * arena. */
bool roads_load(Work *work, ValueList travellers, Roads **roads);

typedef struct {
    int64_t location;
    int64_t seconds;      /* from the start, at a speed of 30 ft. */
    const char *obstacle; /* why the opening that leads here is too small, or NULL */
} Waypoint;

typedef LIST(Waypoint) Route;

/* Without its start, and so empty if there is no way. */
Route route_find(Arena *arena, const Roads *roads, int64_t from, int64_t to);

/* The first that has an obstacle, on the way that they would take if no opening were too small. */
Waypoint route_obstacle(Arena *arena, const Roads *roads, int64_t from, int64_t to);

/* How long a traveller takes for what takes `seconds` at 30 ft. The speed is above 0. */
int64_t route_seconds(int64_t seconds, int speed);
