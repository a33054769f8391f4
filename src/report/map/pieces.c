#include "report/map/pieces.h"

#include "report/map/shaper.h"

#include <limits.h>

/* The limits keep a vast tangle quick to lay out. What is unsolved by then is told in words. */
enum {
    LEAST_EFFORT = 500000,
    EFFORT_PER_ROOM = 200,
    PUSHES_PER_ROOM = 4,
    LONGEST_DIAGONAL = 8,
    MOST_ATTEMPTS = 12,
};

/* Carries the whole of a room's piece into another, so that the room lands on the target. */
static void carry_piece(Shaper *shaper, int room, Spot target)
{
    MapMember *members = shaper->members;
    Spot start = shaper_spot(shaper, room);
    int member = room;
    do {
        Spot spot = shaper_spot(shaper, member);
        shaper_move(shaper, member,
                    (Spot){target.level, spot.x + target.x - start.x, spot.y + target.y - start.y});
        member = members[member].next;
    } while (member != room);

    int after = members[room].next;
    members[room].next = members[target.level].next;
    members[target.level].next = after;
    members[target.level].size += members[start.level].size;
}

static void join_pieces(Shaper *shaper, const Link *link)
{
    Spot from = shaper_spot(shaper, link->from);
    Spot to = shaper_spot(shaper, link->to);
    if (from.level == to.level) {
        return;
    }
    if (shaper->members[to.level].size <= shaper->members[from.level].size) {
        carry_piece(shaper, link->to, spot_toward(from, link->heading, 1));
    } else {
        carry_piece(shaper, link->from, spot_toward(to, link->heading, -1));
    }
}

/* A straight link may be longer than `length`. A diagonal may not, or it would bend. */
static bool require_link(Shaper *shaper, const Link *link, int length)
{
    Rule rules[2 * AXIS_COUNT];
    int count = 0;
    for (MapAxis axis = 0; axis < AXIS_COUNT; axis++) {
        int from = number_of(link->from, axis);
        int to = number_of(link->to, axis);
        int gap = stride_of(link->heading, axis) * length;
        if (gap >= 0 || heading_is_diagonal(link->heading)) {
            rules[count++] = (Rule){from, to, gap};
        }
        if (gap <= 0 || heading_is_diagonal(link->heading)) {
            rules[count++] = (Rule){to, from, -gap};
        }
    }
    return spacing_require(&shaper->spacing, rules, count, shaper->most_pushes);
}

static void add_link(Shaper *shaper, const Link *link)
{
    join_pieces(shaper, link);
    int longest = heading_is_diagonal(link->heading) ? LONGEST_DIAGONAL : 1;
    for (int length = 1; length <= longest; length++) {
        if (require_link(shaper, link, length)) {
            LIST_PUSH(shaper->spacing.arena, &shaper->kept, *link);
            shaper->members[link->from].sides |= 1U << link->heading;
            shaper->members[link->to].sides |= 1U << heading_opposite(link->heading);
            return;
        }
    }
}

/* A room that is still on top of another becomes a piece by itself. */
static void settle(Shaper *shaper, Spot *spots)
{
    grid_clear(&shaper->grid);
    for (int room = 0; room < shaper->room_count; room++) {
        spots[room] = shaper_spot(shaper, room);
        if (grid_find(&shaper->grid, spots[room])) {
            spots[room].level = shaper->room_count + room;
        }
        grid_claim(&shaper->grid, spots[room]);
    }
}

typedef struct {
    Spot *spots;
    int faults;
    int64_t effort; /* that is left for further attempts */
} Best;

static void attempt(int room_count, Links links, Random *whims, Best *best)
{
    Arena *arena = arena_new();
    Shaper shaper = {.room_count = room_count,
                     .members = ARENA_ARRAY(arena, MapMember, (size_t)room_count),
                     .spacing = spacing_new(arena, room_count * AXIS_COUNT, best->effort),
                     .most_pushes = PUSHES_PER_ROOM * room_count,
                     .whims = whims,
                     .grid = grid_new(arena, room_count)};
    for (int room = 0; room < room_count; room++) {
        shaper.members[room] = (MapMember){.piece = room, .next = room, .size = 1};
    }
    for (size_t i = 0; i < links.count; i++) {
        add_link(&shaper, &links.items[i]);
    }
    /* Rooms are cleared first, since undoing a crossing may leave one of them no way out. */
    for (int uncross = 0; uncross <= 1 && best->faults > 0; uncross++) {
        int faults = overlaps_part(&shaper, uncross);
        if (faults < best->faults || (!whims && !uncross)) {
            best->faults = faults;
            settle(&shaper, best->spots);
        }
    }
    best->effort = shaper.spacing.effort;
    arena_free(arena);
}

/* One stretch can rule out another that is needed later, so a map with faults is tried again with
 * other choices. Their seed is fixed. */
Spot *pieces_fit(Arena *arena, int room_count, Links links)
{
    Best best = {.spots = ARENA_ARRAY(arena, Spot, (size_t)room_count),
                 .faults = INT_MAX,
                 .effort = LEAST_EFFORT + (int64_t)EFFORT_PER_ROOM * room_count};
    Random whims = {0};
    for (int i = 0; i < MOST_ATTEMPTS && best.faults > 0 && best.effort > 0; i++) {
        attempt(room_count, links, i > 0 ? &whims : NULL, &best);
    }
    return best.spots;
}
