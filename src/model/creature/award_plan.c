#include "model/creature/award_plan.h"

#include "model/creature/party.h"
#include "model/store.h"
#include "model/tally.h"
#include "model/world/encounter.h"
#include "rules/rating.h"

#include <inttypes.h>

enum {
    STORY_AWARD_ENCOUNTERS = 2 /* a story award is worth so many at the party's level */
};

#define DUE_COLUMNS "SELECT id, name, cr_step, xp_award FROM character"

static const char due_foe_sql[] = DUE_COLUMNS " WHERE id = ?1 AND NOT awarded AND NOT pc";

static const char due_group_sql[] =
    DUE_COLUMNS " WHERE encounter_group = ?1 AND NOT awarded AND foe"
                " UNION ALL SELECT NULL, name, cr_step, xp FROM trap"
                " WHERE encounter_group = ?1 AND NOT awarded ORDER BY 3 DESC, 1";

typedef struct {
    Work *work;
    RatingScale scale;
    AwardPlan *plan;
    TextList overcome;
} Planner;

static bool add_due(Planner *planner, const char *sql, int64_t id)
{
    Arena *arena = planner->work->arena;
    AwardPlan *plan = planner->plan;
    Query query = query_begin(planner->work, sql, ARG_ID(id));
    while (query_next(&query)) {
        Value foe = query_value(&query, 0);
        const char *text = query_text(&query, 1);
        /* A trap has its figures in brackets. */
        const char *name =
            foe.type == VALUE_NULL ? text_trim(arena, text_without_brackets(arena, text)) : text;
        Value cr = query_value(&query, 2);
        if (foe.type != VALUE_NULL) {
            LIST_PUSH(arena, &plan->foes, foe);
        }
        LIST_PUSH(arena, &planner->overcome, name);
        if (planner->scale.has_party && cr.type != VALUE_NULL &&
            !rating_is_worth_xp((int)cr.number, planner->scale.apl)) {
            LIST_PUSH(arena, &plan->too_weak, name);
        } else {
            plan->total += query_number(&query, 3);
        }
    }
    return query_end(&query);
}

static bool add_group(Planner *planner, int64_t group)
{
    Work *work = planner->work;
    size_t before = planner->overcome.count;
    int64_t exists = 0;
    if (!add_due(planner, due_group_sql, group)) {
        return false;
    }
    return planner->overcome.count > before ||
           (db_number(work, "SELECT 1 FROM encounter WHERE encounter_group = ?1", ARG_ID(group),
                      &exists) &&
            FAIL(work->error,
                 exists ? "group %" PRId64 " has been awarded already"
                        : "no foe or trap is in group %" PRId64,
                 group));
}

static bool is_repeat(ValueList groups, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (groups.items[i].number == groups.items[index].number) {
            return true;
        }
    }
    return false;
}

/* The next threshold is the character's own, which the GM may have typed. */
static int level_for(const Rulebook *rules, const AwardShare *share, int64_t xp)
{
    bool is_enough = share->needed > 0 && xp >= share->needed;
    return is_enough ? max_int(share->level + 1, rating_level_of_xp(rules, xp)) : share->level;
}

static bool add_share(Planner *planner, int64_t character)
{
    const Rulebook *rules = planner->scale.rules;
    Record *record = NULL;
    if (!store_load(planner->work, KIND_CHARACTER, character, &record)) {
        return false;
    }
    AwardShare share = {.character = record_reference(record),
                        .level = record_int(record, F_LEVEL),
                        .before = record_number(record, F_XP),
                        .needed = record_number(record, F_XP_NEEDED)};
    share.after = min_int64(share.before + planner->plan->each, fields[F_XP].max);
    share.level_earned = level_for(rules, &share, share.after);
    share.levels_up = share.level_earned > level_for(rules, &share, share.before);
    share.lags = rating_level_of_xp(rules, share.after) < min_int(share.level, LEVEL_MAX);
    LIST_PUSH(planner->work->arena, &planner->plan->shares, share);
    return true;
}

static const char *reason_for(Arena *arena, const AwardRequest *request, TextList overcome)
{
    if (!text_is_empty(request->reason)) {
        return request->reason;
    }
    if (request->stories > 0) {
        LIST_PUSH(arena, &overcome, "the story");
    }
    return text_or(tally_text(arena, overcome), NULL);
}

bool award_plan(Work *work, const AwardRequest *request, AwardPlan *plan)
{
    *plan = (AwardPlan){.total = request->xp};
    Planner planner = {.work = work, .plan = plan};
    if (request->characters.count == 0) {
        return FAIL(work->error, NO_PARTY);
    }
    bool ok = encounter_scale(work, &planner.scale) &&
              (request->stories == 0 || planner.scale.has_party ||
               FAIL(work->error, "a story award goes by the party's level, and no PC is present"));
    for (size_t i = 0; ok && i < request->foes.count; i++) {
        ok = add_due(&planner, due_foe_sql, request->foes.items[i].number);
    }
    for (size_t i = 0; ok && i < request->groups.count; i++) {
        ok = is_repeat(request->groups, i) || add_group(&planner, request->groups.items[i].number);
    }
    if (ok && request->stories > 0) {
        plan->total += rating_xp(planner.scale.rules, planner.scale.apl) * STORY_AWARD_ENCOUNTERS *
                       request->stories;
    }
    plan->each = plan->total / (int64_t)request->characters.count;
    plan->reason = reason_for(work->arena, request, planner.overcome);
    for (size_t i = 0; ok && i < request->characters.count; i++) {
        ok = add_share(&planner, request->characters.items[i].number);
    }
    return ok;
}

bool due_groups_list(Work *work, DueGroups *groups)
{
    *groups = (DueGroups){0};
    Query query = query_begin(
        work,
        "SELECT e.encounter_group, (SELECT name FROM location WHERE id = e.location_id),"
        " e.unawarded_xp, count(c.id) AS foes,"
        " count(c.id) FILTER (WHERE c.alive AND ifnull(c.hp, 0) >= 0) AS standing"
        " FROM encounter e LEFT JOIN character c"
        "  ON c.encounter_group = e.encounter_group AND c.foe"
        " WHERE NOT e.awarded GROUP BY 1 ORDER BY foes = 0 OR standing > 0, standing = foes, 1",
        NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, groups,
                  (DueGroup){query_number(&query, 0), query_text(&query, 1),
                             query_number(&query, 2), query_number(&query, 3),
                             query_number(&query, 4)});
    }
    return query_end(&query);
}

bool due_group_names(Work *work, int64_t group, TextList *names)
{
    Planner planner = {.work = work, .plan = &(AwardPlan){0}};
    bool ok = add_due(&planner, due_group_sql, group);
    *names = planner.overcome;
    return ok;
}
