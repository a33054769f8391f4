#include "game/generate/uncatalogued.h"

#include "base/scan.h"
#include "model/assignment.h"
#include "rules/measure.h"

#include <string.h>

static void sort_by_first_word(Arena *arena, const char *thing, Assignments *facts)
{
    static const struct {
        const char *word;
        const char *type;
        const char *slots;
    } sorts[] = {
        {"potion", "potion", ""},
        {"scroll", "scroll", ""},
        {"wand", "wand", ""},
        {"amulet", "clothing", "neck"},
        {"belt", "clothing", "waist"},
        {"boots", "clothing", "feet"},
        {"bracers", "clothing", "wrists"},
        {"brooch", "clothing", "neck"},
        {"cloak", "clothing", "cloak"},
        {"gloves", "clothing", "hands"},
        {"headband", "clothing", "headband"},
        {"helm", "clothing", "head"},
        {"ring", "clothing", "ring"},
    };
    for (size_t i = 0; i < COUNT_OF(sorts); i++) {
        const char *at = thing;
        if (scan_text(&at, sorts[i].word) &&
            (text_starts_with(at, " of ") || text_starts_with(at, "s of "))) {
            assignments_set(arena, facts, F_ITEM_TYPE, sorts[i].type);
            assignments_set(arena, facts, F_SLOTS, sorts[i].slots);
            assignments_set(arena, facts, F_MAGIC, "yes");
        }
    }
}

/* "forehead gem worth 500 gp" */
static void read_worth(Arena *arena, const char *name, Assignments *facts)
{
    const char *worth = strstr(name, "worth ");
    const char *coin = worth ? strstr(worth + strlen("worth "), " gp") : NULL;
    const char *price = coin ? text_slice(arena, worth + strlen("worth "), coin) : "";
    int64_t copper = 0;
    if (money_parse(price, &copper) && copper <= fields[F_COST].max) {
        assignments_set(arena, facts, F_COST, price);
    }
}

bool uncatalogued_describe(Work *work, const GearEntry *entry, Record *item)
{
    Assignments facts = {0};
    assignments_set(work->arena, &facts, F_ITEM_TYPE, "treasure");
    sort_by_first_word(work->arena, entry->thing, &facts);
    read_worth(work->arena, entry->name, &facts);
    return assignments_apply(work, item, facts);
}
