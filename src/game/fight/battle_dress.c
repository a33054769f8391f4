#include "game/fight/battle_dress.h"

#include "game/generate/catalogue.h"
#include "model/rulebook/shape_load.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/name.h"

#include <string.h>

bool prop_of_item(Work *work, const Record *item, Prop *prop)
{
    Arena *arena = work->arena;
    Carried carried = item_as_carried(item);
    Value contents;
    *prop = (Prop){.item_id = item->id,
                   .name = name_in_a_sentence(arena, record_name(item), carried.base_name),
                   .is_soft = item_is(item, "clothing") || item_is(item, "scroll")};
    if (carried.weapon && carried.use <= WEAPON_THROWN) {
        dice_parse(carried.damage, &prop->damage);
        critical_parse(carried.critical, &prop->critical);
        prop->damage =
            dice_resize(prop->damage, SIZE_MEDIUM, carried.size < 0 ? SIZE_MEDIUM : carried.size);
        prop->is_made_to_throw = carried.range_ft > 0;
    }
    if (!db_value(work,
                  "WITH RECURSIVE inside (id) AS (SELECT id FROM item WHERE container_id = ?1"
                  " UNION SELECT i.id FROM inside JOIN item i ON i.container_id = inside.id)"
                  " SELECT total(weight_lb * quantity) FROM item WHERE id IN inside",
                  ARG_ID(item->id), &contents)) {
        return false;
    }
    prop->weight_lb = item->values[F_WEIGHT].real + contents.real;
    return shape_parts_of(work, item, &prop->parts);
}

bool battle_lay_props(Battle *battle, int64_t character)
{
    Work *work = battle->work;
    RecordList items = {0};
    /* Nobody throws away what is precious or hidden, or what the story needs. */
    bool ok = !battle->fight->is_cinematic ||
              store_load_where(work, KIND_ITEM,
                               "t.id IN (SELECT id FROM item i WHERE location_id ="
                               " (SELECT location_id FROM character_place WHERE character_id = ?1)"
                               " AND carriable AND NOT (hidden OR magic OR soulbound)"
                               " AND weight_lb >= 1 AND type_id IS NOT"
                               " (SELECT id FROM item_type WHERE name = 'treasure')"
                               " AND NOT EXISTS (SELECT 1 FROM item WHERE container_id = i.id)"
                               " AND NOT EXISTS (SELECT 1 FROM cue WHERE item_id = i.id)"
                               " AND NOT EXISTS (SELECT 1 FROM map WHERE key_id = i.id)"
                               " ORDER BY weight_lb DESC, id LIMIT 12)",
                               ARG_ID(character), &items);
    for (size_t i = 0; ok && i < items.count; i++) {
        Prop prop;
        ok = prop_of_item(work, items.items[i], &prop);
        if (ok && !prop.is_soft) {
            LIST_PUSH(work->arena, &battle->fight->props, prop);
        }
    }
    return ok;
}

static bool suits_grip(StanceKind kind, Grip grip)
{
    static const StanceKind usual[GRIP_COUNT] = {
        [GRIP_NATURAL] = STANCE_NATURAL, [GRIP_FISTS] = STANCE_UNARMED, [GRIP_HELD] = STANCE_ARMED};
    return kind == usual[grip];
}

/* The one that it has chosen, if that can be kept with this grip; else the first that is for it. */
static const Stance *stance_for(Stances stances, int64_t chosen, Grip grip)
{
    const Stance *usual = NULL;
    for (size_t i = 0; i < stances.count; i++) {
        const Stance *stance = &stances.items[i];
        bool is_usual = suits_grip(stance->kind, grip);
        if (stance->id == chosen &&
            (is_usual || (stance->kind == STANCE_MARTIAL && grip != GRIP_HELD))) {
            return stance;
        }
        usual = !usual && is_usual ? stance : usual;
    }
    return usual;
}

/* From the item that it is, or else from the catalogue's weapon of that name. */
static bool give_parts(Work *work, const Character *character, Weapon *weapon)
{
    Record *thing = NULL;
    for (size_t i = 0; i < character->items.count; i++) {
        Record *item = character->items.items[i];
        thing = weapon->item_id && item->id == weapon->item_id ? item : thing;
    }
    bool ok = thing || gear_load_by_key(work, weapon->key, &thing);
    return ok && (!thing || shape_parts_of(work, thing, &weapon->parts));
}

static bool shape_weapons(Work *work, const Character *character, const Armament *arms)
{
    bool ok = true;
    for (size_t i = 0; i < arms->volleys.count; i++) {
        const Volley *volley = &arms->volleys.items[i];
        for (size_t j = 0; ok && j < volley->count; j++) {
            ok = volley->items[j].grip != GRIP_HELD ||
                 give_parts(work, character, &volley->items[j]);
        }
    }
    return ok;
}

/* Something in the main hand that is no weapon, and has no other use there. */
static bool find_wielded(Work *work, const Character *character, Profile *profile)
{
    for (size_t i = 0; i < character->items.count; i++) {
        const Record *item = character->items.items[i];
        if (item_is_in(item, "main_hand") && !item_is(item, "weapon") &&
            !record_has(item, F_POWER)) {
            Prop *prop = ARENA_NEW(work->arena, Prop);
            profile->wielded = prop;
            return prop_of_item(work, item, prop);
        }
    }
    return true;
}

bool battle_dress_profile(Battle *battle, const Character *character, Profile *profile)
{
    if (!battle->fight->is_cinematic) {
        return true;
    }
    for (Grip grip = 0; grip < GRIP_COUNT; grip++) {
        profile->stances[grip] =
            stance_for(battle->stances, record_number(character->record, F_STANCE), grip);
    }
    return shape_weapons(battle->work, character, &profile->arms[LINE_MELEE]) &&
           find_wielded(battle->work, character, profile);
}
