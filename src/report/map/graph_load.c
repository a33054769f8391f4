#include "report/map/graph_load.h"

#include <stdlib.h>
#include <string.h>

/* The directions of a new campaign, in the order of their ids and of Heading. */
static const char *const heading_names[] = {"north", "northeast", "east", "southeast",
                                            "south", "southwest", "west", "northwest",
                                            "up",    "down",      NULL};

typedef struct {
    int64_t id;
    const char *name;
    Heading heading;
} Direction;

typedef LIST(Direction) Directions;

/* A built-in direction that the GM has renamed still points the same way. */
static Heading heading_of(int64_t id, const char *name)
{
    int named = text_index(heading_names, name);
    if (named >= 0) {
        return (Heading)named;
    }
    return id >= 1 && id <= HEADING_OTHER ? (Heading)(id - 1) : HEADING_OTHER;
}

static bool load_directions(Work *work, Directions *directions)
{
    Query query = query_begin(work, "SELECT id, name FROM direction ORDER BY id", NO_ARGS);
    bool taken[HEADING_OTHER + 1] = {0};
    while (query_next(&query)) {
        Direction direction = {.id = query_number(&query, 0), .name = query_text(&query, 1)};
        Heading heading = heading_of(direction.id, direction.name);
        direction.heading = taken[heading] ? HEADING_OTHER : heading;
        taken[heading] = true;
        LIST_PUSH(work->arena, directions, direction);
    }
    return query_end(&query);
}

static Direction find_direction(Directions directions, int64_t id)
{
    for (size_t i = 0; i < directions.count; i++) {
        if (directions.items[i].id == id) {
            return directions.items[i];
        }
    }
    return (Direction){.name = "somehow", .heading = HEADING_OTHER};
}

/* ?1 is the zone, and ?2 is null or else a JSON array of the only rooms that are known. */
#define IS_KNOWN(id) "(?2 IS NULL OR " id " IN (SELECT value FROM json_each(?2)))"
#define IS_SHOWN "l.zone_id IS ?1 AND " IS_KNOWN("l.id")

static bool load_rooms(Work *work, Args zone, Graph *graph)
{
    /* The first test settles most rooms, and saves opening their containers. */
    static const char sql[] =
        "SELECT l.id, l.name, CASE"
        " WHEN EXISTS (SELECT 1 FROM item WHERE location_id = l.id AND cost_cp > 0) THEN 1"
        " WHEN EXISTS (SELECT 1 FROM item WHERE location_id = l.id) THEN EXISTS ("
        "  WITH RECURSIVE lying (id, cost_cp) AS ("
        "   SELECT id, cost_cp FROM item WHERE location_id = l.id UNION ALL"
        "   SELECT i.id, i.cost_cp FROM lying JOIN item i ON i.container_id = lying.id)"
        "  SELECT 1 FROM lying WHERE cost_cp > 0) END"
        " FROM location l WHERE " IS_SHOWN " ORDER BY l.id";
    int64_t count = 0;
    if (!db_number(work, "SELECT count(*) FROM location l WHERE " IS_SHOWN, zone, &count)) {
        return false;
    }
    graph->rooms = ARENA_ARRAY(work->arena, Room, (size_t)count);
    Query query = query_begin(work, sql, zone);
    while (graph->room_count < count && query_next(&query)) {
        graph->rooms[graph->room_count++] =
            (Room){.id = query_number(&query, 0),
                   .name = query_text(&query, 1),
                   .marks = marks_if(query_int(&query, 2), MARK_TREASURE)};
    }
    return query_end(&query);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(const Room *const *)a)->name, (*(const Room *const *)b)->name);
}

static void find_namesakes(Arena *arena, Graph *graph)
{
    size_t count = (size_t)graph->room_count;
    Room **by_name = ARENA_ARRAY(arena, Room *, count);
    for (size_t i = 0; i < count; i++) {
        by_name[i] = &graph->rooms[i];
    }
    qsort(by_name, count, sizeof *by_name, compare_names);
    for (size_t i = 1; i < count; i++) {
        if (compare_names(&by_name[i - 1], &by_name[i]) == 0) {
            by_name[i - 1]->has_namesake = by_name[i]->has_namesake = true;
        }
    }
}

static bool load_occupants(Work *work, Args zone, Graph *graph)
{
    static const char sql[] = "SELECT p.location_id, c.pc, " IS_FOE_SQL
                              " FROM character c JOIN character_place p ON p.character_id = c.id"
                              " WHERE c.alive AND NOT (c.pc AND c.absent)"
                              " AND p.location_id IN (SELECT id FROM location WHERE zone_id IS ?1)";
    Query query = query_begin(work, sql, zone);
    while (query_next(&query)) {
        int room = graph_find_room(graph, query_number(&query, 0));
        Mark if_npc = query_int(&query, 2) ? MARK_ENCOUNTER : MARK_NPC;
        if (room != NOWHERE) {
            graph->rooms[room].marks |= marks_of(query_int(&query, 1) ? MARK_PARTY : if_npc);
        }
    }
    return query_end(&query);
}

/* Where an exit out of the zone leads, and whether anything leads back from there. */
static bool load_outside(Work *work, const Room *from, int64_t destination, Exit *exit)
{
    Query query = query_begin(
        work,
        "SELECT l.name, z.name,"
        " NOT EXISTS (SELECT 1 FROM map WHERE location_id = ?1 AND +destination_id = ?2)"
        " FROM location l LEFT JOIN zone z ON z.id = l.zone_id WHERE l.id = ?1",
        ARGS(value_number(destination), value_number(from->id)));
    Outside *outside = ARENA_NEW(work->arena, Outside);
    *outside = (Outside){.id = destination, .name = "a missing location"};
    if (query_next(&query)) {
        outside->name = query_text(&query, 0);
        outside->zone = query_text(&query, 1);
        exit->marks |= marks_if(query_int(&query, 2), MARK_ONE_WAY);
    }
    exit->outside = outside;
    return query_end(&query);
}

