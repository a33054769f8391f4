/* Finds a free place on one level for a piece of the map. */
#pragma once

#include "report/map/grid.h"

/* All zeroes but for `level` is an empty one. */
typedef struct {
    int level;
    bool used;
    Extent extent;
    Extent shelf; /* the latest row of pieces that belong nowhere in particular */
} Floor;

/* Each returns the place that it has taken, which has the size of `wanted`. The first stays as near
 * to that as it can; the second fills rows of about `row_width` cells. */
Extent floor_take_near(Floor *floor, const Grid *grid, Extent wanted, int row_width);
Extent floor_take_any(Floor *floor, const Grid *grid, Extent wanted, int row_width);
