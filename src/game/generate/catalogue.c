#include "game/generate/catalogue.h"

#include "base/scan.h"
#include "game/edit/quality.h"
#include "game/generate/uncatalogued.h"
#include "model/reference.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/name.h"

#include <string.h>

bool gear_load_by_key(Work *work, const char *key, Record **gear)
{
    Value found;
    *gear = NULL;
    return reference_gear_by_key(work, key, &found) &&
           (!found.text || store_load(work, KIND_GEAR, found.number, gear));
}

Record *item_from_gear(Arena *arena, const Record *gear)
{
    Record *item = record_copy_as(arena, gear, KIND_ITEM);
    record_put(item, F_FROM_GEAR, record_reference(gear));
    return item;
}

static const char *name_with_plus(Arena *arena, const Record *gear, int plus)
{
    return text_format(arena, "%s %+d", record_name(gear), plus);
}

static void make_masterwork(Record *item, const Record *gear, int plus)
{
    record_put(item, F_MASTERWORK, value_number(true));
    record_put(item, F_ENHANCEMENT, value_number(plus));
    quality_follow(item, gear, (Assignments){0});
}

Record *item_from_gear_with_plus(Arena *arena, const Record *gear, int plus)
{
    Record *item = item_from_gear(arena, gear);
    if (plus > 0) {
        record_put(item, F_NAME, value_text(name_with_plus(arena, gear, plus)));
        make_masterwork(item, gear, plus);
    }
    return item;
}

/* Bestiaries' words for things that the catalogue calls otherwise, as name_key()s. */
static const char *catalogue_key(const char *key)
{
    static const char *const synonyms[][2] = {
        {"pp", "platinumpiece"},
        {"gp", "goldpiece"},
        {"sp", "silverpiece"},
        {"cp", "copperpiece"},
        {"crossbowbolt", "bolt"},
        {"bullet", "slingbullet"},
        {"heavyshield", "heavysteelshield"},
        {"lightshield", "lightsteelshield"},
        {"steelshield", "lightsteelshield"},
        {"woodenshield", "lightwoodenshield"},
        {"shield", "heavywoodenshield"},
        {"plate", "fullplate"},
        {"platemail", "fullplate"},
        {"mace", "heavymace"},
        {"rope", "hemprope"},
        {"holysymbol", "woodenholysymbol"},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_equal(key, synonyms[i][0])) {
            return synonyms[i][1];
        }
    }
    return key;
}

static const char *without_ending(Arena *arena, const char *text, const char *ending)
{
    return text_ends_with(text, ending)
               ? text_slice(arena, text, text + strlen(text) - strlen(ending))
               : text;
}

/* Tries the words, then the same without the first, and so on: "flaming longsword" is a longsword.
 * `whole` says that no word was dropped. */
static bool find_by_last_words(Work *work, const char *words, Value *gear, bool *whole)
{
    bool droppable = !strstr(words, " of ") && !strstr(words, " worth ") && !strstr(words, " in ");
    for (const char *at = words; at; at = droppable ? strchr(at + 1, ' ') : NULL) {
        const char *key = name_key(work->arena, at);
        /* A price at the end of a description is not a purse. */
        if (at > words && strlen(key) == 2) {
            break;
        }
        if (!reference_gear_by_key(work, catalogue_key(key), gear)) {
            return false;
        }
        if (gear->text) {
            *whole = at == words;
            break;
        }
    }
    return true;
}

static bool find_gear(Work *work, const GearEntry *entry, Value *gear, bool *whole)
{
    Arena *arena = work->arena;
    const char *thing = text_lower(arena, entry->thing);
    const char *other_choice = strstr(thing, " or ");
    thing = without_ending(arena, other_choice ? text_slice(arena, thing, other_choice) : thing,
                           " armor");

    /* Tools have masterwork entries of their own. */
    *whole = true;
    *gear = value_null();
    if (entry->masterwork &&
        !reference_gear_by_key(work, name_key(arena, text_format(arena, "masterwork %s", thing)),
                               gear)) {
        return false;
    }
    /* "+1 ring of protection" is the catalogue's "Ring of protection +1". */
    const char *graded = text_format(arena, "%s %+d", entry->thing, entry->enhancement);
    if (entry->enhancement > 0 && strstr(thing, " of ") &&
        !reference_gear_by_key(work, name_key(arena, graded), gear)) {
        return false;
    }
    /* The singular goes first: "20 arrows" are twenty of Arrow, not twenty bundles. */
    const char *const forms[] = {without_ending(arena, thing, "s"), thing,
                                 without_ending(arena, thing, "es"),
                                 text_replace(arena, thing, "s of ", " of ")};
    bool ok = true;
    for (size_t i = 0; ok && !gear->text && i < COUNT_OF(forms); i++) {
        ok = !*forms[i] || find_by_last_words(work, forms[i], gear, whole);
    }
    return ok;
}

