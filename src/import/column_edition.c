/* Which game a file was made for. */
#include "import/column.h"

#include "import/column_header.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Headers that Pathfinder's first edition has no use for, as header_key gives them. */
static const struct {
    const char *name;
    const char *const *keys;
} editions[] = {
    {"Starfinder", KEYS("eac", "kac", "staminapoints", "resolvepoints")},
    {"D&D 5th edition",
     KEYS("lair", "lairactions", "legendary", "legendaryactions", "legendaryresistance",
          "bonusactions", "proficiencybonus", "profbonus", "passiveperception", "attunement",
          "requiresattunement", "conditionimmunities", "strsave", "intsave", "chasave")},
    {"Pathfinder 2nd edition",
     KEYS("ancestry", "bulk", "creaturefamily", "creaturelevel", "focuspoints", "recallknowledge")},
    {"D&D 4th edition", KEYS("bloodied", "healingsurges")},
    {"D&D 3.5", KEYS("grapple", "grp", "baseattackgrapple", "babgrapple", "leveladjustment")},
    {"an early edition of D&D", KEYS("thac0", "thaco", "noappearing", "numberappearing")},
};

static const char *edition_of(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        if (text_index(editions[i].keys, key) >= 0) {
            return editions[i].name;
        }
    }
    return NULL;
}

const char *columns_other_edition(FileColumns columns)
{
    /* No other edition has these, whatever else a GM keeps beside them. */
    if (columns_find(columns, (Meaning){.field = F_CMB}) >= 0 ||
        columns_find(columns, (Meaning){.field = F_CMD}) >= 0) {
        return NULL;
    }
    Arena *arena = arena_new();
    const char *edition = NULL;
    for (size_t i = 0; !edition && i < columns.count; i++) {
        edition = edition_of(header_key(arena, columns.items[i].header));
    }
    arena_free(arena);
    return edition;
}
