#include "game/generate/outfit.h"

#include "game/edit/quality.h"
#include "game/inventory/equipment.h"
#include "model/creature/creature_record.h"
#include "model/reference.h"
#include "model/world/item.h"
#include "rules/name.h"
#include "rules/sheet/bonus.h"

#include <string.h>

static void fit_to_size(Record *item, const Record *monster)
{
    if (item_is_arms(item) &&
        size_from_value(monster->values[F_SIZE], SIZE_MEDIUM) != SIZE_MEDIUM) {
        Record before = *item;
        record_put(item, F_SIZE, monster->values[F_SIZE]);
        quality_follow(item, &before, (Assignments){0});
    }
}

/* Some sheets put the whole of a treasure entry under Gear. */
static const char *listed_gear(Arena *arena, const Record *monster)
{
    const char *gear = record_text(monster, F_GEAR);
    if (gear && !text_starts_with(text_lower(arena, gear), "npc gear (")) {
        return gear;
    }
    return gear_in_treasure(arena, text_or(gear, record_text(monster, F_TREASURE)));
}

/* The words of an attack line, run together as name_key() runs a name's. */
static const char *line_key(Arena *arena, const Record *monster, FieldId line)
{
    return name_key(arena, text_replace(arena, text_or(record_text(monster, line), ""), ",", " "));
}

/* What the catalogue lacks is still a weapon if the monster attacks with it. */
static bool recognize_weapon(Work *work, Record *item, const GearEntry *entry,
                             const Record *monster)
{
    Arena *arena = work->arena;
    const char *key = name_key(arena, entry->thing);
    bool in_melee = strstr(line_key(arena, monster, F_MELEE), key);
    if (record_has(item, F_FROM_GEAR) || !*key ||
        (!in_melee && !strstr(line_key(arena, monster, F_RANGED), key))) {
        return true;
    }
    Assignments assignments = {0};
    assignments_set(arena, &assignments, F_ITEM_TYPE, "weapon");
    assignments_set(arena, &assignments, F_SLOTS, "main_hand; off_hand; sheathed");
    assignments_set(arena, &assignments, F_USE, in_melee ? "melee" : "thrown");
    record_put(item, F_MASTERWORK, value_number(entry->masterwork || entry->enhancement != 0));
    record_put(item, F_ENHANCEMENT, value_number(entry->enhancement));
    record_put(item, F_MAGIC, value_number(entry->enhancement != 0));
    return assignments_apply(work, item, assignments);
}

/* Lower is likelier to be in hand: first what the melee line names, in its order, then other
 * melee weapons, then ranged ones. */
static size_t readiness(Arena *arena, const Record *weapon, const char *melee_key)
{
    const char *name = text_or(record_text(weapon, F_FROM_GEAR), record_name(weapon));
    const char *named = strstr(melee_key, name_key(arena, name_without_plus(arena, name)));
    if (named) {
        return (size_t)(named - melee_key);
    }
    return strlen(melee_key) + (item_as_carried(weapon).use == WEAPON_MELEE ? 0 : 1);
}

static OutfitPiece *main_weapon(Arena *arena, const Outfit *outfit, const Record *monster)
{
    const char *melee_key = line_key(arena, monster, F_MELEE);
    OutfitPiece *best = NULL;
    for (size_t i = 0; i < outfit->count; i++) {
        OutfitPiece *piece = &outfit->items[i];
        if (item_is(piece->item, "weapon") &&
            (!best ||
             readiness(arena, piece->item, melee_key) < readiness(arena, best->item, melee_key))) {
            best = piece;
        }
    }
    return best;
}

/* Equips the item if the slot is its own and free, and otherwise leaves it as it is. */
static bool try_slot(Work *work, Record *item, const char *slot_name, RecordList *worn)
{
    if (record_has(item, F_SLOT) || !slot_name) {
        return true;
    }
    Value slot;
    if (!reference_find(work, KIND_SLOT, slot_name, &slot)) {
        return false;
    }
    Error refusal;
    Work trial = {.arena = work->arena, .error = &refusal};
    Record *displaced = NULL;
    if (equipment_check(&trial, item, slot, *worn, &displaced) && !displaced) {
        record_put(item, F_SLOT, slot);
        LIST_PUSH(work->arena, worn, item);
    }
    return true;
}