static bool tells_its_plus(Arena *arena, const Record *gear)
{
    const char *name = record_name(gear);
    return item_is_arms(gear) || !text_equal(name, name_without_plus(arena, name));
}

bool item_from_entry(Work *work, const GearEntry *entry, Record **item)
{
    Value found;
    bool whole = false;
    Record *gear = NULL;
    if (!find_gear(work, entry, &found, &whole) ||
        (found.text && !store_load(work, KIND_GEAR, found.number, &gear))) {
        return false;
    }
    *item = gear ? item_from_gear(work->arena, gear) : record_new(work->arena, KIND_ITEM);
    bool has_quality = entry->masterwork || entry->enhancement != 0;
    if (!gear || !whole || (entry->enhancement != 0 && !tells_its_plus(work->arena, gear))) {
        record_put(*item, F_NAME, value_text(text_capitalize(work->arena, entry->name)));
    }
    if (gear && item_is_arms(gear) && has_quality && record_int(gear, F_ENHANCEMENT) == 0) {
        make_masterwork(*item, gear, entry->enhancement);
    }
    return gear || uncatalogued_describe(work, entry, *item);
}

/* The arms that a name such as "Kukri +3" or "+3 kukri" is an enchanted one of; or else NULL. */
static bool find_plain_arms(Work *work, const char *name, Record **gear, int *plus)
{
    const char *plain = name_without_plus(work->arena, name);
    const char *ending = name + strlen(plain);
    *gear = NULL;
    if (!scan_signed(*ending ? &ending : &plain, plus) || *plus < 1 || *plus > PLUS_MAX) {
        return true;
    }
    const char *thing = without_ending(work->arena, text_lower(work->arena, plain), " armor");
    if (!gear_load_by_key(work, name_key(work->arena, thing), gear)) {
        return false;
    }
    *gear = *gear && item_is_arms(*gear) ? *gear : NULL;
    return true;
}

bool gear_find_and_plus(Work *work, const char *name, int64_t *id, int *plus)
{
    *plus = 0;
    if (reference_find_id(work, KIND_GEAR, name, id)) {
        return true;
    }
    Record *gear = NULL;
    if (work->error->kind != ERROR_REFUSED || !find_plain_arms(work, name, &gear, plus) || !gear) {
        return false;
    }
    *id = gear->id;
    return true;
}

bool gear_find_with_plus(Work *work, const char *name, int64_t *id, Assignments *assignments)
{
    Arena *arena = work->arena;
    Record *gear = NULL;
    int plus = 0;
    if (!gear_find_and_plus(work, name, id, &plus) || !store_load(work, KIND_GEAR, *id, &gear)) {
        return false;
    }
    if (plus > 0) {
        assignments_set(arena, assignments, F_NAME, name_with_plus(arena, gear, plus));
        assignments_set(arena, assignments, F_MASTERWORK, "yes");
        assignments_set(arena, assignments, F_ENHANCEMENT, text_format(arena, "%d", plus));
    }
    return true;
}

/* A piece such as "10 Bolts, crossbow" has been read as two things, and may be one. */
static bool rejoin_name(Work *work, GearList *piece)
{
    if (piece->count != 2) {
        return true;
    }
    GearEntry *first = &piece->items[0];
    const char *rest = piece->items[1].name;
    const char *thing = text_format(work->arena, "%s, %s", first->thing, rest);
    Value gear;
    if (!reference_gear_by_key(work, name_key(work->arena, thing), &gear)) {
        return false;
    }
    if (gear.text) {
        first->name = text_format(work->arena, "%s, %s", first->name, rest);
        first->thing = thing;
        piece->count = 1;
    }
    return true;
}

bool entries_from_list(Work *work, const char *listed, GearList *entries)
{
    *entries = (GearList){0};
    TextList pieces = text_split(work->arena, listed, ";");
    for (size_t i = 0; i < pieces.count; i++) {
        GearList piece = gear_list_parse(work->arena, pieces.items[i]);
        if (!rejoin_name(work, &piece)) {
            return false;
        }
        for (size_t j = 0; j < piece.count; j++) {
            LIST_PUSH(work->arena, entries, piece.items[j]);
        }
    }
    return true;
}