static bool read_exit(Query *query, Directions directions, Graph *graph)
{
    enum {
        COLUMN_OF_DOOR = 4
    };
    Direction direction = find_direction(directions, query_number(query, 2));
    int64_t destination = query_number(query, 3);
    Exit *exit = &graph->exits[graph->exit_count];
    *exit = (Exit){.id = query_number(query, 0),
                   .from = graph_find_room(graph, query_number(query, 1)),
                   .to = graph_find_room(graph, destination),
                   .direction = direction.name,
                   .heading = direction.heading};
    for (Mark mark = MARK_DOOR; mark <= MARK_WARDED; mark++) {
        exit->marks |= marks_if(query_int(query, COLUMN_OF_DOOR + (int)(mark - MARK_DOOR)), mark);
    }
    Room *room = &graph->rooms[exit->from];
    room->first_exit = room->end_exit > 0 ? room->first_exit : graph->exit_count;
    room->end_exit = ++graph->exit_count;
    return exit->to != NOWHERE || load_outside(query->work, room, destination, exit);
}

#define EXITS_OF_ZONE                                                     \
    " FROM location l JOIN map m ON m.location_id = l.id WHERE " IS_SHOWN \
    " AND (?2 IS NULL OR NOT m.hidden) AND " IS_KNOWN("m.destination_id")

static bool load_exits(Work *work, Args zone, Graph *graph)
{
    Directions directions = {0};
    int64_t count = 0;
    if (!load_directions(work, &directions) ||
        !db_number(work, "SELECT count(*)" EXITS_OF_ZONE, zone, &count)) {
        return false;
    }
    graph->exits = ARENA_ARRAY(work->arena, Exit, (size_t)count);
    Query query = query_begin(work,
                              "SELECT m.id, l.id, m.direction_id, m.destination_id, m.door,"
                              " m.locked, m.hidden, m.trap <> '', m.ward <> ''" EXITS_OF_ZONE
                              " ORDER BY l.id, m.direction_id",
                              zone);
    bool ok = true;
    while (ok && graph->exit_count < count && query_next(&query)) {
        ok = read_exit(&query, directions, graph);
    }
    return query_end(&query) && ok;
}

static bool leads_to(const Graph *graph, int from, int to)
{
    for (int i = graph->rooms[from].first_exit; i < graph->rooms[from].end_exit; i++) {
        if (graph->exits[i].to == to) {
            return true;
        }
    }
    return false;
}

static void find_one_way_exits(Graph *graph)
{
    for (int i = 0; i < graph->exit_count; i++) {
        Exit *exit = &graph->exits[i];
        exit->marks |=
            marks_if(!exit->outside && !leads_to(graph, exit->to, exit->from), MARK_ONE_WAY);
    }
}

static bool load_ground(Work *work, Args args, Graph *graph)
{
    Value name = value_null();
    *graph = (Graph){.zone = args.values[0].number};
    if (!db_value(work, "SELECT name FROM zone WHERE id = ?1", args, &name) ||
        !load_rooms(work, args, graph) || !load_exits(work, args, graph)) {
        return false;
    }
    graph->name = name.text;
    find_namesakes(work->arena, graph);
    find_one_way_exits(graph);
    return true;
}

bool graph_load(Work *work, int64_t zone, Graph *graph)
{
    Args args = ARGS(value_reference(zone, NULL));
    return load_ground(work, args, graph) && load_occupants(work, args, graph);
}

bool graph_load_known(Work *work, int64_t character, int64_t here, Graph *graph)
{
    enum {
        ROOMS_REMEMBERED = 60
    };
    Value zone;
    Value known;
    if (!db_value(work, "SELECT zone_id FROM location WHERE id = ?1", ARG_ID(here), &zone) ||
        !db_value(work,
                  "SELECT json_group_array(id) FROM (SELECT ?2 AS id UNION SELECT * FROM ("
                  " SELECT DISTINCT location_id FROM character_location WHERE character_id = ?1"
                  " AND arrived <= (SELECT clock FROM campaign) ORDER BY arrived DESC LIMIT ?3))",
                  ARGS(value_number(character), value_number(here), value_number(ROOMS_REMEMBERED)),
                  &known) ||
        !load_ground(work, ARGS(zone, known), graph)) {
        return false;
    }
    for (int i = 0; i < graph->room_count; i++) {
        graph->rooms[i].marks = marks_if(graph->rooms[i].id == here, MARK_PARTY);
    }
    for (int i = 0; i < graph->exit_count; i++) {
        graph->exits[i].marks &= marks_of(MARK_DOOR);
    }
    return true;
}

bool graph_list_zones(Work *work, ValueList *zones)
{
    Query query = query_begin(work,
                              "SELECT id, name, 0 FROM zone UNION ALL SELECT 0, NULL, 1"
                              " WHERE EXISTS (SELECT 1 FROM location WHERE zone_id IS NULL)"
                              " ORDER BY 3, 1",
                              NO_ARGS);
    *zones = (ValueList){0};
    while (query_next(&query)) {
        Value zone = value_number(query_number(&query, 0));
        zone.text = zone_title(query_text(&query, 1));
        LIST_PUSH(work->arena, zones, zone);
    }
    return query_end(&query);
}
