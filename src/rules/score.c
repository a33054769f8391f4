#include "rules/score.h"

#include "base/scan.h"

const char *const ability_names[ABILITY_COUNT] = {"Str", "Dex", "Con", "Int", "Wis", "Cha"};
const char *const ability_keys[ABILITY_COUNT + 1] = {"str", "dex", "con", "int",
                                                     "wis", "cha", NULL};

int score_modifier(Score score)
{
    return score.present ? floor_half(score.value - 10) : 0;
}

bool score_scan(const char **at, Ability *ability)
{
    static const char *const in_full[ABILITY_COUNT] = {"strength",     "dexterity", "constitution",
                                                       "intelligence", "wisdom",    "charisma"};
    for (Ability each = STR; each < ABILITY_COUNT; each++) {
        if (scan_word(at, ability_keys[each]) || scan_word(at, in_full[each])) {
            *ability = each;
            return true;
        }
    }
    return false;
}
