#include "game/generate/proposal.h"

#include "game/generate/rebuild.h"
#include "model/creature/candidates.h"
#include "model/creature/party.h"
#include "model/store.h"
#include "rules/rating.h"

static bool find_budget(Work *work, const EncounterBrief *brief, Proposal *proposal)
{
    if (!encounter_scale(work, &proposal->scale)) {
        return false;
    }
    if (!proposal->scale.has_party) {
        return FAIL(work->error, NO_PARTY);
    }
    int cr = difficulty_cr(brief->difficulty, proposal->scale.apl);
    proposal->budget = budget_of_cr(work->rules, cr);
    return cr >= CR_EIGHTH || FAIL(work->error, "no CR is low enough to be %s for this party",
                                   difficulty_names[brief->difficulty]);
}

static const char *xp_text(Arena *arena, int64_t xp)
{
    return text_format(arena, "%s XP", text_thousands(arena, xp));
}

static const char *why_not(Arena *arena, const EncounterBrief *brief, CandidateSpread spread,
                           const Proposal *proposal)
{
    Budget budget = proposal->budget;
    int64_t kept = band_xp(&proposal->band);
    const char *those = brief->filters.count > 0 ? "that passes the filters" : "in the bestiary";
    if (kept > budget.most) {
        return text_format(arena, "what must be in it is already worth %s", xp_text(arena, kept));
    }
    if (spread.count == 0) {
        return text_format(arena, "there is no monster with a CR %s", those);
    }
    if (kept + spread.least_xp > budget.most) {
        return text_format(arena, "the weakest monster %s is worth %s%s", those,
                           xp_text(arena, spread.least_xp), kept ? ", too much to add" : "");
    }
    if (kept + BAND_SIZE_MAX * spread.most_xp < budget.least) {
        return text_format(arena, "it would take more than %d of the strongest monster %s",
                           BAND_SIZE_MAX, those);
    }
    return text_format(arena, "no mix of the %s %s comes to that",
                       text_counted(arena, spread.count, "monster"),
                       brief->filters.count > 0 ? "that the filters leave" : those);
}

static bool refuse(Work *work, const EncounterBrief *brief, const Proposal *proposal)
{
    Arena *arena = work->arena;
    CandidateSpread spread;
    int cr = difficulty_cr(brief->difficulty, proposal->scale.apl);
    return candidates_spread(work, brief->filters, &spread) &&
           FAIL(work->error, "%s for APL %d is CR %s, from %s to %s, and %s",
                difficulty_names[brief->difficulty], proposal->scale.apl, rating_format(arena, cr),
                text_thousands(arena, proposal->budget.least),
                xp_text(arena, proposal->budget.most), why_not(arena, brief, spread, proposal));
}

static void leave_out(Candidates *pool, int64_t id)
{
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++) {
        if (pool->items[i]->id != id) {
            pool->items[kept++] = pool->items[i];
        }
    }
    pool->count = kept;
}

typedef struct {
    const Candidate *pinned;
    int64_t shunned;
} Wishes;

static bool try_pool(Muster *muster, Wishes wishes, Band *band)
{
    leave_out(&muster->pool, wishes.shunned);
    return wishes.pinned ? band_compose(muster, wishes.pinned, band) : band_complete(muster, band);
}

/* Only when a sample of the bestiary will not do is the whole of it read. */
static bool fill(Work *work, const EncounterBrief *brief, Wishes wishes, Random *random,
                 Proposal *proposal, bool *filled)
{
    Muster muster = {work->arena, .budget = proposal->budget, .random = random};
    bool is_whole = false;
    if (!candidates_sample(work, brief->filters, muster.budget, random, &muster.pool, &is_whole)) {
        return false;
    }
    *filled = try_pool(&muster, wishes, &proposal->band);
    if (!*filled && !is_whole &&
        !candidates_all(work, brief->filters, muster.budget, &muster.pool)) {
        return false;
    }
    *filled = *filled || try_pool(&muster, wishes, &proposal->band);
    return true;
}

bool proposal_make(Work *work, const EncounterBrief *brief, Random *random, Proposal *proposal)
{
    Wishes wishes = {0};
    bool filled = false;
    return find_budget(work, brief, proposal) &&
           (!brief->pinned || candidate_load(work, brief->pinned, &wishes.pinned)) &&
           fill(work, brief, wishes, random, proposal, &filled) &&
           (filled || refuse(work, brief, proposal));
}

bool proposal_reroll(Work *work, const EncounterBrief *brief, int place, Random *random,
                     Proposal *proposal)
{
    const Candidate *leaving = proposal->band.members[place].monster;
    if (leaving->id == brief->pinned) {
        return FAIL(work->error, "%s is pinned", leaving->name);
    }
    Proposal next = *proposal;
    bool filled = false;
    band_remove(&next.band, place);
    if (!find_budget(work, brief, &next) ||
        !fill(work, brief, (Wishes){.shunned = leaving->id}, random, &next, &filled)) {
        return false;
    }
    *proposal = filled ? next : *proposal;
    return filled || FAIL(work->error, "nothing else fits in the place of %s", leaving->name);
}

bool proposal_foresee(Work *work, const Band *band, ForecastQuestion question, Forecast *forecast)
{
    question.lineup.group = NO_GROUP;
    for (int i = 0; i < band->kinds; i++) {
        Record *monster = NULL;
        if (!store_load(work, KIND_MONSTER, band->members[i].monster->id, &monster)) {
            return false;
        }
        for (int copy = 0; copy < band->members[i].count; copy++) {
            Character *stranger = NULL;
            if (!rebuild_as_character(work, monster, &stranger)) {
                return false;
            }
            LIST_PUSH(work->arena, &question.strangers, stranger);
        }
    }
    return foresee_fights(work, &question, forecast);
}

bool proposal_place(Game *game, const Band *band, int64_t location, int64_t *group)
{
    Arena *arena = game->work->arena;
    Command spawn = {.type = COMMAND_SPAWN, .kind = KIND_MONSTER};
    bool ok = encounter_next_group(game->work, group);
    assignments_set(arena, &spawn.assignments, F_WHEREABOUTS, assignment_of_id(arena, location));
    assignments_set(arena, &spawn.assignments, F_GROUP, encounter_group_text(arena, *group));
    for (int i = 0; ok && i < band->kinds; i++) {
        spawn.id = band->members[i].monster->id;
        spawn.count = band->members[i].count;
        ok = game_apply(game, &spawn);
    }
    return ok;
}
