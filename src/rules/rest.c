#include "rules/rest.h"

#include "rules/calendar.h"

enum {
    NIGHT_HOURS = 8,
    NIGHTS_MAX = 100000, /* enough to heal anything, and too few to overflow */
};

static bool heals_naturally(const Sheet *sheet, const Creature *creature, int hp)
{
    const TypeRule *type = creature->type;
    bool is_mindless = !creature->scores[INT].present;
    /* Of the lifeless, only undead go by Charisma, and only those with a mind mend. */
    bool mends = !type || !type->lifeless || (type->uses_charisma && !is_mindless);
    return mends && !text_equal(sheet_wound_state(sheet, creature, hp), "dead");
}

int rest_healing(const Sheet *sheet, const Creature *creature, int hp, Rest rest)
{
    /* A whole day in bed is worth two nights. */
    int64_t nights = rest.seconds / SECONDS_PER_DAY * 2 +
                     (rest.seconds % SECONDS_PER_DAY >= (int64_t)NIGHT_HOURS * SECONDS_PER_HOUR);
    int level = max_int(1, sheet->stats[STAT_LEVEL].total);
    int healing =
        (int)(nights < NIGHTS_MAX ? nights : NIGHTS_MAX) * level * (rest.is_tended ? 2 : 1);
    return heals_naturally(sheet, creature, hp) ? healing : 0;
}
