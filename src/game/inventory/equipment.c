#include "game/inventory/equipment.h"

#include "model/world/fitting.h"
#include "model/world/item.h"
#include "rules/shape/physique.h"

static Record *occupant(RecordList worn, const char *slot)
{
    for (size_t i = 0; i < worn.count; i++) {
        if (item_is_in(worn.items[i], slot)) {
            return worn.items[i];
        }
    }
    return NULL;
}

static bool check_hands(Work *work, const Record *item, const char *slot, RecordList worn)
{
    const Record *in_main = occupant(worn, "main_hand");
    const Record *in_off = occupant(worn, "off_hand");
    bool two_handed = record_flag(item, F_TWO_HANDED);
    if (text_equal(slot, "off_hand") && two_handed) {
        return FAIL(work->error, "%s takes both hands, so it goes in the main hand",
                    record_name(item));
    }
    if (text_equal(slot, "off_hand") && in_main && record_flag(in_main, F_TWO_HANDED)) {
        return FAIL(work->error, "%s takes both hands; unequip it first", record_name(in_main));
    }
    if (text_equal(slot, "main_hand") && two_handed && in_off) {
        return FAIL(work->error, "%s takes both hands, and %s is in the off hand",
                    record_name(item), record_name(in_off));
    }
    return true;
}

bool equipment_check(Work *work, const Record *item, Value slot, RecordList worn,
                     Record **displaced)
{
    if (!record_has(item, F_SLOTS)) {
        return FAIL(work->error, "%s cannot be equipped: it has no slots", record_name(item));
    }
    if (!text_list_has(item_slots(work->arena, item), slot.text)) {
        return FAIL(work->error, "%s does not go in %s; its slots are %s", record_name(item),
                    slot.text, record_text(item, F_SLOTS));
    }
    *displaced = slot_holds_many(slot) ? NULL : occupant(worn, slot.text);
    return check_hands(work, item, slot.text, worn);
}

bool equipment_check_fit(Work *work, const Record *item, const char *slot, const Record *wearer)
{
    if (!body_part_of(slot) || !(item_is(item, "armor") || item_is(item, "clothing"))) {
        return true;
    }
    bool is_enforced = false;
    Fitting fitting = {0};
    return fitting_is_enforced(work, item, &is_enforced) &&
           (!is_enforced || fitting_onto(work, item, slot, wearer, &fitting)) &&
           (!fitting.obstacle || FAIL(work->error, "%s", fitting.obstacle));
}

const char *equipment_usual_slot(Arena *arena, const Record *item, RecordList worn)
{
    /* A second ring takes the free finger, but a second sword replaces the first. */
    TextList slots = item_slots(arena, item);
    for (size_t i = 0; i < slots.count; i++) {
        bool fallback =
            text_equal(slots.items[i], "off_hand") || text_equal(slots.items[i], "sheathed");
        if (!occupant(worn, slots.items[i]) && (i == 0 || !fallback)) {
            return slots.items[i];
        }
    }
    return slots.count > 0 ? slots.items[0] : NULL;
}

bool container_check_fit(Work *work, const Record *item, const Record *container)
{
    bool is_enforced = false;
    Fitting fitting = {0};
    return fitting_is_enforced(work, container, &is_enforced) &&
           (!is_enforced || fitting_into(work, item, container, &fitting)) &&
           (!fitting.obstacle || FAIL(work->error, "%s", fitting.obstacle));
}

bool container_check(Work *work, const Record *item, const Record *container, bool is_the_item,
                     int depth)
{
    if (is_the_item) {
        return FAIL(work->error, "%s cannot go inside itself", record_name(item));
    }
    if (!item_is(container, "container")) {
        return FAIL(work->error, "%s is not a container", record_name(container));
    }
    return depth <= NESTING_MAX ||
           FAIL(work->error, "containers cannot be nested more than %d deep", NESTING_MAX);
}
