#include "report/map/compass.h"

#include <stdlib.h>

Heading heading_opposite(Heading heading)
{
    if (heading_is_stairs(heading)) {
        return heading == HEADING_UP ? HEADING_DOWN : HEADING_UP;
    }
    return heading == HEADING_OTHER ? heading : (heading + COMPASS_POINTS / 2) % COMPASS_POINTS;
}

Spot spot_toward(Spot spot, Heading heading, int steps)
{
    static const Spot strides[HEADING_OTHER + 1] = {
        [HEADING_NORTH] = {.y = -1}, [HEADING_NORTHEAST] = {.x = 1, .y = -1},
        [HEADING_EAST] = {.x = 1},   [HEADING_SOUTHEAST] = {.x = 1, .y = 1},
        [HEADING_SOUTH] = {.y = 1},  [HEADING_SOUTHWEST] = {.x = -1, .y = 1},
        [HEADING_WEST] = {.x = -1},  [HEADING_NORTHWEST] = {.x = -1, .y = -1},
        [HEADING_UP] = {.level = 1}, [HEADING_DOWN] = {.level = -1},
    };
    Spot stride = strides[heading];
    return (Spot){spot.level + stride.level * steps, spot.x + stride.x * steps,
                  spot.y + stride.y * steps};
}

bool spot_equal(Spot a, Spot b)
{
    return a.level == b.level && a.x == b.x && a.y == b.y;
}

int spot_steps(Spot from, Spot to, Heading heading)
{
    int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    return spot_equal(spot_toward(from, heading, steps), to) ? steps : 0;
}

Extent extent_of(Spot spot)
{
    return (Extent){spot.x, spot.y, spot.x, spot.y};
}

Extent extent_joined(Extent a, Extent b)
{
    return (Extent){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                    max_int(a.bottom, b.bottom)};
}
