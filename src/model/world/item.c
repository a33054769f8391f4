#include "model/world/item.h"

#include "model/creature/creature_record.h"
#include "model/store.h"
#include "rules/dice.h"
#include "rules/measure.h"
#include "rules/name.h"

/* The schema gives the slots that hold several things ids from here up. */
enum {
    FIRST_ROOMY_SLOT = 100
};

const FieldId item_places[] = {F_HOLDER, F_LOCATION, F_CONTAINER, F_NONE};

bool item_is(const Record *item, const char *type)
{
    return text_equal(record_text(item, F_ITEM_TYPE), type);
}

bool item_is_used_up(const Record *item)
{
    return record_has(item, F_CHARGES) || item_is(item, "potion") || item_is(item, "scroll") ||
           item_is(item, "wand");
}

bool item_is_arms(const Record *item)
{
    return item_is(item, "weapon") || item_is(item, "armor") || item_is(item, "shield");
}

bool item_is_broken(const Record *item)
{
    return record_has(item, F_HP) && 2 * record_int(item, F_HP) < record_int(item, F_MAX_HP);
}

bool item_is_in(const Record *item, const char *slot)
{
    return text_equal(record_text(item, F_SLOT), slot);
}

TextList item_slots(Arena *arena, const Record *item)
{
    return text_split(arena, record_text(item, F_SLOTS), ";");
}

bool slot_holds_many(Value slot)
{
    return slot.number >= FIRST_ROOMY_SLOT;
}

const char *slot_label(Arena *arena, const char *slot)
{
    return text_replace(arena, text_or(slot, ""), "_", " ");
}

double item_weight(const Record *item)
{
    return weight_round(item->values[F_WEIGHT].real * record_int(item, F_QUANTITY));
}

int64_t item_value_of_cp(const Record *item, int quantity)
{
    int64_t value = 0;
    bool too_large = __builtin_mul_overflow(record_number(item, F_COST), quantity, &value);
    return too_large ? INT64_MAX : value;
}

int64_t item_value_cp(const Record *item)
{
    return item_value_of_cp(item, record_int(item, F_QUANTITY));
}

bool item_value_is_countable(const Record *item, int quantity)
{
    return item_value_of_cp(item, quantity) <= STACK_VALUE_MAX_CP;
}

bool item_check_value(Work *work, const Record *item)
{
    int quantity = record_int(item, F_QUANTITY);
    return item_value_is_countable(item, quantity) ||
           FAIL(work->error, "a stack of %s %s would be worth more than the limit of %s",
                text_thousands(work->arena, quantity), record_name(item),
                money_format(work->arena, STACK_VALUE_MAX_CP));
}

void item_move(Record *item, FieldId place, Value where)
{
    for (const FieldId *each = item_places; *each; each++) {
        record_put(item, *each, *each == place ? where : value_null());
    }
    record_put(item, F_SLOT, value_null());
}

bool item_changed_place(const Record *item)
{
    return item->changed[F_HOLDER] || item->changed[F_LOCATION] || item->changed[F_CONTAINER];
}

FieldId item_place(const Record *item)
{
    for (const FieldId *each = item_places; *each; each++) {
        if (record_has(item, *each)) {
            return *each;
        }
    }
    return F_NONE;
}

const char *item_place_label(Arena *arena, const Record *item)
{
    FieldId place = item_place(item);
    const char *name = text_or(record_text(item, place), "not placed");
    return place == F_CONTAINER ? text_format(arena, "in %s", name) : name;
}

static void add_part(Buffer *summary, bool present, const char *part)
{
    if (present) {
        buffer_separate(summary, ", ");
        buffer_add(summary, part);
    }
}

/* The field holds the dice at Medium size; this is what the weapon really deals. */
static const char *sized_damage(Arena *arena, const Record *item)
{
    Dice dice = {0};
    if (!dice_parse(record_text(item, F_DAMAGE), &dice)) {
        return record_text(item, F_DAMAGE);
    }
    return dice_format(
        arena, dice_resize(dice, SIZE_MEDIUM, size_from_value(item->values[F_SIZE], SIZE_MEDIUM)));
}

const char *item_summary(Arena *arena, const Record *item)
{
    Buffer summary = {.arena = arena};
    int enhancement = record_int(item, F_ENHANCEMENT);
    add_part(&summary, enhancement != 0, text_format(arena, "magic %+d", enhancement));
    add_part(&summary, enhancement == 0 && record_flag(item, F_MASTERWORK), "mwk");
    add_part(&summary, record_has(item, F_SIZE), record_text(item, F_SIZE));
    add_part(&summary, record_has(item, F_DAMAGE), sized_damage(arena, item));
    add_part(&summary, record_has(item, F_CRITICAL), record_text(item, F_CRITICAL));
    add_part(&summary, record_has(item, F_RANGE),
             text_format(arena, "%d ft.", record_int(item, F_RANGE)));
    add_part(&summary, record_has(item, F_ARMOR_BONUS),
             text_format(arena, "%+d AC", record_int(item, F_ARMOR_BONUS)));
    add_part(&summary, record_has(item, F_MAX_DEX),
             text_format(arena, "max Dex %+d", record_int(item, F_MAX_DEX)));
    add_part(&summary, record_has(item, F_BONUSES), record_text(item, F_BONUSES));
    add_part(&summary, record_has(item, F_CHARGES),
             text_counted(arena, record_int(item, F_CHARGES), "charge"));
    add_part(&summary,
             record_flag(item, F_MAGIC) && enhancement == 0 && !record_has(item, F_BONUSES),
             "magic");
    add_part(&summary, record_flag(item, F_SOULBOUND), "soulbound");
    add_part(&summary, !record_has(item, F_COST), "no price");
    return buffer_text(&summary);
}

