#include "model/creature/senses.h"

#include "base/scan.h"

bool senses_pierce_darkness(const char *senses)
{
    static const char *const ways[] = {"darkvision", "blindsight", "see in darkness",
                                       "tremorsense"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        if (has_word(senses, ways[i])) {
            return true;
        }
    }
    return false;
}

bool character_sees_in_dark(const Character *character)
{
    const RaceRule *race = character->creature.race;
    return senses_pierce_darkness(record_text(character->record, F_SENSES)) ||
           (race && senses_pierce_darkness(race->senses));
}
