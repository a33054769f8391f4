#include "mud/scene/thing.h"

#include "model/world/veil.h"

#define SELECT_THINGS                                                                          \
    "SELECT t.id, t.name, (SELECT name FROM item_type WHERE id = t.type_id),"                  \
    " (SELECT name FROM equip_slot WHERE id = t.slot_id), container_id, quantity, identified," \
    " carriable, soulbound, EXISTS (SELECT 1 FROM item_slot WHERE item_id = t.id), glow_ft,"   \
    " ability_id FROM item t WHERE NOT hidden AND "

static bool load(Mud *mud, const char *sql, int64_t id, Things *things)
{
    Arena *arena = mud->work.arena;
    Query row = query_begin(&mud->work, sql, ARGS(value_number(id), value_number(THINGS_MAX)));
    while (query_next(&row)) {
        Thing thing = {.id = query_number(&row, 0),
                       .type = query_text(&row, 2),
                       .slot = query_text(&row, 3),
                       .container = query_number(&row, 4),
                       .quantity = query_int(&row, 5),
                       .is_identified = query_int(&row, 6),
                       .is_carriable = query_int(&row, 7),
                       .is_soulbound = query_int(&row, 8),
                       .is_equippable = query_int(&row, 9),
                       .glows = query_int(&row, 10) > 0,
                       .has_ability = query_number(&row, 11) != 0};
        thing.name = thing.is_identified ? query_text(&row, 1) : veil_name(arena, thing.type);
        LIST_PUSH(arena, things, thing);
    }
    return query_end(&row);
}

bool things_lying_in(Mud *mud, int64_t room, Things *things)
{
    return load(mud, SELECT_THINGS "location_id = ?1 ORDER BY name_key, t.id LIMIT ?2", room,
                things);
}

bool things_inside(Mud *mud, int64_t container, Things *things)
{
    return load(mud, SELECT_THINGS "container_id = ?1 ORDER BY name_key, t.id LIMIT ?2", container,
                things);
}

bool things_held_by(Mud *mud, int64_t holder, Things *things)
{
    return load(mud, SELECT_THINGS "holder_id = ?1 ORDER BY slot_id, name_key, t.id LIMIT ?2",
                holder, things);
}

bool things_carried_by(Mud *mud, int64_t holder, Things *things)
{
    size_t first = things->count;
    bool ok = things_held_by(mud, holder, things);
    for (size_t i = first; ok && i < things->count && things->count < THINGS_MAX; i++) {
        ok = !thing_is_container(&things->items[i]) ||
             things_inside(mud, things->items[i].id, things);
    }
    return ok;
}

bool things_with_id(Mud *mud, int64_t id, Things *things)
{
    return load(mud, SELECT_THINGS "t.id = ?1", id, things);
}

Things things_where(Arena *arena, Things things, ThingTest *passes)
{
    Things passing = {0};
    for (size_t i = 0; i < things.count; i++) {
        if (passes(&things.items[i])) {
            LIST_PUSH(arena, &passing, things.items[i]);
        }
    }
    return passing;
}

Things things_named(Arena *arena, Things things, const Phrase *phrase)
{
    Things named = {0};
    Fit *fits = ARENA_ARRAY(arena, Fit, things.count + 1);
    for (size_t i = 0; i < things.count; i++) {
        fits[i] = phrase_fit(arena, phrase, things.items[i].name, things.items[i].type);
        if (phrase->is_all && fits[i] != FITS_NOT) {
            LIST_PUSH(arena, &named, things.items[i]);
        }
    }
    int picked = phrase->is_all ? -1 : phrase_pick(phrase, fits, things.count);
    if (picked >= 0) {
        LIST_PUSH(arena, &named, things.items[picked]);
    }
    return named;
}

const char *thing_title(Arena *arena, const Thing *thing, int count)
{
    count = count ? count : thing->quantity;
    return count > 1 ? text_format(arena, "%s ×%d", thing->name, count) : thing->name;
}
