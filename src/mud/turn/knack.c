#include "mud/turn/knack.h"

#include "base/unicode.h"
#include "model/creature/character.h"

#include <string.h>

enum {
    NO_TOOLS_PENALTY = -10,
    FINE_TOOLS_BONUS = 2,
};

static int tools_bonus(Arena *arena, const Character *character)
{
    int bonus = NO_TOOLS_PENALTY;
    for (size_t i = 0; i < character->items.count; i++) {
        const Record *item = character->items.items[i];
        const char *key = unicode_fold(arena, record_name(item));
        if (strstr(key, "thieves' tools")) {
            bool is_fine = record_flag(item, F_MASTERWORK) || strstr(key, "masterwork");
            bonus = max_int(bonus, is_fine ? FINE_TOOLS_BONUS : 0);
        }
    }
    return bonus;
}

static bool find_best(Turn *turn, const char *skill, bool takes_tools, PartyKnack *best)
{
    Company company = turn_company(turn);
    *best = (PartyKnack){turn->self, INT16_MIN};
    for (size_t i = 0; i < company.count; i++) {
        const Being *one = company.items[i];
        Character *character = NULL;
        if (being_is(one, CANNOT_ACT) || (i > 0 && !being_has_sight(&turn->place, one))) {
            continue;
        }
        if (!character_load_derived(turn->work, one->id, &character)) {
            return false;
        }
        Skills skills = character_skills(turn->arena, character);
        const SkillRow *row = skills_find(&skills, skill);
        int bonus =
            (row ? row->total.total : 0) + (takes_tools ? tools_bonus(turn->arena, character) : 0);
        if (bonus > best->bonus) {
            *best = (PartyKnack){one, bonus};
        }
    }
    return true;
}

bool knack_for_noticing(Turn *turn, PartyKnack *knack)
{
    return find_best(turn, "Perception", false, knack);
}

bool knack_for_devices(Turn *turn, PartyKnack *knack)
{
    return find_best(turn, "Disable Device", true, knack);
}
