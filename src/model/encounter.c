#include "model/encounter.h"

#include "model/rulebook_load.h"
#include "model/whereabouts.h"
#include "rules/rating.h"

bool encounter_xp(Work *work, int64_t group, int64_t *xp)
{
    return db_number(
        work, "SELECT sum(xp_award) FROM character WHERE encounter_group = ?1 AND alive AND NOT pc",
        ARG_ID(group), xp);
}

bool encounter_rate(Work *work, int64_t xp, EncounterRating *rating)
{
    Value apl;
    if (!rulebook_load(work) ||
        !db_value(work, "SELECT apl(size, levels) FROM party", NO_ARGS, &apl)) {
        return false;
    }
    int cr = rating_of_xp(work->rules, xp);
    *rating = (EncounterRating){.xp = xp, .cr = rating_format(work->arena, cr)};
    if (apl.type != VALUE_NULL) {
        rating->difficulty = encounter_difficulty(cr, (int)apl.number);
    }
    return true;
}

bool encounter_group_at(Work *work, int64_t location, int64_t *group)
{
    static const char sql[] =
        "SELECT max(encounter_group) FROM character t WHERE NOT pc AND " CHARACTER_AT_SQL("?1");
    Value found;
    bool ok = db_value(work, sql, ARG_ID(location), &found);
    *group = found.type == VALUE_NULL ? NO_GROUP : found.number;
    return ok;
}

bool encounter_next_group(Work *work, int64_t *group)
{
    return db_number(work, "SELECT ifnull(max(encounter_group), 0) + 1 FROM character", NO_ARGS,
                     group);
}