/* Of three javelins, one is in hand. */
static Record *take_one(Arena *arena, Outfit *outfit, OutfitPiece *piece)
{
    if (piece->quantity.count == 0 && piece->quantity.modifier == 1) {
        return piece->item;
    }
    OutfitPiece one = {record_copy_as(arena, piece->item, KIND_ITEM), {.modifier = 1}};
    piece->quantity.modifier--;
    LIST_PUSH(arena, outfit, one);
    return one.item;
}

static bool choose_slots(Work *work, Outfit *outfit, const Record *monster)
{
    RecordList worn = {0};
    OutfitPiece *weapon = main_weapon(work->arena, outfit, monster);
    bool ok = !weapon || try_slot(work, take_one(work->arena, outfit, weapon), "main_hand", &worn);
    for (size_t i = 0; ok && i < outfit->count; i++) {
        Record *item = outfit->items[i].item;
        if (item_is(item, "armor") || item_is(item, "shield") || item_is(item, "clothing")) {
            ok = try_slot(work, item, equipment_usual_slot(work->arena, item, worn), &worn);
        }
        ok = ok && try_slot(work, item, "sheathed", &worn);
    }
    return ok;
}

bool outfit_arrange(Work *work, Outfit *outfit, const Record *wearer)
{
    for (size_t i = 0; i < outfit->count; i++) {
        fit_to_size(outfit->items[i].item, wearer);
    }
    return choose_slots(work, outfit, wearer);
}

bool outfit_plan(Work *work, const Record *monster, Outfit *outfit)
{
    *outfit = (Outfit){0};
    const char *listed = listed_gear(work->arena, monster);
    GearList entries;
    if (!entries_from_list(work, listed, &entries)) {
        return false;
    }
    for (size_t i = 0; i < entries.count; i++) {
        OutfitPiece piece = {.quantity = entries.items[i].quantity};
        if (!item_from_entry(work, &entries.items[i], &piece.item) ||
            !recognize_weapon(work, piece.item, &entries.items[i], monster)) {
            return false;
        }
        LIST_PUSH(work->arena, outfit, piece);
    }
    return outfit_arrange(work, outfit, monster);
}

RecordList outfit_items(Arena *arena, const Outfit *outfit, Random *random)
{
    RecordList items = {0};
    for (size_t i = 0; i < outfit->count; i++) {
        Record *item = record_copy_as(arena, outfit->items[i].item, KIND_ITEM);
        int quantity = min_int(dice_roll(outfit->items[i].quantity, random), QUANTITY_MAX);
        record_put(item, F_QUANTITY, value_number(quantity));
        if (quantity > 0) {
            LIST_PUSH(arena, &items, item);
        }
    }
    return items;
}

bool outfit_give(Work *work, RecordList items, const Record *character)
{
    bool ok = true;
    for (size_t i = 0; ok && i < items.count; i++) {
        record_put(items.items[i], F_HOLDER, record_reference(character));
        ok = item_save(work, items.items[i]);
    }
    return ok;
}

void outfit_discount_scores(Work *work, const Outfit *outfit, Record *character)
{
    BonusList worn = {0};
    for (size_t i = 0; i < outfit->count; i++) {
        const Record *item = outfit->items[i].item;
        if (record_has(item, F_SLOT) && !item_is_in(item, "sheathed")) {
            Error ignored;
            bonuses_parse(work->arena, work->rules, record_text(item, F_BONUSES), record_name(item),
                          &worn, &ignored);
        }
    }
    for (int score = 0; score < ABILITY_COUNT; score++) {
        FieldId field = (FieldId)(F_STR + score);
        BonusList counted = bonuses_stacked(work->arena, worn, (Target)(TARGET_STR + score));
        for (size_t i = 0; i < counted.count && record_int(character, field) > 0; i++) {
            int own = record_int(character, field) - counted.items[i].amount;
            record_put(character, field, value_number(max_int(1, own)));
        }
    }
}
