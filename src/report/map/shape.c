#include "report/map/shape.h"

#include "report/map/grid.h"
#include "report/map/spacing.h"

typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_COUNT,
} Axis;

/* The limits keep a vast tangle quick to lay out. What is unsolved by then is told in words. */
enum {
    LEAST_EFFORT = 200000,
    EFFORT_PER_ROOM = 200,
    PUSHES_PER_ROOM = 4,
    LONGEST_DIAGONAL = 8,
    MOST_ROUNDS = 64,
};

typedef struct {
    int piece;
    int next;       /* in a ring of the piece's rooms */
    int size;       /* of the piece that has this room's number */
    unsigned sides; /* a bit for each heading in which a kept link leaves */
} Member;

typedef struct {
    int room_count;
    Member *members;
    Spacing spacing; /* of each room's x and y */
    LIST(const Link *) kept;
    Grid grid;
} Shaper;

static int number_of(int room, Axis axis)
{
    return room * AXIS_COUNT + (int)axis;
}

static Spot spot_of(const Shaper *shaper, int room)
{
    const int *at = &shaper->spacing.values[number_of(room, AXIS_X)];
    return (Spot){shaper->members[room].piece, at[AXIS_X], at[AXIS_Y]};
}

static int stride_of(Heading heading, Axis axis)
{
    Spot stride = spot_toward((Spot){0}, heading, 1);
    return axis == AXIS_X ? stride.x : stride.y;
}

static int most_pushes(const Shaper *shaper)
{
    return PUSHES_PER_ROOM * shaper->room_count;
}

/* Carries the whole of a room's piece into another, so that the room lands on the target. */
static void carry_piece(Shaper *shaper, int room, Spot target)
{
    Member *members = shaper->members;
    Spot start = spot_of(shaper, room);
    int member = room;
    do {
        members[member].piece = target.level;
        shaper->spacing.values[number_of(member, AXIS_X)] += target.x - start.x;
        shaper->spacing.values[number_of(member, AXIS_Y)] += target.y - start.y;
        member = members[member].next;
    } while (member != room);

    int after = members[room].next;
    members[room].next = members[target.level].next;
    members[target.level].next = after;
    members[target.level].size += members[start.level].size;
}

static void join_pieces(Shaper *shaper, const Link *link)
{
    Spot from = spot_of(shaper, link->from);
    Spot to = spot_of(shaper, link->to);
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
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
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
    return spacing_require(&shaper->spacing, rules, count, most_pushes(shaper));
}

static void add_link(Shaper *shaper, const Link *link)
{
    join_pieces(shaper, link);
    int longest = heading_is_diagonal(link->heading) ? LONGEST_DIAGONAL : 1;
    for (int length = 1; length <= longest; length++) {
        if (require_link(shaper, link, length)) {
            LIST_PUSH(shaper->spacing.arena, &shaper->kept, link);
            shaper->members[link->from].sides |= 1U << link->heading;
            shaper->members[link->to].sides |= 1U << heading_opposite(link->heading);
            return;
        }
    }
}

/* One way to get a room clear of another room or of a corridor. */
typedef struct {
    Rule rule;
    bool awkward; /* one of the two has a corridor that would then run into the other */
} Escape;

static Escape escape_toward(const Shaper *shaper, int room, const int ends[2], Heading heading)
{
    Axis axis = stride_of(heading, AXIS_X) ? AXIS_X : AXIS_Y;
    bool forward = stride_of(heading, axis) > 0;
    const int *at = shaper->spacing.values;
    int end = ends[(at[number_of(ends[1], axis)] > at[number_of(ends[0], axis)]) == forward];
    unsigned facing = shaper->members[room].sides & 1U << heading_opposite(heading);
    facing |= shaper->members[end].sides & 1U << heading;
    return (Escape){
        .rule = {number_of(forward ? end : room, axis), number_of(forward ? room : end, axis), 1},
        .awkward = facing != 0};
}

/* Allows more and more pushes, so as to find the escape that disturbs the fewest rooms. */
static bool try_escapes(Shaper *shaper, int room, const int ends[2], bool awkward)
{
    for (int pushes = 1; pushes <= most_pushes(shaper); pushes *= 2) {
        for (Heading heading = HEADING_NORTH; heading_is_compass(heading); heading += 2) {
            Escape escape = escape_toward(shaper, room, ends, heading);
            if (escape.awkward == awkward &&
                spacing_require(&shaper->spacing, &escape.rule, 1, pushes)) {
                return true;
            }
        }
    }
    return false;
}

/* Moves whichever room is at the spot clear of the stretch between two others. The grid is as the
 * round began, so the room may have left already. True if anything moved. */
static bool clear_spot(Shaper *shaper, Spot spot, const int ends[2])
{
    int room = grid_room(&shaper->grid, spot);
    return room != NOWHERE && shaper->spacing.effort > 0 &&
           spot_equal(spot_of(shaper, room), spot) &&
           (try_escapes(shaper, room, ends, false) || try_escapes(shaper, room, ends, true));
}

static bool clear_corridor(Shaper *shaper, const Link *link)
{
    Spot from = spot_of(shaper, link->from);
    int length = spot_steps(from, spot_of(shaper, link->to), link->heading);
    for (int step = 1; step < length && shaper->spacing.effort-- > 0; step++) {
        if (clear_spot(shaper, spot_toward(from, link->heading, step),
                       (int[]){link->from, link->to})) {
            return true;
        }
    }
    return false;
}

/* True if anything moved, which may have made new overlaps. */
static bool part_overlaps(Shaper *shaper)
{
    bool moved = false;
    grid_clear(&shaper->grid);
    for (int room = 0; room < shaper->room_count; room++) {
        moved |= clear_spot(shaper, spot_of(shaper, room), (int[]){room, room});
        grid_claim(&shaper->grid, spot_of(shaper, room))->room = room;
    }
    for (size_t i = 0; i < shaper->kept.count; i++) {
        moved |= clear_corridor(shaper, shaper->kept.items[i]);
    }
    return moved;
}

/* A room that is still on top of another becomes a piece by itself. */
static Spot *settle(Arena *arena, Shaper *shaper)
{
    Spot *spots = ARENA_ARRAY(arena, Spot, (size_t)shaper->room_count);
    grid_clear(&shaper->grid);
    for (int room = 0; room < shaper->room_count; room++) {
        spots[room] = spot_of(shaper, room);
        if (grid_find(&shaper->grid, spots[room])) {
            spots[room].level = shaper->room_count + room;
        }
        grid_claim(&shaper->grid, spots[room]);
    }
    return spots;
}

Spot *shape_pieces(Arena *arena, int room_count, Links links)
{
    Arena *scratch = arena_new();
    int64_t effort = LEAST_EFFORT + (int64_t)EFFORT_PER_ROOM * room_count;
    Shaper shaper = {.room_count = room_count,
                     .members = ARENA_ARRAY(scratch, Member, (size_t)room_count),
                     .spacing = spacing_new(scratch, room_count * AXIS_COUNT, effort),
                     .grid = grid_new(scratch, room_count)};
    for (int room = 0; room < room_count; room++) {
        shaper.members[room] = (Member){.piece = room, .next = room, .size = 1};
    }
    for (size_t i = 0; i < links.count; i++) {
        add_link(&shaper, &links.items[i]);
    }
    bool moved = true;
    for (int round = 0; moved && round < MOST_ROUNDS; round++) {
        moved = part_overlaps(&shaper);
    }
    Spot *spots = settle(arena, &shaper);
    arena_free(scratch);
    return spots;
}
