#include "mud/scene/census.h"

#include <stdlib.h>

bool census_load(Work *work, Census *census)
{
    *census = (Census){.arena = arena_new()};
    Query query = query_begin(
        work, "SELECT character_id, location_id FROM character_place ORDER BY character_id",
        NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(census->arena, &census->residents,
                  (Resident){query_number(&query, 0), query_number(&query, 1)});
    }
    return query_end(&query);
}

static int compare_id(const void *id, const void *resident)
{
    int64_t wanted = *(const int64_t *)id;
    int64_t found = ((const Resident *)resident)->id;
    return (wanted > found) - (wanted < found);
}

Resident *census_find(const Census *census, int64_t id)
{
    return census->residents.count == 0
               ? NULL
               : bsearch(&id, census->residents.items, census->residents.count, sizeof(Resident),
                         compare_id);
}

bool census_movers(Work *work, int64_t before, int64_t now, Residents *movers)
{
    *movers = (Residents){0};
    Query query = query_begin(
        work,
        "SELECT character_id, location_id FROM character_place WHERE character_id IN ("
        " SELECT character_id FROM character_location WHERE arrived > ?1 AND arrived <= ?2"
        " UNION SELECT character_id FROM routine WHERE arrived <= ?2"
        "  AND (arrived > ?1 OR (?1 - arrived) / every < (?2 - arrived) / every))",
        ARGS(value_number(before < now ? before : now), value_number(before < now ? now : before)));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, movers,
                  (Resident){query_number(&query, 0), query_number(&query, 1)});
    }
    return query_end(&query);
}
