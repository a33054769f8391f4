#include "combat/wounds.h"

#include "combat/attachments.h"
#include "combat/cinematic/temper.h"
#include "combat/hold.h"
#include "combat/rule_set.h"

enum {
    MASSIVE_DAMAGE = 50,
    STABILIZE_DC = 10,
    WOUNDS_MAX = 999999,
};

#define WOUND_STATES \
    (IS_(DEAD) | IS_(DYING) | IS_(STABLE) | IS_(DISABLED) | IS_(UNCONSCIOUS) | IS_(STAGGERED))

static bool is_immune(const Profile *profile, Harm harm)
{
    return (profile->traits.immune & THREAT(harm)) ||
           (harm == HARM_POSITIVE && !profile->is_undead) ||
           (harm == HARM_NEGATIVE && profile->is_lifeless) ||
           (harm_is_to_score(harm) && !profile->scores[harm - HARM_STR].present);
}

static int through_form(const Fighter *target, Blow blow)
{
    const Profile *profile = target->profile;
    if (fighter_is(target, IS_(INCORPOREAL)) && blow.harm != HARM_FORCE &&
        blow.harm != HARM_POSITIVE) {
        return blow.qualities & QUALITY_MAGIC ? blow.amount / 2 : 0;
    }
    if (profile->traits.swarm && blow.is_area) {
        return blow.amount * 3 / 2;
    }
    bool cuts_few = profile->traits.swarm && blow.harm == HARM_PHYSICAL &&
                    !(blow.qualities & QUALITY_BLUDGEONING);
    return cuts_few ? blow.amount / 2 : blow.amount;
}

int damage_through(const Fighter *target, Blow blow)
{
    const Traits *traits = &target->profile->traits;
    if (blow.amount <= 0 || is_immune(target->profile, blow.harm)) {
        return 0;
    }
    int amount = through_form(target, blow);
    if (traits->vulnerable & THREAT(blow.harm)) {
        amount = amount * 3 / 2;
    }
    if (traits->reductions.count > 0 &&
        (blow.harm == HARM_PHYSICAL || blow.harm == HARM_NONLETHAL)) {
        amount -= reduction_against(traits, blow.qualities);
    }
    return max_int(0, amount - traits->resist[blow.harm]);
}

static void hurt_score(Fight *fight, const Wound *wound, Harm harm, int amount)
{
    Fighter *target = wound->target;
    Conditions before = target->conditions;
    int *damage = &target->score_damage[harm - HARM_STR];
    *damage = min_int(*damage + amount, SCORE_DAMAGE_MAX);
    fighter_refresh(fight, target);
    TELL(fight, HAPPENS_HURT, .target = target, .name = wound->cause, .amount = amount,
         .harm = harm);
    fighter_take_stock(fight, target, before);
}

void wound_add(Fight *fight, Wound *wound, Blow blow)
{
    const Traits *traits = &wound->target->profile->traits;
    blow.amount = min_int(blow.amount, WOUNDS_MAX);
    int amount = damage_through(wound->target, blow);
    if (harm_is_to_score(blow.harm)) {
        hurt_score(fight, wound, blow.harm, amount);
        return;
    }
    wound->harm = wound->blows++ == 0 || wound->harm == blow.harm ? blow.harm : HARM_UNTYPED;
    wound->absorbed += max_int(0, blow.amount - amount);
    *(blow.harm == HARM_NONLETHAL ? &wound->nonlethal : &wound->lethal) += amount;
    wound->sears |= traits->regenerates && amount > 0 &&
                    ((traits->regeneration_stops & THREAT(blow.harm)) ||
                     (traits->regeneration_bypass & blow.qualities));
}

static void lose_hit_points(Fighter *target, int lethal, int nonlethal)
{
    target->damage_taken = min_int(target->damage_taken + lethal + nonlethal, WOUNDS_MAX);
    if (nonlethal > 0) {
        int room = target->profile->traits.regenerates ? WOUNDS_MAX : fighter_max_hp(target);
        int kept = clamp_int(room - target->nonlethal, 0, nonlethal);
        target->nonlethal += kept;
        lethal += nonlethal - kept;
    }
    int cushioned = min_int(lethal, target->temporary_hp);
    target->temporary_hp -= cushioned;
    target->wounds = min_int(target->wounds + lethal - cushioned, WOUNDS_MAX);
}

