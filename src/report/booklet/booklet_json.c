#include "report/booklet/booklet.h"

#include "rules/rating.h"

static bool append_record(Work *work, const Record *record, json_t *array)
{
    json_t *json = NULL;
    bool ok = json_of_record(work, record->kind, record->id, &json);
    json_array_append_new(array, json);
    return ok;
}

static bool append_room(Work *work, const KeyedRoom *keyed, json_t *rooms)
{
    json_t *location = NULL;
    json_t *npcs = json_array();
    json_t *items = json_array();
    bool ok = json_of_record(work, KIND_LOCATION, keyed->location->id, &location);
    for (size_t i = 0; ok && i < keyed->npcs.count; i++) {
        ok = append_record(work, keyed->npcs.items[i]->record, npcs);
    }
    for (size_t i = 0; ok && i < keyed->items.count; i++) {
        ok = append_record(work, keyed->items.items[i], items);
    }
    json_t *room = json_pack("{si}", "number", keyed->room->number);
    json_object_update_new(room, location);
    json_object_set_new(room, "npcs", npcs);
    json_object_set_new(room, "items", items);
    json_array_append_new(rooms, room);
    return ok;
}

static json_t *json_of_encounter(Arena *arena, const KeyedEncounter *encounter)
{
    return json_pack("{sI si sI so so}", "group", (json_int_t)encounter->group, "room",
                     encounter->room->number, "xp", (json_int_t)encounter->rating.xp, "cr",
                     json_of_text(arena, rating_format(arena, encounter->rating.cr)), "difficulty",
                     json_of_text(arena, encounter->rating.difficulty));
}

bool booklet_to_json(Work *work, const Booklet *booklet, json_t **json)
{
    json_t *zone = NULL;
    json_t *rooms = json_array();
    json_t *encounters = json_array();
    bool ok = json_of_record(work, KIND_ZONE, booklet->zone->id, &zone);
    for (size_t i = 0; ok && i < booklet->rooms.count; i++) {
        ok = append_room(work, &booklet->rooms.items[i], rooms);
    }
    for (size_t i = 0; i < booklet->encounters.count; i++) {
        json_array_append_new(encounters,
                              json_of_encounter(work->arena, &booklet->encounters.items[i]));
    }
    *json = json_pack("{so? so so sO?}", "zone", zone, "rooms", rooms, "encounters", encounters,
                      "treasure", booklet->treasure);
    return ok;
}
