/* What the party left undone, going by how its places stand now. */
#include "model/recap/recap_parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In each query ?1 is the ids of the stops' locations in order, and ?2 those of the NPCs met. Each
 * gives a location, some words and a value. */
#define VISITED "(SELECT value FROM json_each(?1))"

/* What lies there, or on a corpse, or in either; it is hidden if what it is in is. */
#define LEFT_THINGS(condition)                                                                     \
    "WITH RECURSIVE thing (id, location_id, hidden) AS ("                                          \
    " SELECT id, location_id, hidden FROM item WHERE location_id IN " VISITED                      \
    " UNION ALL SELECT i.id, p.location_id, i.hidden FROM character c"                             \
    "  JOIN character_place p ON p.character_id = c.id JOIN item i ON i.holder_id = c.id"          \
    "  WHERE NOT c.alive AND NOT c.pc AND NOT i.soulbound AND p.location_id IN " VISITED           \
    " UNION ALL SELECT i.id, t.location_id, t.hidden OR i.hidden"                                  \
    "  FROM thing t JOIN item i ON i.container_id = t.id)"                                         \
    " SELECT t.location_id AS place, i.name || iif(sum(quantity) > 1, ' ×' || sum(quantity), '')" \
    "  AS what, ifnull(sum(cost_cp * quantity), 0) AS value"                                       \
    " FROM thing t JOIN item i ON i.id = t.id WHERE " condition " GROUP BY 1, i.name"

static const char *const queries[MISSED_TYPE_COUNT] = {
    [MISSED_TREASURE] = LEFT_THINGS("NOT t.hidden AND carriable AND cost_cp > 0"),
    [MISSED_HIDDEN_THING] = LEFT_THINGS("t.hidden"),
    [MISSED_EXIT] =
        "SELECT m.location_id AS place, d.name || ' to ' || there.name AS what, 0 AS value"
        " FROM map m JOIN direction d ON d.id = direction_id"
        " JOIN location there ON there.id = destination_id"
        " WHERE m.hidden AND m.location_id IN " VISITED
        " AND (min(m.location_id, there.id), max(m.location_id, there.id)) NOT IN ("
        "  SELECT min(value, next), max(value, next)"
        "  FROM (SELECT value, lead(value, 1, 0) OVER (ORDER BY key) AS next FROM json_each(?1)))",
    [MISSED_ENCOUNTER] =
        "SELECT location_id AS place, 'group ' || e.encounter_group || ' (' || ("
        "  SELECT name || iif(count(*) > 1, ' and ' || (count(*) - 1) || ' more', '') FROM ("
        "   SELECT name, cr_step FROM character WHERE encounter_group = e.encounter_group"
        "   ORDER BY cr_step DESC, id)) || ')' AS what, 0 AS value"
        " FROM encounter e WHERE NOT e.awarded AND location_id IN " VISITED
        " AND (SELECT min(alive AND side IS NOT 'neutral' AND NOT EXISTS ("
        "   SELECT 1 FROM past_fighter WHERE character_id = c.id"
        "   UNION ALL SELECT 1 FROM fighter WHERE character_id = c.id))"
        "  FROM character c WHERE encounter_group = e.encounter_group AND NOT pc)",
    [MISSED_CUE] =
        "SELECT ifnull(c.location_id, p.location_id) AS place,"
        " c.name || iif(c.xp > 0, ' (' || c.xp || ' XP)', '') AS what, 0 AS value"
        " FROM cue c LEFT JOIN character_place p ON p.character_id = c.character_id"
        " WHERE NOT fired AND (topic NOT NULL OR xp > 0 OR gives_id NOT NULL OR calms NOT NULL)"
        " AND NOT EXISTS (SELECT 1 FROM cue WHERE id = c.unless_id AND fired)"
        " AND ifnull(c.location_id IN " VISITED ","
        "  c.character_id IN (SELECT value FROM json_each(?2)))",
};

static Value json_of_ids(Arena *arena, ValueList records)
{
    Buffer ids = {.arena = arena};
    for (size_t i = 0; i < records.count; i++) {
        buffer_separate(&ids, ",");
        buffer_format(&ids, "%" PRId64, records.items[i].number);
    }
    return value_text(text_format(arena, "[%s]", buffer_text(&ids)));
}

static bool add_missed(Work *work, MissedType type, Args args, Recap *recap)
{
    const char *sql = text_format(work->arena,
                                  "SELECT place, (SELECT name FROM location WHERE id = place),"
                                  " what, value FROM (%s)",
                                  queries[type]);
    Query query = query_begin(work, sql, args);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &recap->missed,
                  (RecapMiss){type, query_reference(&query, 0), query_text(&query, 2),
                              query_number(&query, 3)});
    }
    return query_end(&query);
}

static int compare_by_place(const void *first, const void *second)
{
    const RecapMiss *a = first;
    const RecapMiss *b = second;
    int order = compare_numbers(a->location.number, b->location.number);
    order = order ? order : compare_numbers(a->type, b->type);
    order = order ? order : compare_numbers(b->value_cp, a->value_cp);
    return order ? order : strcmp(a->what, b->what);
}

bool recap_load_missed(Work *work, Recap *recap, ValueList met)
{
    ValueList places = {0};
    for (size_t i = 0; i < recap->stops.count; i++) {
        LIST_PUSH(work->arena, &places, recap->stops.items[i].location);
    }
    Args args = ARGS(json_of_ids(work->arena, places), json_of_ids(work->arena, met));
    bool ok = true;
    for (MissedType type = 0; ok && type < MISSED_TYPE_COUNT; type++) {
        ok = !queries[type] || add_missed(work, type, args, recap);
    }
    if (recap->missed.count > 0) {
        qsort(recap->missed.items, recap->missed.count, sizeof(RecapMiss), compare_by_place);
    }
    return ok;
}