void wound_deal(Fight *fight, const Wound *wound)
{
    Fighter *target = wound->target;
    Conditions before = target->conditions;
    int amount = wound->lethal + wound->nonlethal;
    if (wound->blows == 0) {
        return;
    }
    lose_hit_points(target, wound->lethal, wound->nonlethal);
    TELL(fight, HAPPENS_HURT, .target = target, .name = wound->cause, .amount = amount,
         .absorbed = wound->absorbed, .harm = wound->harm);
    if (wound->sears && !target->seared) {
        target->seared = true;
        TELL(fight, HAPPENS_SEARED, .target = target);
    }
    fighter_settle(fight, target);
    fighter_take_stock(fight, target, before);
    Conditions broken = IS_(ASLEEP) | IS_(FASCINATED) | (wound->lethal > 0 ? IS_(STABLE) : 0);
    if (amount > 0 && (target->attached & broken)) {
        fighter_shake_off(fight, target, broken);
    }
    if (fight->is_cinematic && amount > 0) {
        temper_after_wound(fight, target, amount, before);
    }
}

void fighter_hurt(Fight *fight, Fighter *target, Blow blow, const char *cause)
{
    Wound wound = {.target = target, .cause = cause};
    wound_add(fight, &wound, blow);
    wound_deal(fight, &wound);
}

bool is_massive_damage(const Fight *fight, const Fighter *target, int amount)
{
    return amount >= MASSIVE_DAMAGE && 2 * amount >= fighter_max_hp(target) &&
           fight->rule_set->has_massive_damage && !target->profile->dies_at_zero &&
           !fighter_is(target, IS_(DEAD)) &&
           (!target->profile->traits.regenerates || target->seared);
}

static void regain(Fight *fight, Fighter *target, int amount)
{
    Conditions before = target->conditions;
    int healed = min_int(amount, target->wounds);
    target->wounds -= healed;
    target->nonlethal = max_int(0, target->nonlethal - amount);
    TELL(fight, HAPPENS_HEALED, .target = target, .amount = healed, .harm = HARM_HEALING);
    fighter_settle(fight, target);
    fighter_take_stock(fight, target, before);
}

void fighter_heal(Fight *fight, Fighter *target, int amount)
{
    if (amount <= 0 || fighter_is(target, IS_(DEAD))) {
        return;
    }
    regain(fight, target, amount);
    fighter_shake_off(fight, target, IS_(BLEED) | (fighter_hp(target) >= 0 ? IS_(STABLE) : 0));
    if (fighter_hp(target) < 0) {
        fighter_attach(fight, target, attachment_of(CONDITION_STABLE), ENDLESS);
    }
}

void fighter_give_temporary_hp(Fight *fight, Fighter *target, int amount)
{
    target->temporary_hp = clamp_int(amount, target->temporary_hp, WOUNDS_MAX);
    TELL(fight, HAPPENS_HEALED, .target = target, .harm = HARM_TEMPORARY);
}

/* Nothing stays on the dead but the mark of a death that their wounds do not account for. */
static void die(Fight *fight, Fighter *fighter)
{
    fighter->life++;
    fighter->temporary_hp = 0;
    if (fighter->attachment_count > 0) {
        fighter->attachment_count = 0;
        fighter_refresh(fight, fighter);
    }
    if (!fighter_is(fighter, IS_(DEAD))) {
        fighter->attachments[fighter->attachment_count++] = attachment_of(CONDITION_DEAD);
        fighter_refresh(fight, fighter);
    }
    fighter->has_fallen = true;
    TELL(fight, HAPPENS_WOUND_STATE, .target = fighter, .conditions = IS_(DEAD));
    if (fighter_is_in_hold(fighter)) {
        hold_review(fight, fighter);
    }
}

