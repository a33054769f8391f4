#include "game/generate/treasure_plan.h"

#include "rules/measure.h"
#include "rules/rating.h"

#include <string.h>

enum {
    CHEST_LEAST_CP = 100 * COPPER_PER_GOLD, /* less is kept in a sack */
    CACHES_MAX = 200,
};

typedef struct {
    TreasurePlan *plan;
    const Rulebook *rules;
    Random *random;
} Planner;

static int64_t parcel_value_cp(const Parcel *parcel)
{
    int64_t value_cp = parcel->container && parcel->finds.count ? parcel->container->cost_cp : 0;
    for (size_t i = 0; i < parcel->finds.count; i++) {
        value_cp += find_value_cp(parcel->finds.items[i]);
    }
    return value_cp;
}

const char *parcel_keeping(Arena *arena, const Parcel *parcel)
{
    if (parcel->order.is_carried) {
        return parcel->bearer.text;
    }
    const char *where = parcel->container ? text_lower(arena, parcel->container->name) : "loose";
    return parcel->is_hidden ? text_format(arena, "%s, hidden", where) : where;
}

int64_t treasure_plan_total_cp(const TreasurePlan *plan)
{
    int64_t total_cp = plan->survey->found_cp;
    for (size_t i = 0; i < plan->parcels.count; i++) {
        total_cp += parcel_value_cp(&plan->parcels.items[i]);
    }
    return total_cp;
}

/* A round sum, so that no hoard ends in a few coppers for the sake of the arithmetic. */
static int64_t in_whole_gold(int64_t sum_cp)
{
    return sum_cp - sum_cp % COPPER_PER_GOLD;
}

/* Fills the parcel and files it after the others of its room. Returns what it is worth. */
static int64_t add_parcel(Planner *planner, Parcel parcel, int cr)
{
    TreasurePlan *plan = planner->plan;
    const Findable *container = parcel.container;
    if (container && container->id && container->cost_cp < parcel.order.budget_cp) {
        parcel.order.budget_cp -= container->cost_cp;
    } else {
        parcel.container = NULL;
    }
    parcel.order.dearest_cp = hoard_dearest_cp(planner->rules, cr);
    parcel.finds = hoard_roll(plan->arena, &plan->survey->findables, parcel.order, planner->random);
    if (parcel.finds.count > 0) {
        LIST_PUSH(plan->arena, &plan->parcels, parcel);
        Parcel *place = &plan->parcels.items[plan->parcels.count - 1];
        for (; place > plan->parcels.items && place[-1].room.number > parcel.room.number; place--) {
            place[0] = place[-1];
        }
        *place = parcel;
    }
    return parcel_value_cp(&parcel);
}

static const Findable *container_for(const TreasureSurvey *survey, int64_t budget_cp)
{
    return budget_cp >= CHEST_LEAST_CP ? &survey->chest : &survey->sack;
}

/* Those who can carry a fifth to a half of it, the strongest the most. The rest is in the lair. */
static void stock_lair(Planner *planner, const Lair *lair, int64_t share_cp)
{
    int64_t carried_cp = share_cp * (20 + random_below(planner->random, 31)) / 100;
    for (size_t i = 0; i < lair->bearers.count; i++) {
        const Bearer *bearer = &lair->bearers.items[i];
        int64_t purse_cp = in_whole_gold(i + 1 < lair->bearers.count ? carried_cp / 2 : carried_cp);
        Parcel purse = {
            .room = bearer->room,
            .bearer = bearer->character,
            .order = {.budget_cp = purse_cp, .is_carried = true, .most_lb = bearer->spare_lb}};
        carried_cp -= purse_cp;
        share_cp -= add_parcel(planner, purse, lair->cr);
    }
    Parcel rest = {.room = lair->room, .order = {.budget_cp = share_cp}};
    if (lair->entry != ENTRY_INCIDENTAL) {
        rest.container = container_for(planner->plan->survey, share_cp);
    }
    add_parcel(planner, rest, lair->cr);
}

static int64_t lair_lack_cp(const Lair *lair)
{
    return max_int64(0, treasure_entry_share(lair->entry, lair->standard_cp) - lair->found_cp);
}

/* Where the entries ask for more than the zone lacks, each gets the same part of what it asks. */
static void stock_lairs(Planner *planner, int64_t lack_cp)
{
    const TreasureSurvey *survey = planner->plan->survey;
    int64_t asked_cp = 0;
    for (size_t i = 0; i < survey->lairs.count; i++) {
        asked_cp += lair_lack_cp(&survey->lairs.items[i]);
    }
    bool is_short = asked_cp >= lack_cp;
    for (size_t i = 0; i < survey->lairs.count; i++) {
        const Lair *lair = &survey->lairs.items[i];
        int64_t own_cp = lair_lack_cp(lair);
        int64_t share_cp = own_cp;
        if (is_short && own_cp > 0) {
            double part = (double)own_cp / (double)asked_cp;
            share_cp =
                own_cp == asked_cp ? lack_cp : in_whole_gold((int64_t)(part * (double)lack_cp));
        }
        asked_cp -= own_cp;
        lack_cp -= share_cp;
        stock_lair(planner, lair, share_cp);
    }
}

static bool is_lair(const TreasureSurvey *survey, Value room)
{
    for (size_t i = 0; i < survey->lairs.count; i++) {
        if (survey->lairs.items[i].room.number == room.number) {
            return true;
        }
    }
    return false;
}

