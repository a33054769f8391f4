/* Items and gear. A GM's direct edit may do what a character could not, such as move a soulbound
 * thing, but it cannot make a state that is impossible. */
#include "game/edit/edit.h"

#include "game/edit/quality.h"
#include "game/inventory/equipment.h"
#include "game/refresh.h"
#include "model/creature/character.h"
#include "model/field_value.h"
#include "model/store.h"
#include "model/world/item.h"

static bool give_usual_slots(Work *work, Record *thing, Assignments assignments)
{
    if (record_has(thing, F_SLOTS) || !thing->changed[F_ITEM_TYPE] ||
        assignments_get(assignments, F_SLOTS)) {
        return true;
    }
    Value slots;
    bool ok = db_value(work, "SELECT usual_slots FROM item_type WHERE id = ?1",
                       ARGS(thing->values[F_ITEM_TYPE]), &slots);
    if (slots.text && record_flag(thing, F_TWO_HANDED)) {
        slots.text = text_replace(work->arena, slots.text, "; off_hand", "");
    }
    record_put(thing, F_SLOTS, slots);
    return ok;
}

/* Damage stays the same when the maximum moves, as a character's wounds do. */
static bool settle_hit_points(Work *work, Record *thing, const Record *before,
                              Assignments assignments)
{
    if (!record_has(thing, F_MAX_HP)) {
        return true;
    }
    bool known =
        record_has(before, F_HP) && record_has(before, F_MAX_HP) && record_has(thing, F_HP);
    int damage = known ? record_int(before, F_MAX_HP) - record_int(before, F_HP) : 0;
    if (text_is_empty(assignments_get(assignments, F_HP))) {
        record_put(thing, F_HP, value_number(record_int(thing, F_MAX_HP) - damage));
    }
    return record_int(thing, F_HP) <= record_int(thing, F_MAX_HP) ||
           FIELD_FAIL(work, F_HP, "is more than max_hp");
}

bool plan_gear(Work *work, Record *thing, Assignments assignments)
{
    Record before = *thing;
    if (!assignments_apply(work, thing, assignments)) {
        return false;
    }
    quality_follow(thing, &before, assignments);
    quality_rename(work->arena, thing, &before);
    return item_check_value(work, thing) && settle_hit_points(work, thing, &before, assignments) &&
           give_usual_slots(work, thing, assignments);
}

bool save_gear(Work *work, Record *gear)
{
    bool existed = gear->id != 0;
    /* Feats and attack lines know a weapon by the name of the gear that it copies. */
    return item_save(work, gear) &&
           (!existed || !gear->changed[F_NAME] || refresh_after_rules(work));
}

/* Giving it a new place takes it out of the old one. */
static bool settle_place(Work *work, Record *item, Assignments assignments)
{
    FieldId given = F_NONE;
    for (size_t i = 0; i < assignments.count; i++) {
        FieldId field = assignments.items[i].field;
        if (!item_is_place(field) || !record_has(item, field)) {
            continue;
        }
        if (given) {
            return FIELD_FAIL(work, field, "an item cannot have both this and a %s",
                              fields[given].key);
        }
        given = field;
    }
    Value slot = item->values[F_SLOT];
    if (item_changed_place(item)) {
        FieldId place = given ? given : item_place(item);
        item_move(item, place, item->values[place]);
    }
    if (assignments_get(assignments, F_SLOT)) {
        record_put(item, F_SLOT, slot);
    } else if (slot.text && !text_list_has(item_slots(work->arena, item), slot.text)) {
        record_put(item, F_SLOT, value_null());
    }
    return true;
}

static bool levels_inside(Work *work, const Record *item, int64_t *levels)
{
    return db_number(work,
                     "WITH RECURSIVE inward (id, level) AS (SELECT ?1, 0 UNION ALL"
                     " SELECT i.id, level + 1 FROM inward JOIN item i ON i.container_id = inward.id"
                     " WHERE level < ?2) SELECT max(level) FROM inward",
                     ARGS(value_number(item->id), value_number(NESTING_MAX)), levels);
}

