/* Where a zone's rooms and corridors lie on a grid. The same graph always gives the same plan. */
#pragma once

#include "report/map/grid.h"

typedef struct {
    const Graph *graph;
    Links links;
    Spot *spots; /* of each room, no two the same; the first room is on level 0 */
    int *lines;  /* for each exit, the link that it is drawn as, or NOWHERE */
    Grid grid;
    int lowest; /* every level from here to the highest has a room */
    int highest;
    Extent *extents; /* of each level, from the lowest */
} MapPlan;

MapPlan plan_make(Arena *arena, const Graph *graph);

static inline Extent plan_extent(const MapPlan *plan, int level)
{
    return plan->extents[level - plan->lowest];
}

/* Whether the exit's line tells all: there is one, and its marks are not just the other side's. */
bool plan_shows_exit(const MapPlan *plan, int exit);

/* "level 0", "level +1" or "level -2". */
const char *level_name(Arena *arena, int level);