const char *item_title(Arena *arena, const Record *item)
{
    const char *name = record_name(item);
    int enhancement = record_int(item, F_ENHANCEMENT);
    if (!text_equal(name_without_plus(arena, name), name) ||
        !text_equal(name, record_text(item, F_FROM_GEAR))) {
        return name;
    }
    if (enhancement != 0) {
        return text_format(arena, "%s %+d", name, enhancement);
    }
    return record_flag(item, F_MASTERWORK) ? text_format(arena, "%s (mwk)", name) : name;
}

const char *item_caption(Arena *arena, const Record *item)
{
    const char *summary = item_summary(arena, item);
    const char *described = record_text(item, F_SHORT_DESC);
    return text_format(arena, "%s%s%s%s%s", record_name(item), *summary ? ": " : "", summary,
                       described ? " · " : "", text_or(described, ""));
}

static Carriage place_of(const Record *item)
{
    if (item_is_in(item, "main_hand")) {
        return PLACE_MAIN_HAND;
    }
    if (item_is_in(item, "off_hand")) {
        return PLACE_OFF_HAND;
    }
    if (item_is_in(item, "sheathed")) {
        return PLACE_SHEATHED;
    }
    return record_has(item, F_SLOT) ? PLACE_WORN : PLACE_PACKED;
}

static int choice_index(const Record *item, FieldId field)
{
    return text_index(fields[field].choices, text_or(record_text(item, field), ""));
}

Carried item_as_carried(const Record *item)
{
    bool armor = item_is(item, "armor");
    bool shield = item_is(item, "shield");
    return (Carried){
        .name = record_name(item),
        .base_name = record_text(item, F_FROM_GEAR),
        .place = place_of(item),
        .weight_lb = item_weight(item),
        .value_cp = item_value_cp(item),
        .coins = item_is(item, "coins"),
        .masterwork = record_flag(item, F_MASTERWORK),
        .enhancement = record_int(item, F_ENHANCEMENT),
        .bonuses = record_text(item, F_BONUSES),
        .armor = armor,
        .shield = shield,
        .armor_weight = (ArmorWeight)(ARMOR_LIGHT + max_int(0, choice_index(item, F_ARMOR_WEIGHT))),
        .armor_bonus = record_int(item, F_ARMOR_BONUS),
        .max_dex = record_has(item, F_MAX_DEX) ? record_int(item, F_MAX_DEX) : NO_DEX_CAP,
        .check_penalty = record_int(item, F_CHECK_PENALTY),
        .weapon = item_is(item, "weapon") || (record_has(item, F_DAMAGE) && !armor && !shield),
        .use = (WeaponUse)max_int(WEAPON_MELEE, choice_index(item, F_USE)),
        .two_handed = record_flag(item, F_TWO_HANDED),
        .light = record_flag(item, F_LIGHT),
        .size = size_from_value(item->values[F_SIZE], -1),
        .range_ft = record_int(item, F_RANGE),
        .damage = record_text(item, F_DAMAGE),
        .critical = record_text(item, F_CRITICAL),
        .second_damage = record_text(item, F_SECOND_DAMAGE),
        .second_critical = record_text(item, F_SECOND_CRITICAL),
        .weapon_group = record_text(item, F_WEAPON_GROUP),
        .special = record_text(item, F_SPECIAL),
        .damage_type = record_text(item, F_DAMAGE_TYPE),
        .broken = item_is_broken(item),
        .id = item->id,
        .ability_id = record_number(item, F_POWER),
        .ability_level = record_int(item, F_POWER_LEVEL),
        .is_used_up = item_is_used_up(item),
        .is_soulbound = record_flag(item, F_SOULBOUND),
        .is_unidentified = item->kind == KIND_ITEM && !record_flag(item, F_IDENTIFIED),
        .is_potion = item_is(item, "potion"),
        .uses = record_int(item, record_has(item, F_CHARGES) ? F_CHARGES : F_QUANTITY),
    };
}

static bool save_slots(Work *work, const Record *item)
{
    const char *table = kinds[item->kind].table;
    const char *clear =
        text_format(work->arena, "DELETE FROM %s_slot WHERE %s_id = ?1", table, table);
    const char *insert = text_format(
        work->arena,
        "INSERT INTO %s_slot (%s_id, slot_id) SELECT ?1, id FROM equip_slot WHERE name = ?2", table,
        table);
    TextList slots = item_slots(work->arena, item);
    bool ok = db_run(work, clear, ARG_ID(item->id));
    for (size_t i = 0; ok && i < slots.count; i++) {
        ok = db_run(work, insert, ARGS(value_number(item->id), value_text(slots.items[i])));
    }
    return ok;
}

bool item_save(Work *work, Record *item)
{
    bool slots_changed = item->id == 0 || item->changed[F_SLOTS];
    return item_check_value(work, item) && store_save(work, item) &&
           (!slots_changed || save_slots(work, item));
}

bool item_discard(Work *work, Record *item)
{
    int64_t is_awaited = 0;
    if (!db_number(work, "SELECT 1 FROM cue WHERE item_id = ?1", ARG_ID(item->id), &is_awaited)) {
        return false;
    }
    item_move(item, F_NONE, value_null());
    return is_awaited ? store_save(work, item) : store_delete(work, item);
}

bool item_carrier(Work *work, int64_t item_id, int64_t *character_id)
{
    return db_number(work,
                     "WITH RECURSIVE outward (holder_id, container_id) AS ("
                     " SELECT holder_id, container_id FROM item WHERE id = ?1 UNION"
                     " SELECT i.holder_id, i.container_id"
                     " FROM outward JOIN item i ON i.id = outward.container_id)"
                     " SELECT max(holder_id) FROM outward",
                     ARG_ID(item_id), character_id);
}
