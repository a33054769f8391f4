/* One run: the fights of a route in a row, and what the party has left after them. */
#include "combat/simulate.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/cinematic/props.h"
#include "combat/order.h"
#include "combat/power_use.h"
#include "combat/tactics.h"
#include "combat/tending.h"

enum {
    ROUNDS_BETWEEN_FIGHTS = 100
};

static bool is_trap(const Fighter *fighter)
{
    return fighter->profile->id == 0;
}

static void spring_traps(Fight *fight, int wave)
{
    for (int i = 0; i < fight->count; i++) {
        Fighter *trap = &fight->fighters[i];
        Fighter *victim =
            is_trap(trap) && trap->wave == wave ? choose_target(fight, trap, LINE_MELEE) : NULL;
        if (victim) {
            power_arrive(fight, trap, &trap->profile->powers.list.items[0], victim);
        }
    }
}

/* True if the party has won. */
static bool play_wave(const Simulation *simulation, Fight *fight, int wave)
{
    fight->depth = simulation->legs[wave].depth;
    for (int i = 0; i < fight->count; i++) {
        Fighter *fighter = &fight->fighters[i];
        if (fighter->side == SIDE_PARTY || (fighter->wave == wave && !is_trap(fighter))) {
            fighter->position = fighter->side == SIDE_PARTY ? 0 : simulation->distance_ft;
            fight_enter(fight, fighter);
        }
    }
    fight_open(fight, simulation->surprised);
    spring_traps(fight, wave);
    if (fight->is_cinematic) {
        props_spring_ambushes(fight);
    }
    fight_begin(fight);
    if (fight->standing[SIDE_PARTY] == 0) {
        return false;
    }
    while (!fight_is_decided(fight) && fight->round <= FIGHT_ROUNDS_MAX) {
        Fighter *current = fight_current(fight);
        if (current->counts_as_standing) {
            tactics_play(fight, current);
        }
        /* One who has run off has passed the turn on already. */
        if (!fight_is_decided(fight) && current->is_present) {
            fight_next(fight);
        }
    }
    /* One who fells the last foe with its own last breath has still won. */
    return fight->standing[SIDE_FOES] == 0 &&
           (fight->standing[SIDE_PARTY] > 0 || fight_current(fight)->side == SIDE_PARTY);
}

/* The dying are given first aid, what is brief wears off, and the healers do what they can. */
static void catch_breath(Fight *fight)
{
    for (int i = 0; i < fight->present; i++) {
        Fighter *fighter = fight->order[i];
        fighter->position = 0;
        if (fighter->side == SIDE_PARTY && !fighter_is(fighter, IS_(DEAD))) {
            give_first_aid(fight, fighter);
            attachments_outlast(fight, fighter, ROUNDS_BETWEEN_FIGHTS);
        }
    }
    fight->round = 0;
    tend_the_party(fight);
    for (int i = 0; i < fight->present; i++) {
        Fighter *fighter = fight->order[i];
        fighter->is_present = fighter->charged = false;
        fighter->temper = 0;
        fighter->dropped = NULL;
        fighter->prop = fighter->profile->wielded;
        fighter_settle(fight, fighter);
        for (size_t j = 0; j < fighter->profile->powers.list.count; j++) {
            fighter->ready_round[j] = 0;
        }
    }
    fight->present = fight->shot_count = 0;
    fight->begun = false;
}

/* After a wipe, nobody is left to save the dying. */
static bool is_lost(const Fighter *fighter, bool wiped)
{
    return fighter_is(fighter, IS_(DEAD)) ||
           (wiped && (fighter_hp(fighter) < 0 || fighter_is(fighter, IS_(PETRIFIED))));
}

static bool has_lost_a_pc(const Fight *fight, bool wiped)
{
    for (int i = 0; i < fight->count; i++) {
        const Fighter *fighter = &fight->fighters[i];
        if (fighter->side == SIDE_PARTY && fighter->profile->is_pc && is_lost(fighter, wiped)) {
            return true;
        }
    }
    return false;
}

static void count_members(const Fight *fight, bool wiped, Forecast *forecast)
{
    MemberForecast *member = forecast->members.items;
    bool any_fell = false;
    for (int i = 0; i < fight->count; i++) {
        const Fighter *fighter = &fight->fighters[i];
        if (fighter->side != SIDE_PARTY) {
            continue;
        }
        int tenths = (10 * fighter->damage_taken + member->max_hp - 1) / member->max_hp;
        member->spent[min_int(tenths, SPENT_BUCKETS - 1)]++;
        member->hp_spent += fighter->damage_taken;
        member->falls += fighter->has_fallen;
        member->deaths += is_lost(fighter, wiped);
        any_fell |= fighter->has_fallen && member->is_pc;
        member++;
    }
    forecast->any_falls += any_fell;
}

void simulate_once(const Simulation *simulation, Fight *fight, Forecast *forecast)
{
    bool won = true;
    bool wiped = false;
    bool mourns = false;
    int rounds = 0;
    for (int wave = 0; won && wave < simulation->waves; wave++) {
        if (wave > 0) {
            catch_breath(fight);
        }
        won = play_wave(simulation, fight, wave);
        wiped = !won && fight->standing[SIDE_PARTY] == 0;
        rounds += min_int(fight->round, FIGHT_ROUNDS_MAX);
        LegForecast *leg = &forecast->legs.items[wave];
        leg->reached++;
        leg->wins += won;
        if (!mourns && has_lost_a_pc(fight, wiped)) {
            mourns = true;
            leg->first_deaths++;
        }
    }
    forecast->runs++;
    forecast->wins += won;
    forecast->wipes += wiped;
    forecast->any_deaths += mourns;
    forecast->rounds += rounds;
    forecast->lasted[min_int(rounds, FIGHT_ROUNDS_MAX)]++;
    count_members(fight, wiped, forecast);
}
