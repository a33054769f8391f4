/* Setting a fight up, and keeping what follows from each fighter's state right. */
#include "combat/fight.h"

#include "combat/rule_set.h"

#include <string.h>

enum {
    SHOTS_EACH = 4
};

const char *const side_names[] = {"party", "foes", NULL};
const char *const waiting_names[] = {"", "delaying", "ready", NULL};
const char *const targeting_names[] = {"random", "weakest", "focus", NULL};

static void make_room(Arena *arena, Fight *fight, int room)
{
    fight->fighters = ARENA_ARRAY(arena, Fighter, (size_t)room);
    fight->order = arena_alloc(arena, sizeof(void *) * (size_t)room);
    fight->scratch = arena_alloc(arena, sizeof(void *) * (size_t)room);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        fight->ranks[side] = arena_alloc(arena, sizeof(void *) * (size_t)room);
    }
    fight->shot_room = SHOTS_EACH * room;
    fight->shots = ARENA_ARRAY(arena, Shot, (size_t)fight->shot_room);
}

Fight *fight_new(Arena *arena, const Rulebook *rules, int room)
{
    Fight *fight = ARENA_NEW(arena, Fight);
    fight->rule_set = rules->is_crawler ? &crawler_rules : &d20_rules;
    fight->is_cinematic = rules->is_cinematic;
    make_room(arena, fight, room);
    return fight;
}

Fighter *fight_add(Arena *arena, Fight *fight, const Profile *profile, Side side)
{
    Fighter *fighter = &fight->fighters[fight->count++];
    *fighter = (Fighter){
        .profile = profile,
        .side = side,
        .attachments = ARENA_ARRAY(arena, Attachment, ATTACHMENTS_MAX),
        .spent = ARENA_ARRAY(arena, int, profile->powers.pools.count + 1),
        .ready_round = ARENA_ARRAY(arena, int, profile->powers.list.count + 1),
        .last_round = NEVER,
        .prop = profile->wielded,
        .numbers = profile->numbers,
    };
    return fighter;
}

Fight *fight_copy(Arena *arena, const Fight *fight)
{
    Fight *copy = ARENA_NEW(arena, Fight);
    *copy = *fight;
    copy->count = 0;
    make_room(arena, copy, fight->count);
    for (int i = 0; i < fight->count; i++) {
        fight_add(arena, copy, fight->fighters[i].profile, fight->fighters[i].side);
    }
    fight_restore(copy, fight);
    return copy;
}

static void restore_fighter(Fighter *copy, const Fighter *fighter)
{
    const Powers *powers = &fighter->profile->powers;
    Attachment *attachments = copy->attachments;
    int *spent = copy->spent;
    int *ready_round = copy->ready_round;
    *copy = *fighter;
    copy->attachments = attachments;
    copy->spent = spent;
    copy->ready_round = ready_round;
    for (int i = 0; i < fighter->attachment_count; i++) {
        attachments[i] = fighter->attachments[i];
    }
    for (size_t i = 0; i < powers->pools.count; i++) {
        spent[i] = fighter->spent[i];
    }
    memset(ready_round, 0, sizeof *ready_round * powers->list.count);
}

void fight_restore(Fight *copy, const Fight *fight)
{
    for (int i = 0; i < fight->count; i++) {
        restore_fighter(&copy->fighters[i], &fight->fighters[i]);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        copy->standing[side] = copy->front[side] = 0;
        copy->focus[side] = (Aim){0};
    }
    copy->present = copy->shot_count = copy->round = copy->turn = 0;
    copy->begun = false;
    copy->has_timed = fight->has_timed;
}

Fighter *fight_find(const Fight *fight, int64_t id)
{
    for (int i = 0; id && i < fight->count; i++) {
        if (fight->fighters[i].profile->id == id) {
            return &fight->fighters[i];
        }
    }
    return NULL;
}

static Plight plight_of(const Fighter *fighter)
{
    Plight plight = {.attachments = fighter->attachments,
                     .attachment_count = fighter->attachment_count,
                     .wounds = fighter->wound_state};
    memcpy(plight.score_damage, fighter->score_damage, sizeof plight.score_damage);
    return plight;
}

void fighter_work_out_numbers(Fighter *fighter)
{
    Plight plight = plight_of(fighter);
    fighter->numbers = numbers_in_plight(fighter->profile, &plight);
    fighter->numbers_are_stale = false;
}

static void leave_ranks(Fight *fight, const Fighter *fighter)
{
    Fighter **place = fight->ranks[fighter->side];
    while (*place != fighter) {
        place++;
    }
    *place = fight->ranks[fighter->side][--fight->standing[fighter->side]];
}

static void recount(Fight *fight, Fighter *fighter)
{
    bool stands = fighter->is_present && !fighter_is_out(fighter);
    bool holds = stands && !fighter->in_back_row && !fighter_is(fighter, IS_(HELPLESS) | RUNS_AWAY);
    if (stands && !fighter->counts_as_standing) {
        fight->ranks[fighter->side][fight->standing[fighter->side]++] = fighter;
    } else if (!stands && fighter->counts_as_standing) {
        leave_ranks(fight, fighter);
    }
    fight->front[fighter->side] += holds - fighter->counts_as_front;
    fighter->counts_as_standing = stands;
    fighter->counts_as_front = holds;
}

void fighter_settle(Fight *fight, Fighter *fighter)
{
    const Traits *traits = &fighter->profile->traits;
    Conditions state = fighter->collapse | wound_conditions((Vitals){
                                               .hp = fighter_hp(fighter),
                                               .nonlethal = fighter->nonlethal,
                                               .dies_at = fighter->numbers.dies_at,
                                               .regenerates = traits->regenerates,
                                               .ferocious = traits->ferocious,
                                               .stable = (fighter->attached & IS_(STABLE)) != 0,
                                           });
    /* Most who fall are never struck again, so their numbers are left until somebody asks. */
    fighter->numbers_are_stale |= state != fighter->wound_state;
    fighter->wound_state = state;
    Conditions all = (fighter->attached & ~IS_(STABLE)) | state | fighter->profile->innate;
    fighter->conditions = all & IS_(DEAD) ? IS_(DEAD) : all;
    if (all && !(all & IS_(DEAD))) {
        fighter->conditions = conditions_in_effect(all);
    }
    recount(fight, fighter);
}

void fighter_refresh(Fight *fight, Fighter *fighter)
{
    const Profile *profile = fighter->profile;
    Plight plight = plight_of(fighter);
    fighter->attached = plight_attached(&plight);
    fighter->collapse = plight_collapse(&plight, profile->scores, profile->level);
    fighter->concealment = profile->traits.concealment;
    for (int i = 0; i < fighter->attachment_count; i++) {
        const Attachment *attachment = &fighter->attachments[i];
        fight->has_timed |= attachment->ends != ENDLESS;
        if (attachment->ability) {
            fighter->concealment =
                max_int(fighter->concealment, attachment->ability->aura.concealment);
        }
    }
    fighter_work_out_numbers(fighter);
    fighter_settle(fight, fighter);
}
