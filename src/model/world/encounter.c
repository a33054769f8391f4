#include "model/world/encounter.h"

#include "model/creature/character.h"
#include "model/rulebook/rulebook_load.h"
#include "model/time/whereabouts.h"
#include "rules/rating.h"

bool encounter_xp(Work *work, int64_t group, int64_t *xp)
{
    return db_number(work,
                     "SELECT ifnull(sum(xp_award), 0)"
                     " + (SELECT ifnull(sum(xp), 0) FROM trap WHERE encounter_group = ?1)"
                     " FROM character WHERE encounter_group = ?1 AND " LIVING_FOE_SQL,
                     ARG_ID(group), xp);
}

int64_t encounter_xp_of(const Record *creature)
{
    bool counts = character_is_foe(creature) && !character_is_dead(creature);
    return counts ? record_number(creature, F_XP_AWARD) : 0;
}

bool encounter_scale(Work *work, RatingScale *scale)
{
    Value apl = value_null();
    bool ok =
        rulebook_load(work) && db_value(work, "SELECT apl(size, levels) FROM party", NO_ARGS, &apl);
    *scale = (RatingScale){work->rules, apl.type != VALUE_NULL, (int)apl.number};
    return ok;
}

EncounterRating encounter_rate(RatingScale scale, int64_t xp)
{
    int cr = xp > 0 ? rating_of_xp(scale.rules, xp) : CR_NONE;
    return (EncounterRating){xp, cr, scale.has_party ? encounter_difficulty(cr, scale.apl) : NULL};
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
    return db_number(work,
                     "SELECT max(ifnull((SELECT max(encounter_group) FROM character), 0),"
                     " ifnull((SELECT max(encounter_group) FROM trap), 0)) + 1",
                     NO_ARGS, group);
}

const char *encounter_group_text(Arena *arena, int64_t group)
{
    return group == NO_GROUP ? "" : value_plain(arena, value_number(group));
}
