#include "combat/cinematic/temper.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/hands.h"
#include "combat/maneuver.h"
#include "combat/rule_set.h"
#include "combat/wounds.h"

enum {
    BASE_DC = 10
};

static const Provocation taunt = {2, 4};
static const Provocation friends_fall = {1, 2};

int fighter_attitude(const Fighter *fighter)
{
    const Stance *stance = fighter_stance(fighter);
    int shift = stance && !fighter->profile->is_mindless ? stance->attitude : 0;
    return clamp_int(fighter->temper + shift, -ATTITUDE_MAX, ATTITUDE_MAX);
}

static bool is_fearless(const Profile *profile)
{
    return profile->is_mindless || (profile->traits.immune & THREAT(THREAT_FEAR));
}

bool temper_would_rout(const Fighter *fighter, int amount)
{
    return fighter_may_bolt(fighter) && !is_fearless(fighter->profile) &&
           fighter_mood(fighter) != MOOD_BROKEN &&
           mood_of(fighter_attitude(fighter) + amount) == MOOD_BROKEN;
}

static void set_temper(Fight *fight, Fighter *fighter, int temper)
{
    Mood before = fighter_mood(fighter);
    if (fighter->profile->is_mindless || fighter_is_out(fighter)) {
        return;
    }
    fighter->temper =
        clamp_int(temper, is_fearless(fighter->profile) ? 0 : -ATTITUDE_MAX, ATTITUDE_MAX);
    Mood mood = fighter_mood(fighter);
    if (mood != before) {
        TELL(fight, HAPPENS_MOOD, .target = fighter, .amount = (int)mood);
    }
}

void temper_move(Fight *fight, Fighter *fighter, int amount)
{
    set_temper(fight, fighter, fighter->temper + amount);
}

static int hp_lost(const Fighter *fighter)
{
    return fighter->wounds + fighter->nonlethal;
}

static void provoke(Fight *fight, Fighter *fighter, Provocation provocation)
{
    set_temper(
        fight, fighter,
        attitude_provoked(fighter->temper, provocation, hp_lost(fighter), fighter_max_hp(fighter)));
}

void temper_after_wound(Fight *fight, Fighter *fighter, int amount, Conditions before)
{
    int lost = hp_lost(fighter);
    provoke(fight, fighter, wound_provocation(lost - amount, lost, fighter_max_hp(fighter)));
    bool has_just_fallen = fighter_is_out(fighter) && !(before & OUT_OF_THE_FIGHT);
    for (int i = 0; has_just_fallen && i < fight->standing[fighter->side]; i++) {
        Fighter *witness = fight->ranks[fighter->side][i];
        if (!fighter_is(witness, IS_(ASLEEP))) {
            provoke(fight, witness, friends_fall);
        }
    }
}

void temper_taunt(Fight *fight, Fighter *who, Fighter *target, int bonus)
{
    Check check = {fight_die(fight, &fight->table.attacks),
                   bonus + who->profile->level + fighter_numbers(who)->modifiers[CHA],
                   BASE_DC + target->profile->level + fighter_numbers(target)->modifiers[WIS],
                   false};
    check.passed = die_reaches(check.die, check.bonus, check.against);
    TELL(fight, HAPPENS_MANEUVER, who, target, .check = check, .amount = MANEUVER_TAUNT);
    if (check.passed) {
        target->grudge = aim_at(who);
        provoke(fight, target, taunt);
    }
}

int fighter_guard(const Fighter *attacker, const Fighter *target)
{
    const Stance *stance = fighter_stance(target);
    int guard = (stance ? stance->dodge : 0) - mood_daring(fighter_mood(target));
    return is_caught_off_guard(attacker, target) ? min_int(0, guard) : guard;
}

int might_dc(Fighter *fighter)
{
    return BASE_DC + fighter->profile->level / 2 + fighter_numbers(fighter)->modifiers[STR];
}

int fighter_stun_resistance(const Fighter *fighter)
{
    const Stance *stance = fighter_stance(fighter);
    return stance ? stance->stun_resistance : 0;
}

void fighter_risk_stun(Fight *fight, Fighter *fighter, int dc)
{
    const Profile *profile = fighter->profile;
    bool can_be = !fighter_is_out(fighter) && !fighter_is(fighter, IS_(STUNNED)) &&
                  !profile->is_lifeless && !(profile->traits.immune & THREAT(THREAT_STUN));
    if (can_be && !fighter_saves(fight, fighter, SAVE_FORT, dc - fighter_stun_resistance(fighter),
                                 "being stunned")) {
        fighter_attach(fight, fighter, attachment_of(CONDITION_STUNNED), 1);
    }
}
