#include "rules/rest.h"

#include "rules/time/calendar.h"

enum {
    NIGHT_HOURS = 8,
    NIGHTS_MAX = 100000, /* enough to heal anything, and too few to overflow */
};

static bool heals_naturally(const Creature *creature)
{
    const TypeRule *type = creature->type;
    bool is_mindless = !creature->scores[INT].present;
    /* Of the lifeless, only undead go by Charisma, and only those with a mind mend. */
    bool mends = !type || !type->lifeless || (type->uses_charisma && !is_mindless);
    Conditions conditions = creature->plight.wounds | plight_attached(&creature->plight);
    return mends && !(conditions & IS_(DEAD));
}

static int at_most_enough(int64_t count)
{
    return (int)min_int64(count, NIGHTS_MAX);
}

Recovery rest_recovery(const Sheet *sheet, const Creature *creature, Rest rest)
{
    /* A whole day in bed is worth two nights. */
    int nights =
        at_most_enough(rest.seconds / SECONDS_PER_DAY * 2 +
                       (rest.seconds % SECONDS_PER_DAY >= (int64_t)NIGHT_HOURS * SECONDS_PER_HOUR));
    int hours = at_most_enough(rest.seconds / SECONDS_PER_HOUR);
    int level = max_int(1, sheet->stats[STAT_LEVEL].total);
    int mended = heals_naturally(creature) ? nights * (rest.is_tended ? 2 : 1) : 0;
    return (Recovery){.hp = mended * level,
                      .scores = mended,
                      .nonlethal = hours * level,
                      .hours = hours,
                      .has_slept = nights > 0};
}
