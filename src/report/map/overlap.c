#include "report/map/shaper.h"

#include <limits.h>

enum {
    MOST_ROUNDS = 64,
    CROSSINGS_PER_ROOM = 100, /* a crossing can be drawn, but a room in the way costs a line */
};

/* A corridor by its two rooms, or one room given twice. */
typedef struct {
    int ends[2];
} Stretch;

typedef struct {
    Shaper *shaper;
    bool uncross;
    bool moved; /* which may have made new overlaps */
    int faults;
} Round;

static Stretch stretch_of(const Link *link)
{
    return (Stretch){{link->from, link->to}};
}

static MapAxis axis_of(Heading heading)
{
    return stride_of(heading, AXIS_X) ? AXIS_X : AXIS_Y;
}

static int end_toward(const Shaper *shaper, Stretch stretch, Heading heading)
{
    MapAxis axis = axis_of(heading);
    const int *at = shaper->spacing.values;
    int length = at[number_of(stretch.ends[1], axis)] - at[number_of(stretch.ends[0], axis)];
    return stretch.ends[length * stride_of(heading, axis) > 0];
}

/* Puts all of `mover` beyond all of `obstacle`. That is awkward if either has a corridor which
 * would then run on toward the other. */
static bool try_escape(Shaper *shaper, Stretch mover, Stretch obstacle, Heading heading,
                       bool awkward, int most_pushes)
{
    Heading back = heading_opposite(heading);
    int rear = end_toward(shaper, mover, back);
    int front = end_toward(shaper, obstacle, heading);
    MapMember *members = shaper->members;
    unsigned facing = (members[rear].sides & 1U << back) | (members[front].sides & 1U << heading);

    MapAxis axis = axis_of(heading);
    bool forward = stride_of(heading, axis) > 0;
    Rule rule = {number_of(forward ? front : rear, axis), number_of(forward ? rear : front, axis),
                 1};
    if ((facing != 0) != awkward || !spacing_require(&shaper->spacing, &rule, 1, most_pushes)) {
        return false;
    }
    members[rear].pinned = members[front].pinned = true;
    return true;
}

/* Allows more and more pushes, so as to find the escape that disturbs the fewest rooms. A shaper
 * with whims starts from any side and any allowance. */
static bool escape(Shaper *shaper, Stretch mover, Stretch obstacle, bool awkward)
{
    int first = shaper->whims ? 2 * random_below(shaper->whims, COMPASS_POINTS / 2) : 0;
    int pushes = 1 + (shaper->whims ? random_below(shaper->whims, shaper->room_count) : 0);
    for (; pushes <= shaper->most_pushes && shaper->spacing.effort > 0; pushes *= 2) {
        for (int turn = 0; turn < COMPASS_POINTS; turn += 2) {
            Heading heading = (Heading)((first + turn) % COMPASS_POINTS);
            if (try_escape(shaper, mover, obstacle, heading, awkward, pushes)) {
                return true;
            }
        }
    }
    return false;
}

static bool part(Round *round, Stretch mover, Stretch obstacle)
{
    bool parted = escape(round->shaper, mover, obstacle, false) ||
                  escape(round->shaper, mover, obstacle, true);
    round->moved |= parted;
    return parted;
}

/* The grid is as the round began, so the room that it has there may have left already. */
static bool clear_of_room(Round *round, Spot spot, Stretch obstacle)
{
    int room = grid_room(&round->shaper->grid, spot);
    if (room == NOWHERE || !spot_equal(shaper_spot(round->shaper, room), spot)) {
        return false;
    }
    round->faults += CROSSINGS_PER_ROOM;
    return part(round, (Stretch){{room, room}}, obstacle);
}

/* Notes a straight corridor in the grid, where the next one to come that way will find it. */
static bool clear_of_crossing(Round *round, Spot spot, int link)
{
    Shaper *shaper = round->shaper;
    const Link *links = shaper->kept.items;
    if (heading_is_diagonal(links[link].heading) || shaper->grid.count == shaper->grid.capacity) {
        return false;
    }
    int *noted = &grid_claim(&shaper->grid, spot)->links[0];
    int other = *noted;
    *noted = link;
    round->faults += other != NOWHERE;
    return other != NOWHERE && round->uncross &&
           part(round, stretch_of(&links[link]), stretch_of(&links[other]));
}

static void clear_corridor(Round *round, int index)
{
    Shaper *shaper = round->shaper;
    const Link *link = &shaper->kept.items[index];
    Spot from = shaper_spot(shaper, link->from);
    int length = spot_steps(from, shaper_spot(shaper, link->to), link->heading);
    for (int step = 1; step < length && shaper->spacing.effort-- > 0; step++) {
        Spot spot = spot_toward(from, link->heading, step);
        if (clear_of_room(round, spot, stretch_of(link)) || clear_of_crossing(round, spot, index)) {
            return;
        }
    }
}

/* Pushing only ever lengthens corridors. A dead end that it left behind can simply follow. */
static void draw_in_dead_end(Shaper *shaper, int room, Heading heading, int neighbour)
{
    const MapMember *member = &shaper->members[room];
    if (!member->pinned && member->sides == 1U << heading && !heading_is_diagonal(heading)) {
        shaper_move(shaper, room, spot_toward(shaper_spot(shaper, neighbour), heading, -1));
    }
}

static Round play_round(Shaper *shaper, bool uncross)
{
    for (size_t i = 0; i < shaper->kept.count; i++) {
        const Link *link = &shaper->kept.items[i];
        draw_in_dead_end(shaper, link->from, link->heading, link->to);
        draw_in_dead_end(shaper, link->to, heading_opposite(link->heading), link->from);
    }
    Round round = {.shaper = shaper, .uncross = uncross};
    grid_clear(&shaper->grid);
    for (int room = 0; room < shaper->room_count; room++) {
        clear_of_room(&round, shaper_spot(shaper, room), (Stretch){{room, room}});
        grid_claim(&shaper->grid, shaper_spot(shaper, room))->room = room;
    }
    for (int link = 0; link < (int)shaper->kept.count; link++) {
        clear_corridor(&round, link);
    }
    return round;
}

int overlaps_part(Shaper *shaper, bool uncross)
{
    for (int i = 0; i < MOST_ROUNDS && shaper->spacing.effort > 0; i++) {
        Round round = play_round(shaper, uncross);
        if (!round.moved && shaper->spacing.effort > 0) {
            return round.faults;
        }
    }
    return INT_MAX;
}
