/* Sets the flat pieces out on levels, each beside, above or below a room that it is joined to. */
#include "report/map/plan.h"

#include "report/map/corridor.h"
#include "report/map/floor.h"
#include "report/map/pieces.h"

#include <math.h>

enum {
    NARROWEST_ROW = 3
};

/* Lists of indexes, each of which is in one list at most. */
typedef struct {
    int *first;
    int *next;
} Chains;

typedef struct {
    MapPlan *plan;
    const Spot *shaped; /* of each room, within its piece */
    Chains rooms;       /* by piece */
    Chains links;       /* by piece */
    Chains arrivals;    /* exits, by the room that they lead to */
    bool *placed;       /* of each piece */
    int *order;         /* the rooms that have been placed */
    int order_count;
    Floor *floors; /* indexed by level, which may be negative */
    int row_width;
} Planner;

static int *new_indexes(Arena *arena, int count)
{
    int *indexes = ARENA_ARRAY(arena, int, (size_t)count);
    for (int i = 0; i < count; i++) {
        indexes[i] = NOWHERE;
    }
    return indexes;
}

static Chains chains_new(Arena *arena, int list_count, int index_count)
{
    return (Chains){new_indexes(arena, list_count), new_indexes(arena, index_count)};
}

static void chains_prepend(Chains chains, int list, int index)
{
    chains.next[index] = chains.first[list];
    chains.first[list] = index;
}

static void sort_into_chains(Arena *arena, Planner *planner)
{
    const Graph *graph = planner->plan->graph;
    Links links = planner->plan->links;
    planner->rooms = chains_new(arena, 2 * graph->room_count, graph->room_count);
    planner->links = chains_new(arena, 2 * graph->room_count, (int)links.count);
    planner->arrivals = chains_new(arena, graph->room_count, graph->exit_count);
    for (int i = graph->room_count - 1; i >= 0; i--) {
        chains_prepend(planner->rooms, planner->shaped[i].level, i);
    }
    for (int i = (int)links.count - 1; i >= 0; i--) {
        int piece = planner->shaped[links.items[i].from].level;
        if (piece == planner->shaped[links.items[i].to].level) {
            chains_prepend(planner->links, piece, i);
        }
    }
    for (int i = graph->exit_count - 1; i >= 0; i--) {
        if (!graph->exits[i].outside) {
            chains_prepend(planner->arrivals, graph->exits[i].to, i);
        }
    }
}

static Extent extent_of_piece(const Planner *planner, int piece)
{
    int first = planner->rooms.first[piece];
    Extent extent = extent_of(planner->shaped[first]);
    for (int room = first; room != NOWHERE; room = planner->rooms.next[room]) {
        extent = extent_joined(extent, extent_of(planner->shaped[room]));
    }
    return extent;
}

/* Places a room's whole piece, unless that is done. Without a spot for the room, anywhere on level
 * 0 will do. */
static void place_piece(Planner *planner, int anchor, const Spot *spot)
{
    MapPlan *plan = planner->plan;
    int piece = planner->shaped[anchor].level;
    if (planner->placed[piece]) {
        return;
    }
    planner->placed[piece] = true;

    Spot target = spot ? *spot : (Spot){0};
    int dx = target.x - planner->shaped[anchor].x;
    int dy = target.y - planner->shaped[anchor].y;
    Extent own = extent_of_piece(planner, piece);
    Extent wanted = {own.left + dx, own.top + dy, own.right + dx, own.bottom + dy};
    Floor *floor = &planner->floors[target.level];
    floor->level = target.level;
    Extent place = spot ? floor_take_near(floor, &plan->grid, wanted, planner->row_width)
                        : floor_take_any(floor, &plan->grid, wanted, planner->row_width);
    plan->lowest = min_int(plan->lowest, target.level);
    plan->highest = max_int(plan->highest, target.level);

    for (int room = planner->rooms.first[piece]; room != NOWHERE;
         room = planner->rooms.next[room]) {
        plan->spots[room] = (Spot){target.level, planner->shaped[room].x - own.left + place.left,
                                   planner->shaped[room].y - own.top + place.top};
        grid_claim(&plan->grid, plan->spots[room])->room = room;
        planner->order[planner->order_count++] = room;
    }
    for (int link = planner->links.first[piece]; link != NOWHERE;
         link = planner->links.next[link]) {
        corridor_lay(plan, link);
    }
}

/* Places the far end of an exit, which is the room that it leads to or the one that it is from. */
static void follow_exit(Planner *planner, int room, const Exit *exit, bool stairs)
{
    if (!exit->outside && heading_is_stairs(exit->heading) == stairs) {
        bool leaving = exit->from == room;
        Spot spot = spot_toward(planner->plan->spots[room], exit->heading, leaving ? 1 : -1);
        place_piece(planner, leaving ? exit->to : exit->from, &spot);
    }
}

static void place_neighbours(Planner *planner, int room, bool stairs)
{
    const Graph *graph = planner->plan->graph;
    for (int i = graph->rooms[room].first_exit; i < graph->rooms[room].end_exit; i++) {
        follow_exit(planner, room, &graph->exits[i], stairs);
    }
    for (int i = planner->arrivals.first[room]; i != NOWHERE; i = planner->arrivals.next[i]) {
        follow_exit(planner, room, &graph->exits[i], stairs);
    }
}

/* Stairs are followed first, since they say more about a piece's level than other exits do. */
static void place_all(Planner *planner)
{
    int climbed = 0;
    int explored = 0;
    for (int room = 0; room < planner->plan->graph->room_count; room++) {
        place_piece(planner, room, NULL);
        while (explored < planner->order_count) {
            bool stairs = climbed < planner->order_count;
            place_neighbours(planner, planner->order[stairs ? climbed++ : explored++], stairs);
        }
    }
}

MapPlan plan_make(Arena *arena, const Graph *graph)
{
    size_t count = (size_t)graph->room_count;
    MapPlan plan = {.graph = graph,
                    .links = links_find(arena, graph),
                    .spots = ARENA_ARRAY(arena, Spot, count),
                    .lines = new_indexes(arena, graph->exit_count),
                    .grid = grid_new(arena, graph->room_count)};
    Arena *scratch = arena_new();
    Planner planner = {.plan = &plan,
                       .shaped = pieces_fit(scratch, graph->room_count, plan.links),
                       .placed = ARENA_ARRAY(scratch, bool, 2 * count),
                       .order = ARENA_ARRAY(scratch, int, count),
                       .floors = ARENA_ARRAY(scratch, Floor, 2 * count + 1) + count,
                       .row_width = max_int(NARROWEST_ROW, (int)sqrt(graph->room_count) / 2)};
    sort_into_chains(scratch, &planner);
    place_all(&planner);

    int level_count = plan.highest - plan.lowest + 1;
    plan.extents = ARENA_ARRAY(arena, Extent, (size_t)level_count);
    for (int i = 0; i < level_count; i++) {
        plan.extents[i] = planner.floors[plan.lowest + i].extent;
    }
    arena_free(scratch);
    return plan;
}

bool plan_shows_exit(const MapPlan *plan, int exit)
{
    if (plan->lines[exit] == NOWHERE) {
        return false;
    }
    const Link *link = &plan->links.items[plan->lines[exit]];
    const Exit *exits = plan->graph->exits;
    return link->back == NOWHERE || exits[link->exit].marks == exits[link->back].marks;
}

const char *level_name(Arena *arena, int level)
{
    return level == 0 ? "level 0" : text_format(arena, "level %+d", level);
}
