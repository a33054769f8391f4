#include "report/booklet/booklet.h"

#include "model/store.h"
#include "model/time/whereabouts.h"
#include "model/world/item.h"
#include "model/world/secret_rooms.h"
#include "report/map/graph_load.h"
#include "report/sql/report.h"

static bool load_npcs(Work *work, KeyedRoom *keyed)
{
    static const char sql[] =
        "SELECT id FROM character t WHERE NOT pc AND alive AND " CHARACTER_AT_SQL(
            "?1") " ORDER BY encounter_group NULLS LAST, cr_step DESC, id";
    ValueList ids = {0};
    bool ok = db_values(work, sql, ARG_ID(keyed->room->id), &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Character *npc = NULL;
        ok = character_load_derived(work, ids.items[i].number, &npc);
        LIST_PUSH(work->arena, &keyed->npcs, npc);
    }
    return ok;
}

static RecordList loose_first(Arena *arena, RecordList items)
{
    RecordList sorted = {0};
    for (int contained = 0; contained <= 1; contained++) {
        for (size_t i = 0; i < items.count; i++) {
            if (record_has(items.items[i], F_CONTAINER) == contained) {
                LIST_PUSH(arena, &sorted, items.items[i]);
            }
        }
    }
    return sorted;
}

static bool load_contents(Work *work, KeyedRoom *keyed)
{
    Args here = ARG_ID(keyed->room->id);
    RecordList items;
    bool ok = store_load_where(work, KIND_ITEM, ITEM_LYING_AT_SQL("?1"), here, &items);
    keyed->items = loose_first(work->arena, items);
    return ok && load_npcs(work, keyed) &&
           store_load_where(work, KIND_CUE,
                            "t.location_id = ?1 OR t.location_id IS NULL AND t.character_id IN"
                            " (SELECT t.id FROM character t WHERE " CHARACTER_AT_SQL("?1") ")",
                            here, &keyed->cues);
}

static bool load_rooms(Work *work, Booklet *booklet)
{
    size_t count = (size_t)booklet->graph.room_count;
    booklet->rooms.items = ARENA_ARRAY(work->arena, KeyedRoom, count);
    booklet->rooms.count = booklet->rooms.capacity = count;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const Room *room = &booklet->graph.rooms[i];
        KeyedRoom *keyed = &booklet->rooms.items[room->number - 1];
        keyed->room = room;
        ok = store_load(work, KIND_LOCATION, room->id, &keyed->location) &&
             store_load_where(work, KIND_EXIT, "t.location_id = ?1", ARG_ID(room->id),
                              &keyed->exits) &&
             (booklet->for_players || load_contents(work, keyed));
    }
    return ok;
}

static bool load_encounters(Work *work, Booklet *booklet)
{
    Query query = query_begin(work,
                              "SELECT e.encounter_group, l.id FROM encounter e"
                              " JOIN location l ON l.id = e.location_id WHERE l.zone_id = ?1"
                              " ORDER BY l.id, e.encounter_group",
                              ARG_ID(booklet->zone->id));
    bool ok = encounter_scale(work, &booklet->scale);
    while (ok && query_next(&query)) {
        int64_t group = query_number(&query, 0);
        int room = graph_find_room(&booklet->graph, query_number(&query, 1));
        int64_t xp = 0;
        ok = encounter_xp(work, group, &xp);
        if (xp > 0) {
            LIST_PUSH(work->arena, &booklet->encounters,
                      (KeyedEncounter){group, &booklet->graph.rooms[room],
                                       encounter_rate(booklet->scale, xp)});
        }
    }
    return query_end(&query) && ok;
}

static bool load_treasure(Work *work, Booklet *booklet)
{
    Definition definition;
    Report report = {0};
    Value zone = value_number(booklet->zone->id);
    bool ok = definition_find(work->arena, "treasure", (TextList){0}, &definition, work->error) &&
              report_run(work, &definition, &zone, SIZE_MAX, &report);
    booklet->treasure = json_incref(json_array_get(json_object_get(report.json, "zones"), 0));
    json_decref(report.json);
    return ok;
}

bool booklet_load(Work *work, int64_t zone, bool for_players, Booklet *booklet)
{
    ValueList secret;
    *booklet = (Booklet){.for_players = for_players};
    if (!store_load(work, KIND_ZONE, zone, &booklet->zone) ||
        !graph_load(work, zone, &booklet->graph) || !secret_rooms_find(work, &secret)) {
        return false;
    }
    graph_number_rooms(work->arena, &booklet->graph, secret);
    if (for_players) {
        graph_hide_contents(&booklet->graph);
    }
    booklet->plan = plan_make(work->arena, &booklet->graph);
    return load_rooms(work, booklet) &&
           (for_players || (load_encounters(work, booklet) && load_treasure(work, booklet)));
}

void booklet_release(Booklet *booklet)
{
    json_decref(booklet->treasure);
    booklet->treasure = NULL;
}
