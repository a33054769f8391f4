/* Which way an exit points, and places on a grid. x grows to the east, and y to the south. */
#pragma once

#include "base/common.h"

typedef enum {
    HEADING_NORTH,
    HEADING_NORTHEAST,
    HEADING_EAST,
    HEADING_SOUTHEAST,
    HEADING_SOUTH,
    HEADING_SOUTHWEST,
    HEADING_WEST,
    HEADING_NORTHWEST,
    HEADING_UP,
    HEADING_DOWN,
    HEADING_OTHER, /* in, out, and a GM's own */
} Heading;

enum {
    COMPASS_POINTS = HEADING_UP
};

typedef struct {
    int level;
    int x;
    int y;
} Spot;

/* Cells of one level. The edges are included. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Extent;

static inline bool heading_is_compass(Heading heading)
{
    return heading < HEADING_UP;
}

static inline bool heading_is_stairs(Heading heading)
{
    return heading == HEADING_UP || heading == HEADING_DOWN;
}

/* Takes a point of the compass. */
static inline bool heading_is_diagonal(Heading heading)
{
    return heading % 2 == 1;
}

/* One of each opposite pair: the way that a page is read. */
static inline bool heading_runs_on(Heading heading)
{
    return (heading >= HEADING_EAST && heading <= HEADING_SOUTHWEST) || heading == HEADING_DOWN;
}

Heading heading_opposite(Heading heading);

Spot spot_toward(Spot spot, Heading heading, int steps);
bool spot_equal(Spot a, Spot b);

/* How many steps lead straight from one spot to the other, or 0 if it does not lie that way. */
int spot_steps(Spot from, Spot to, Heading heading);

Extent extent_of(Spot spot);
Extent extent_joined(Extent a, Extent b);

static inline int extent_width(Extent extent)
{
    return extent.right - extent.left + 1;
}

static inline int extent_height(Extent extent)
{
    return extent.bottom - extent.top + 1;
}

/* How many cells each piece takes, when `total` is cut evenly into as few as will fit. */
static inline int even_share(int total, int most)
{
    int pieces = (total + most - 1) / most;
    return (total + pieces - 1) / pieces;
}
