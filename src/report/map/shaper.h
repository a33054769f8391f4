/* What pieces.c and overlap.c share, while they fit rooms together. */
#pragma once

#include "base/random.h"
#include "report/map/grid.h"
#include "report/map/spacing.h"

typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_COUNT,
} MapAxis;

typedef struct {
    int piece;
    int next;       /* in a ring of the piece's rooms */
    int size;       /* of the piece that has this room's number */
    unsigned sides; /* a bit for each heading in which a kept link leaves */
    bool pinned;    /* by a rule that keeps it clear of something */
} MapMember;

typedef struct {
    int room_count;
    MapMember *members;
    Spacing spacing; /* of each room's x and y */
    int most_pushes; /* for one rule */
    Random *whims;   /* NULL always takes the least disturbing way */
    Links kept;
    Grid grid; /* as the latest search for overlaps found it */
} Shaper;

static inline int number_of(int room, MapAxis axis)
{
    return room * AXIS_COUNT + (int)axis;
}

static inline int stride_of(Heading heading, MapAxis axis)
{
    Spot stride = spot_toward((Spot){0}, heading, 1);
    return axis == AXIS_X ? stride.x : stride.y;
}

/* Its level is the room's piece. */
static inline Spot shaper_spot(const Shaper *shaper, int room)
{
    const int *at = &shaper->spacing.values[number_of(room, AXIS_X)];
    return (Spot){shaper->members[room].piece, at[AXIS_X], at[AXIS_Y]};
}

static inline void shaper_move(Shaper *shaper, int room, Spot spot)
{
    shaper->members[room].piece = spot.level;
    shaper->spacing.values[number_of(room, AXIS_X)] = spot.x;
    shaper->spacing.values[number_of(room, AXIS_Y)] = spot.y;
}

/* Stretches corridors to get rooms off each other and out of corridors, and if asked, to undo
 * crossings. Returns a score of the faults that remain: 0 for none, and INT_MAX if it gave up. */
int overlaps_part(Shaper *shaper, bool uncross);
