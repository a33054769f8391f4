/* What the columns of each kind's files can mean. */
#include "import/header/column.h"

#include "model/export_stamp.h"

#define KIND_BIT(kind) (1U << (unsigned)(kind))
#define CREATURES (KIND_BIT(KIND_MONSTER) | KIND_BIT(KIND_CHARACTER))
#define THINGS (KIND_BIT(KIND_GEAR) | KIND_BIT(KIND_ITEM))
#define ALL_KINDS (~0U)

static const struct {
    const char *key;
    const char *label;
    unsigned kinds;
} roles[ROLE_END] = {
    [ROLE_SCORES] = {"scores", "Ability scores", CREATURES},
    [ROLE_SAVES] = {"saves", "Saving throws", CREATURES},
    [ROLE_COUNT] = {"count", "How many", KIND_BIT(KIND_CHARACTER)},
    [ROLE_WOUNDS] = {"wounds", "Wounds", KIND_BIT(KIND_CHARACTER)},
    [ROLE_PLAYER] = {"player", "Player", KIND_BIT(KIND_CHARACTER)},
    [ROLE_TOTAL_COST] = {"total_cost", "Total cost", THINGS},
    [ROLE_TOTAL_WEIGHT] = {"total_weight", "Total weight", THINGS},
    [ROLE_LIGHTING] = {"lighting", "Lighting", KIND_BIT(KIND_LOCATION)},
    [ROLE_ONE_WAY] = {"one_way", "One way", KIND_BIT(KIND_EXIT)},
    [ROLE_DATE] = {"date", "Date", KIND_BIT(KIND_STAY)},
    [ROLE_ARRIVED] = {"arrived", "Arrived", KIND_BIT(KIND_STAY)},
    [ROLE_DEPARTED] = {"departed", "Departed", KIND_BIT(KIND_STAY)},
    [ROLE_EVERY] = {"every", "Every", KIND_BIT(KIND_STAY)},
    [ROLE_UNTIL] = {"until", "Until", KIND_BIT(KIND_STAY)},
    [ROLE_PLACED] = {"placed", "First placed", KIND_BIT(KIND_STAY)},
    [ROLE_UNKNOWN] = {"unknown", "Not given", KIND_BIT(KIND_CHARACTER)},
    [ROLE_ORIGINAL] = {"original", "Original row", ALL_KINDS},
    [ROLE_STAMP] = {STAMP_HEADER, "Export stamp", ALL_KINDS},
};

const char *meaning_key(Meaning meaning)
{
    return meaning.field ? fields[meaning.field].key : roles[meaning.role].key;
}

const char *meaning_label(Meaning meaning)
{
    return meaning.field ? fields[meaning.field].label : roles[meaning.role].label;
}

FieldId meaning_measure(Meaning meaning)
{
    if (meaning.role == ROLE_TOTAL_COST) {
        return F_COST;
    }
    return meaning.role == ROLE_TOTAL_WEIGHT ? F_WEIGHT : meaning.field;
}

/* A read-only reference is given once, when the record is made. */
static bool can_be_given(FieldId field)
{
    return !field_is(field, FIELD_READ_ONLY) || fields[field].type == TYPE_REFERENCE;
}

Meanings meanings_of(Arena *arena, KindId kind)
{
    Meanings meanings = {0};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (can_be_given(*field)) {
            LIST_PUSH(arena, &meanings, (Meaning){.field = *field});
        }
    }
    for (Role role = ROLE_NONE; role < ROLE_END; role++) {
        if (roles[role].kinds & KIND_BIT(kind)) {
            LIST_PUSH(arena, &meanings, (Meaning){.role = role});
        }
    }
    return meanings;
}

Meaning meanings_lookup(Meanings meanings, const char *key)
{
    for (size_t i = 0; i < meanings.count; i++) {
        if (text_equal_nocase(meaning_key(meanings.items[i]), key)) {
            return meanings.items[i];
        }
    }
    return (Meaning){0};
}

const char *meaning_joint(Meaning meaning)
{
    FieldType type = fields[meaning.field].type;
    if (type == TYPE_PROSE) {
        return "\n\n";
    }
    if (type == TYPE_MONEY) {
        return " + ";
    }
    bool is_list = type == TYPE_LIST || (type == TYPE_TEXT && meaning.field != F_NAME);
    return is_list && !fields[meaning.field].grammar ? "; " : " ";
}
