#include "model/world/route.h"

#include "model/world/fitting.h"
#include "model/world/item.h"
#include "rules/measure.h"
#include "rules/time/calendar.h"

typedef struct {
    int64_t from;
    int64_t to;
    int64_t seconds;
    const char *obstacle; /* why its opening is too small for the travellers, or NULL */
} Road;

struct Roads {
    LIST(Road) all; /* in order of `from` */
};

static bool load_keys(Work *work, ValueList travellers, Buffer *keys, bool *has_pc)
{
    bool ok = true;
    for (size_t i = 0; ok && i < travellers.count; i++) {
        Value carried = value_null();
        int64_t is_pc = 0;
        ok = db_value(work, "SELECT group_concat(id) FROM item t WHERE " ITEM_CARRIED_BY_SQL("?1"),
                      ARGS(travellers.items[i]), &carried) &&
             db_number(work, "SELECT pc FROM character WHERE id = ?1", ARGS(travellers.items[i]),
                       &is_pc);
        buffer_format(keys, ",%s", text_or(carried.text, "0"));
        *has_pc |= is_pc != 0;
    }
    return ok;
}

typedef struct {
    const char *opening;
    const char *obstacle;
} Narrow;

/* A map has few sizes of opening, so each is tried once. */
typedef LIST(Narrow) Narrows;

static bool find_obstacle(Work *work, ValueList travellers, const char *opening, Narrows *tried,
                          const char **obstacle)
{
    for (size_t i = 0; i < tried->count; i++) {
        if (text_equal(tried->items[i].opening, opening)) {
            *obstacle = tried->items[i].obstacle;
            return true;
        }
    }
    bool ok = true;
    for (size_t i = 0; ok && !*obstacle && i < travellers.count; i++) {
        ok = opening_obstacle(work, opening, travellers.items[i].number, obstacle);
    }
    LIST_PUSH(work->arena, tried, (Narrow){opening, *obstacle});
    return ok;
}

bool roads_load(Work *work, ValueList travellers, Roads **roads)
{
    Buffer keys = {.arena = work->arena};
    bool has_pc = false;
    *roads = ARENA_NEW(work->arena, Roads);
    if (!load_keys(work, travellers, &keys, &has_pc)) {
        return false;
    }
    Query query = query_begin(
        work,
        "SELECT location_id, destination_id, minutes, opening FROM map"
        " WHERE ?1 OR (NOT (hidden AND ?2)"
        " AND (NOT locked OR key_id IN (SELECT value FROM json_each('[0' || ?3 || ']'))))"
        " ORDER BY location_id, id",
        ARGS(value_number(travellers.count == 0), value_number(has_pc),
             value_text(buffer_text(&keys))));
    Narrows tried = {0};
    bool ok = true;
    while (ok && query_next(&query)) {
        Road road = {query_number(&query, 0), query_number(&query, 1),
                     query_number(&query, 2) * SECONDS_PER_MINUTE, NULL};
        ok = find_obstacle(work, travellers, query_text(&query, 3), &tried, &road.obstacle);
        LIST_PUSH(work->arena, &(*roads)->all, road);
    }
    return query_end(&query) && ok;
}

/* The first road from a location, or from a later one. It also serves as the location's number. */
static size_t first_road(const Roads *roads, int64_t location)
{
    size_t low = 0;
    size_t high = roads->all.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (roads->all.items[middle].from < location) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

typedef struct Reached {
    Waypoint at;
    int legs;
    const struct Reached *before;
} Reached;

/* A binary heap, with the nearest first. */
typedef LIST(const Reached *) Frontier;

static bool is_nearer(const Reached *a, const Reached *b)
{
    return a->at.seconds != b->at.seconds ? a->at.seconds < b->at.seconds : a->legs < b->legs;
}

static void frontier_add(Arena *arena, Frontier *frontier, Reached place)
{
    Reached *kept = ARENA_NEW(arena, Reached);
    *kept = place;
    LIST_PUSH(arena, frontier, kept);
    size_t at = frontier->count - 1;
    for (; at > 0 && is_nearer(kept, frontier->items[(at - 1) / 2]); at = (at - 1) / 2) {
        frontier->items[at] = frontier->items[(at - 1) / 2];
    }
    frontier->items[at] = kept;
}

static const Reached *frontier_take(Frontier *frontier)
{
    const Reached **items = frontier->items;
    const Reached *nearest = items[0];
    const Reached *last = items[--frontier->count];
    size_t at = 0;
    for (size_t child = 1; child < frontier->count; child = 2 * at + 1) {
        child += child + 1 < frontier->count && is_nearer(items[child + 1], items[child]);
        if (!is_nearer(items[child], last)) {
            break;
        }
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return nearest;
}

static Route route_to(Arena *arena, const Reached *end)
{
    size_t count = (size_t)end->legs;
    Route route = {ARENA_ARRAY(arena, Waypoint, count), count, count};
    for (; end->before; end = end->before) {
        route.items[--count] = end->at;
    }
    return route;
}

static Route search(Arena *arena, const Roads *roads, int64_t from, int64_t to,
                    bool despite_obstacles)
{
    const Road *all = roads->all.items;
    bool *is_left = ARENA_ARRAY(arena, bool, roads->all.count + 1);
    Frontier frontier = {0};
    frontier_add(arena, &frontier, (Reached){.at.location = from});
    while (frontier.count > 0) {
        const Reached *here = frontier_take(&frontier);
        if (here->at.location == to) {
            return route_to(arena, here);
        }
        for (size_t i = first_road(roads, here->at.location);
             i < roads->all.count && all[i].from == here->at.location && !is_left[i]; i++) {
            Waypoint next = {all[i].to, here->at.seconds + all[i].seconds, all[i].obstacle};
            is_left[i] = true;
            if (despite_obstacles || !next.obstacle) {
                frontier_add(arena, &frontier, (Reached){next, here->legs + 1, here});
            }
        }
    }
    return (Route){0};
}

Route route_find(Arena *arena, const Roads *roads, int64_t from, int64_t to)
{
    return search(arena, roads, from, to, false);
}

Waypoint route_obstacle(Arena *arena, const Roads *roads, int64_t from, int64_t to)
{
    Route route = search(arena, roads, from, to, true);
    for (size_t i = 0; i < route.count; i++) {
        if (route.items[i].obstacle) {
            return route.items[i];
        }
    }
    return (Waypoint){0};
}

int64_t route_seconds(int64_t seconds, int speed)
{
    return (seconds * USUAL_SPEED_FT + speed - 1) / speed;
}
