/* What sort of thing a row of gear is. Sheets spread that over columns in no agreed way, so any of
 * them may say "martial two-handed melee weapon", and each word goes to its own field. */
#include "import/cell/readers.h"

#include <string.h>

/* The words of this group mean FIELD=VALUE, or else nothing that a field holds. */
static Assignment trait_of(Arena *arena, const char *means)
{
    const char *equals = strchr(means, '=');
    if (!equals) {
        return (Assignment){F_NONE, ""};
    }
    return (Assignment){kind_field(KIND_GEAR, text_slice(arena, means, equals)), equals + 1};
}

void cell_read_category(CellReader *reader, const char *text)
{
    if (cell_is_damage_type(reader, text)) {
        cell_read_damage_type(reader, text);
        return;
    }
    while (*text) {
        const char *means = cell_scan_word(reader, WORDS_THING, &text);
        if (!means) {
            cell_refuse(reader, "is no sort of weapon, armor or other gear that gmkit knows");
            return;
        }
        Assignment trait = trait_of(reader->arena, means);
        if (trait.field == F_LIGHT && reader->field == F_ARMOR_WEIGHT) {
            trait = (Assignment){F_ARMOR_WEIGHT, "light"};
        }
        if (trait.field) {
            cell_give(reader, trait.field, trait.text);
        }
        text += strspn(text, " ,;:/()-_");
    }
}

/* Whether a word of the name has this meaning. */
static bool name_says(Dictionary dictionary, const char *name, const char *means)
{
    for (const char *at = text_or(name, ""); *at; at += strspn(at, " ,(")) {
        const char *word = at;
        if (text_equal(words_scan(dictionary, WORDS_THING, &word), means)) {
            return true;
        }
        at += strcspn(at, " ,(");
    }
    return false;
}

static bool says(Assignments found, FieldId field, const char *text)
{
    return text_equal(assignments_get(found, field), text);
}

static void drop_zero(Arena *arena, Assignments *found, FieldId field)
{
    if (says(*found, field, "0")) {
        *found = assignments_without(arena, *found, field);
    }
}

static void settle_type(Dictionary dictionary, Assignments *found)
{
    const char *name = assignments_get(*found, F_NAME);
    if (assignments_get(*found, F_ITEM_TYPE)) {
        return;
    }
    if (assignments_get(*found, F_ARMOR_BONUS)) {
        bool is_shield = name_says(dictionary, name, "type=shield");
        assignments_set(dictionary.arena, found, F_ITEM_TYPE, is_shield ? "shield" : "armor");
    } else if (assignments_get(*found, F_DAMAGE) || assignments_get(*found, F_USE)) {
        assignments_set(dictionary.arena, found, F_ITEM_TYPE, "weapon");
    }
}

/* "Ranged" was read as thrown, which is right unless the name says what shoots. */
static void settle_use(Dictionary dictionary, Assignments *found)
{
    static const char *const launchers[] = {"use=crossbow", "use=composite_bow", "use=bow"};
    const char *name = assignments_get(*found, F_NAME);
    if (!says(*found, F_ITEM_TYPE, "weapon")) {
        return;
    }
    bool open = !assignments_get(*found, F_USE) || says(*found, F_USE, "thrown");
    for (size_t i = 0; open && i < COUNT_OF(launchers); i++) {
        if (name_says(dictionary, name, launchers[i])) {
            assignments_set(dictionary.arena, found, F_USE,
                            trait_of(dictionary.arena, launchers[i]).text);
            return;
        }
    }
}

static void settle_armor(Arena *arena, Assignments *found)
{
    bool is_armor = says(*found, F_ITEM_TYPE, "armor");
    if (is_armor && says(*found, F_LIGHT, "yes")) {
        *found = assignments_without(arena, *found, F_LIGHT);
        assignments_set(arena, found, F_ARMOR_WEIGHT, "light");
    }
    if (!is_armor && !says(*found, F_ITEM_TYPE, "shield")) {
        drop_zero(arena, found, F_MAX_DEX);
        drop_zero(arena, found, F_CHECK_PENALTY);
        drop_zero(arena, found, F_SPELL_FAILURE);
    }
}

void cells_complete_thing(Arena *arena, const CellContext *context, Assignments *found)
{
    Dictionary dictionary = cell_dictionary(arena, context);
    drop_zero(arena, found, F_DAMAGE);
    drop_zero(arena, found, F_SECOND_DAMAGE);
    drop_zero(arena, found, F_RANGE);
    drop_zero(arena, found, F_ARMOR_BONUS);
    /* A copy takes its type from its gear. */
    if (!assignments_get(*found, F_FROM_GEAR)) {
        settle_type(dictionary, found);
    }
    settle_use(dictionary, found);
    settle_armor(arena, found);
}
