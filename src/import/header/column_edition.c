/* Which game a file was made for. */
#include "import/header/column.h"

#include "import/header/column_header.h"

#define SECOND_EDITION "Pathfinder 2nd edition"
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
          "requiresattunement", "conditionimmunities", "strsave", "intsave", "chasave",
          "challengexp")},
    {SECOND_EDITION,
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

static bool has(FileColumns columns, FieldId field)
{
    return columns_find(columns, (Meaning){.field = field}) >= 0;
}

/* The second edition rates a creature by its level alone. These headers prove nothing otherwise. */
static bool is_of_second_edition(FileColumns columns, const char *key)
{
    return text_index(KEYS("rarity", "traits", "perception"), key) >= 0 && has(columns, F_LEVEL) &&
           !has(columns, F_CR) && !has(columns, F_HIT_DICE) && !has(columns, F_BAB);
}

const char *columns_other_edition(FileColumns columns)
{
    /* No other edition has these, whatever else a GM keeps beside them. */
    if (has(columns, F_CMB) || has(columns, F_CMD)) {
        return NULL;
    }
    Arena *arena = arena_new();
    const char *edition = NULL;
    for (size_t i = 0; !edition && i < columns.count; i++) {
        const char *key = header_key(arena, columns.items[i].header);
        edition = is_of_second_edition(columns, key) ? SECOND_EDITION : edition_of(key);
    }
    arena_free(arena);
    return edition;
}
