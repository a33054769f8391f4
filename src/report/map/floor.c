#include "report/map/floor.h"

enum {
    FARTHEST = 2,       /* from where a piece is wanted */
    LARGEST_TUCKED = 8, /* a piece with a longer side is not fitted in among others */
};

static Extent moved_to(Extent extent, int left, int top)
{
    return (Extent){left, top, left + extent_width(extent) - 1, top + extent_height(extent) - 1};
}

static bool overlap(Extent a, Extent b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static bool is_free(const Floor *floor, const Grid *grid, Extent place)
{
    if (!floor->used || !overlap(place, floor->extent)) {
        return true;
    }
    bool free = max_int(extent_width(place), extent_height(place)) <= LARGEST_TUCKED;
    for (int y = place.top; free && y <= place.bottom; y++) {
        for (int x = place.left; free && x <= place.right; x++) {
            free = !grid_find(grid, (Spot){floor->level, x, y});
        }
    }
    return free;
}

static Extent take(Floor *floor, Extent place)
{
    floor->extent = floor->used ? extent_joined(floor->extent, place) : place;
    floor->shelf = floor->used ? floor->shelf : place;
    floor->used = true;
    return place;
}

static int width_with(const Floor *floor, Extent place)
{
    return extent_width(extent_joined(floor->extent, place));
}

Extent floor_take_near(Floor *floor, const Grid *grid, Extent wanted, int row_width)
{
    static const Heading sides[] = {HEADING_EAST,      HEADING_SOUTH,     HEADING_WEST,
                                    HEADING_NORTH,     HEADING_SOUTHEAST, HEADING_SOUTHWEST,
                                    HEADING_NORTHEAST, HEADING_NORTHWEST};
    if (is_free(floor, grid, wanted)) {
        return take(floor, wanted);
    }
    int widest = max_int(row_width, extent_width(floor->extent));
    for (int distance = 1; distance <= FARTHEST; distance++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            Spot corner = spot_toward((Spot){0, wanted.left, wanted.top}, sides[i], distance);
            Extent place = moved_to(wanted, corner.x, corner.y);
            if (width_with(floor, place) <= widest && is_free(floor, grid, place)) {
                return take(floor, place);
            }
        }
    }
    return floor_take_any(floor, grid, wanted, row_width);
}

Extent floor_take_any(Floor *floor, const Grid *grid, Extent wanted, int row_width)
{
    if (!floor->used) {
        return take(floor, wanted);
    }
    Extent place = moved_to(wanted, floor->shelf.right + 1, floor->shelf.top);
    if (width_with(floor, place) > max_int(row_width, extent_width(floor->extent)) ||
        !is_free(floor, grid, place)) {
        place = moved_to(wanted, floor->extent.left, floor->extent.bottom + 1);
    }
    floor->shelf = place;
    return take(floor, place);
}