static bool check_container(Work *work, const Record *item)
{
    int64_t levels = 0;
    if (!levels_inside(work, item, &levels)) {
        return false;
    }
    if (levels > 0 && !item_is(item, "container")) {
        return FIELD_FAIL(work, F_ITEM_TYPE, "%s holds things, so it must stay a container",
                          record_name(item));
    }
    /* Walking outward from the new container must never reach the item. */
    int64_t id = item->changed[F_CONTAINER] ? record_number(item, F_CONTAINER) : 0;
    for (int depth = 1 + (int)levels; id != 0; depth++) {
        Record *container = NULL;
        if (!store_load(work, KIND_ITEM, id, &container)) {
            return false;
        }
        if (!container_check(work, item, container, id == item->id, depth)) {
            return field_fail(work, F_CONTAINER);
        }
        id = record_number(container, F_CONTAINER);
    }
    return true;
}

/* `displaced` is what must leave the slot, or NULL. */
static bool check_slot(Work *work, const Record *item, Record **displaced)
{
    *displaced = NULL;
    if (!record_has(item, F_SLOT)) {
        return true;
    }
    if (!record_has(item, F_HOLDER)) {
        return FIELD_FAIL(work, F_SLOT, "only an item with a holder can be equipped");
    }
    RecordList worn;
    if (!store_load_where(work, KIND_ITEM, "t.holder_id = ?1 AND t.slot_id AND t.id <> ?2",
                          ARGS(item->values[F_HOLDER], value_number(item->id)), &worn)) {
        return false;
    }
    if (!equipment_check(work, item, item->values[F_SLOT], worn, displaced)) {
        return field_fail(work, item->changed[F_TWO_HANDED] && !item->changed[F_SLOT] ? F_TWO_HANDED
                                                                                      : F_SLOT);
    }
    return true;
}

/* What is worn already stays on. */
static bool check_wearer(Work *work, const Record *item)
{
    if (!record_has(item, F_SLOT) || !(item->changed[F_SLOT] || item->changed[F_HOLDER])) {
        return true;
    }
    Record *wearer = NULL;
    return store_load(work, KIND_CHARACTER, record_number(item, F_HOLDER), &wearer) &&
           (equipment_check_fit(work, item, record_text(item, F_SLOT), wearer) ||
            field_fail(work, F_SLOT));
}

/* And what is packed already stays in. */
static bool check_packing(Work *work, const Record *item)
{
    if (!item->changed[F_CONTAINER] || !record_has(item, F_CONTAINER)) {
        return true;
    }
    Record *container = NULL;
    return store_load(work, KIND_ITEM, record_number(item, F_CONTAINER), &container) &&
           (container_check_fit(work, item, container) || field_fail(work, F_CONTAINER));
}

bool plan_item_whatever_its_fit(Work *work, Record *item, Assignments assignments)
{
    Record *displaced = NULL;
    return plan_gear(work, item, assignments) && settle_place(work, item, assignments) &&
           check_container(work, item) && check_slot(work, item, &displaced);
}

bool plan_item(Work *work, Record *item, Assignments assignments)
{
    return plan_item_whatever_its_fit(work, item, assignments) && check_packing(work, item) &&
           check_wearer(work, item);
}

static bool make_room_in_slot(Work *work, const Record *item)
{
    Record *displaced = NULL;
    if (!check_slot(work, item, &displaced)) {
        return false;
    }
    if (displaced) {
        record_put(displaced, F_SLOT, value_null());
    }
    return !displaced || item_save(work, displaced);
}

bool save_item(Work *work, Record *item)
{
    int64_t old_carrier = 0;
    int64_t new_carrier = 0;
    return item_carrier(work, item->id, &old_carrier) && make_room_in_slot(work, item) &&
           item_save(work, item) && item_carrier(work, item->id, &new_carrier) &&
           character_refresh(work, new_carrier) &&
           (old_carrier == new_carrier || character_refresh(work, old_carrier));
}

bool save_item_keeping_totals(Work *work, Record *item)
{
    int64_t id = record_number(item, F_HOLDER);
    if (!id && !item_carrier(work, record_number(item, F_CONTAINER), &id)) {
        return false;
    }
    if (!id) {
        return save_item(work, item);
    }
    Character *before = NULL;
    Character *after = NULL;
    if (!character_load(work, id, &before) || !save_item(work, item) ||
        !character_load(work, id, &after)) {
        return false;
    }
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (character_is_typed(before, field) || field == F_MELEE || field == F_RANGED) {
            record_put(after->record, field, before->record->values[field]);
        }
    }
    character_keep_totals(after);
    return character_save(work, after);
}