void fighter_slay(Fight *fight, Fighter *target)
{
    if (!fighter_is(target, IS_(DEAD))) {
        die(fight, target);
    }
}

void fighter_take_stock(Fight *fight, Fighter *fighter, Conditions before)
{
    bool is_past_saving = fighter->seared && fighter_hp(fighter) <= fighter->numbers.dies_at;
    if (before & IS_(DEAD)) {
        return;
    }
    if (fighter_is(fighter, IS_(DEAD)) || is_past_saving) {
        die(fight, fighter);
    } else if ((before ^ fighter->conditions) & WOUND_STATES) {
        fighter->has_fallen |= fighter_is(fighter, IS_(UNCONSCIOUS));
        /* What was attached has been told of already. */
        if (fighter->wound_state & ~(before | IS_(STABLE)) || !fighter_is(fighter, WOUND_STATES)) {
            TELL(fight, HAPPENS_WOUND_STATE, .target = fighter, .conditions = fighter->wound_state);
        }
    }
    if (fighter_is_in_hold(fighter)) {
        hold_review(fight, fighter);
    }
}

void fighter_revive(Fight *fight, Fighter *target)
{
    target->life++;
    target->attachment_count = 0;
    target->nonlethal = 0;
    target->seared = false;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        int left = max_int(0, target->profile->scores[ability].value - 1);
        target->score_damage[ability] = min_int(target->score_damage[ability], left);
    }
    fighter_refresh(fight, target);
    target->wounds = min_int(target->wounds, fighter_max_hp(target) - 1);
    fighter_settle(fight, target);
    TELL(fight, HAPPENS_WOUND_STATE, .target = target);
}

static void lose_one(Fight *fight, Fighter *fighter)
{
    Conditions before = fighter->conditions;
    fighter->wounds++;
    TELL(fight, HAPPENS_HURT, .target = fighter, .amount = 1, .harm = HARM_UNTYPED,
         .is_fading = true);
    fighter_settle(fight, fighter);
    fighter_take_stock(fight, fighter, before);
}

static void struggle(Fight *fight, Fighter *fighter)
{
    Check check = {.bonus = fighter->numbers.modifiers[CON] + fighter_hp(fighter),
                   .against = STABILIZE_DC};
    /* One who bleeds or burns, or who fights on in a fury, has no chance to stabilize. */
    if (fighter_is(fighter, IS_(DYING)) && !fighter_suffers_each_round(fighter)) {
        check.die = fight_die(fight, &fight->table.saves);
        check.passed = check.die == 20 || check.die + check.bonus >= STABILIZE_DC;
        TELL(fight, HAPPENS_DYING_CHECK, .target = fighter, .check = check);
    }
    if (check.passed) {
        fighter_attach(fight, fighter, attachment_of(CONDITION_STABLE), ENDLESS);
    } else {
        lose_one(fight, fighter);
    }
}

void fighter_mend_or_fade(Fight *fight, Fighter *fighter)
{
    int healing = fighter->seared ? 0 : fighter->profile->traits.healing;
    fighter->seared = false;
    if (fighter_is(fighter, IS_(DEAD))) {
        return;
    }
    if (healing > 0 && fighter->wounds + fighter->nonlethal > 0) {
        fighter_heal(fight, fighter, healing);
    } else if (fighter_hp(fighter) < 0 && !(fighter->attached & IS_(STABLE))) {
        struggle(fight, fighter);
    }
}

void fighter_exert(Fight *fight, Fighter *fighter)
{
    if (fighter_is(fighter, IS_(DISABLED))) {
        lose_one(fight, fighter);
    }
}

bool fighter_saves(Fight *fight, Fighter *fighter, Save save, int dc, const char *against)
{
    Check check = {fight_die(fight, &fight->table.saves), fighter_numbers(fighter)->saves[save], dc,
                   false};
    check.passed = die_reaches(check.die, check.bonus, dc);
    TELL(fight, HAPPENS_SAVE, .target = fighter, .name = against, .check = check, .save = save);
    return check.passed;
}