/* In a random order, with those that are nobody's lair first. */
static ValueList rooms_for_caches(const Planner *planner)
{
    const TreasureSurvey *survey = planner->plan->survey;
    ValueList rooms = {0};
    for (int lairs = 0; lairs <= 1; lairs++) {
        size_t first = rooms.count;
        for (size_t i = 0; i < survey->rooms.count; i++) {
            Value room = survey->rooms.items[i];
            if (is_lair(survey, room) == lairs) {
                LIST_PUSH(planner->plan->arena, &rooms, room);
                size_t other =
                    first + (size_t)random_below(planner->random, (int)(rooms.count - first));
                rooms.items[rooms.count - 1] = rooms.items[other];
                rooms.items[other] = room;
            }
        }
    }
    return rooms;
}

/* Each is worth about two encounters, which lets it hold a dearer thing than a lair can. */
static void stock_caches(Planner *planner, int64_t lack_cp)
{
    const TreasureSurvey *survey = planner->plan->survey;
    ValueList rooms = rooms_for_caches(planner);
    int64_t usual_cp = 2 * rating_treasure_cp(planner->rules, max_int(CR_EIGHTH, survey->cr));
    int64_t count = usual_cp > 0 ? lack_cp / usual_cp : 0;
    count = max_int64(rooms.count > 1 ? 2 : 1, min_int64(count, CACHES_MAX));
    for (int64_t i = 0; i < count && rooms.count > 0; i++) {
        int percent = 50 + random_below(planner->random, 101);
        int64_t budget_cp =
            i + 1 < count ? in_whole_gold(lack_cp / (count - i) * percent / 100) : lack_cp;
        Parcel cache = {.room = rooms.items[(size_t)i % rooms.count],
                        .order = {.budget_cp = budget_cp}};
        /* What lies in a lair without being its creatures' own is what they never found. */
        cache.is_hidden = is_lair(survey, cache.room) || random_below(planner->random, 2) == 0;
        cache.container = container_for(survey, budget_cp);
        lack_cp -= add_parcel(planner, cache, survey->cr);
    }
}

static const char *verdict_of(const TreasurePlan *plan)
{
    return treasure_verdict(treasure_plan_total_cp(plan), plan->survey->expected_cp);
}

const char *treasure_plan_summary(Arena *arena, const TreasurePlan *plan)
{
    const TreasureSurvey *survey = plan->survey;
    const char *found = money_format(arena, survey->found_cp);
    if (plan->parcels.count > 0) {
        found =
            text_format(arena, "%s → %s", found, money_format(arena, treasure_plan_total_cp(plan)));
    }
    return text_format(arena, "%s: %s of %s expected, %s%s", survey->zone.text, found,
                       money_format(arena, survey->expected_cp), verdict_of(plan),
                       survey->is_cleared ? ", since all its XP is awarded" : "");
}

const char *treasure_plan_label(Arena *arena, const TreasurePlan *plan)
{
    return text_format(arena, "generate treasure for %s", plan->survey->zone.text);
}

bool treasure_plan(Work *work, int64_t zone, Random *random, TreasurePlan *plan)
{
    TreasureSurvey *survey = ARENA_NEW(work->arena, TreasureSurvey);
    *plan = (TreasurePlan){.arena = work->arena, .survey = survey};
    if (!treasure_survey(work, zone, survey)) {
        return false;
    }
    if (survey->rooms.count == 0) {
        return FAIL(work->error, "%s has no locations to put treasure in", survey->zone.text);
    }
    if (text_equal(verdict_of(plan), "high")) {
        return FAIL(work->error, "%s; treasure is only ever added, so take some away",
                    treasure_plan_summary(work->arena, plan));
    }
    if (text_equal(verdict_of(plan), "low")) {
        Planner planner = {plan, work->rules, random};
        stock_lairs(&planner, survey->expected_cp - survey->found_cp);
        stock_caches(&planner, survey->expected_cp - treasure_plan_total_cp(plan));
    }
    return text_equal(verdict_of(plan), "fair") ||
           FAIL(work->error, "the catalogue lacks the coins to make %s fair", survey->zone.text);
}

void treasure_plan_drop(Parcel *parcel, size_t find)
{
    Find *finds = parcel->finds.items;
    memmove(&finds[find], &finds[find + 1], (--parcel->finds.count - find) * sizeof *finds);
}

/* Joins a stack of the same thing, or else goes in at `place`. Returns the place after it. */
static size_t insert_find(Arena *arena, Finds *finds, size_t place, Find find)
{
    for (size_t i = 0; i < finds->count; i++) {
        if (finds->items[i].thing == find.thing) {
            finds->items[i].quantity += find.quantity;
            return place;
        }
    }
    LIST_PUSH(arena, finds, find);
    memmove(&finds->items[place + 1], &finds->items[place],
            (finds->count - 1 - place) * sizeof find);
    finds->items[place] = find;
    return place + 1;
}

void treasure_plan_reroll(TreasurePlan *plan, Parcel *parcel, size_t find, Random *random)
{
    Find old = parcel->finds.items[find];
    treasure_plan_drop(parcel, find);
    HoardOrder order = parcel->order;
    order.budget_cp = find_value_cp(old);
    order.unwanted = old.thing;
    for (size_t i = 0; i < parcel->finds.count; i++) {
        Find other = parcel->finds.items[i];
        order.most_lb -= other.thing->weight_lb * (double)other.quantity;
    }
    Finds rolled = hoard_roll_things(plan->arena, &plan->survey->findables, order, random);
    if (parcel_value_cp(&(Parcel){.finds = rolled}) < order.budget_cp) {
        rolled = (Finds){&old, 1, 1}; /* nothing else of that worth is light enough */
    }
    for (size_t i = 0; i < rolled.count; i++) {
        find = insert_find(plan->arena, &parcel->finds, find, rolled.items[i]);
    }
}
