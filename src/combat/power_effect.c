/* What an ability does to one creature that it has reached. */
#include "combat/power_use.h"

#include "combat/attachments.h"
#include "combat/cinematic/temper.h"
#include "combat/maneuver.h"

bool power_is_wasted_on(const Power *power, const Fighter *target)
{
    const AbilityRule *ability = power->ability;
    const Profile *profile = target->profile;
    Threats threats = ability->threats;
    /* What deals damage as well still does that to one who is immune to its condition. */
    if (!dice_given(power->damage)) {
        threats |= condition_rules[ability->aura.condition].threats;
    }
    if (ability->spell_level != NOT_A_SPELL && ability->targets == TARGETS_FOES) {
        threats |= THREAT(THREAT_SPELL);
    }
    return (threats & profile->traits.immune) || fighter_is(target, IS_(DEAD)) ||
           (ability->only_type && profile->type_id && ability->only_type != profile->type_id) ||
           (power->harm == HARM_HEALING && profile->is_lifeless) ||
           (power->harm == HARM_POSITIVE && !profile->is_undead) ||
           (ability->save == SAVE_MANEUVER && !fighter_has_a_body(target)) ||
           (ability->save == SAVE_FORT && profile->is_lifeless && !ability->save_halves);
}

static bool foils_maneuver(Fight *fight, Fighter *user, Fighter *target, const char *name)
{
    Check check = maneuver_check(fight, user, target, 0);
    TELL(fight, HAPPENS_SAVE, user, target, name, .check = check, .save = SAVE_MANEUVER);
    return !check.passed;
}

static bool is_foiled(Fight *fight, Fighter *user, Fighter *target, const Power *power)
{
    const AbilityRule *ability = power->ability;
    if (ability->save == SAVE_MANEUVER) {
        return foils_maneuver(fight, user, target, ability->name);
    }
    int resistance =
        ability->aura.condition == CONDITION_STUNNED ? fighter_stun_resistance(target) : 0;
    return ability->save != SAVE_NONE &&
           fighter_saves(fight, target, ability->save, power->dc - resistance, ability->name);
}

static int after_save(const Fighter *target, const AbilityRule *ability, int amount, bool saved)
{
    const Traits *traits = &target->profile->traits;
    bool can_evade =
        ability->save == SAVE_REF && ability->save_halves && !fighter_is(target, IS_(HELPLESS));
    if (saved) {
        return ability->save_halves && !(can_evade && (traits->evasion || traits->improved_evasion))
                   ? amount / 2
                   : 0;
    }
    return can_evade && traits->improved_evasion ? amount / 2 : amount;
}

void risk_massive_damage(Fight *fight, Fighter *target, int amount)
{
    if (is_massive_damage(fight, target, amount) &&
        !fighter_saves(fight, target, SAVE_FORT, MASSIVE_DAMAGE_DC, "massive damage")) {
        fighter_slay(fight, target);
    }
}

void blow_deliver(Fight *fight, Fighter *target, Blow blow, const char *cause)
{
    if (blow.harm == HARM_HEALING) {
        fighter_heal(fight, target, blow.amount);
    } else if (blow.harm == HARM_TEMPORARY) {
        fighter_give_temporary_hp(fight, target, blow.amount);
    } else {
        Wound wound = {.target = target, .cause = cause};
        wound_add(fight, &wound, blow);
        wound_deal(fight, &wound);
        risk_massive_damage(fight, target, wound.lethal);
    }
}

/* Damage to a score comes at once, and so has had the first of its rounds. */
static bool starts_at_once(const Power *power)
{
    return !power->ability->aura.repeats || harm_is_to_score(power->harm);
}

static void linger(Fight *fight, const Fighter *user, Fighter *target, const Power *power)
{
    const Aura *aura = &power->ability->aura;
    int rounds = ENDLESS;
    if (power_is_timed(power)) {
        rounds =
            dice_roll(power->rounds, &fight->random) - (aura->repeats && starts_at_once(power));
    }
    Attachment attachment = attachment_of_power(power);
    /* Only its user can keep it up, whoever's turn it was begun in. */
    attachment.anchor = aura->sustained ? user->profile->id : 0;
    if (aura->condition == CONDITION_STABLE) {
        fighter_shake_off(fight, target, IS_(BLEED));
        attachment = attachment_of(CONDITION_STABLE);
        rounds = fighter_hp(target) < 0 ? ENDLESS : 0;
    }
    bool is_immune =
        (condition_rules[aura->condition].threats & target->profile->traits.immune) != 0;
    if (rounds > 0 && !is_immune && !fighter_is(target, IS_(DEAD))) {
        fighter_attach(fight, target, attachment, rounds);
    }
}

/* False if it came to nothing. */
static bool take_effect(Fight *fight, Fighter *user, Fighter *target, const Power *power,
                        int amount)
{
    const AbilityRule *ability = power->ability;
    if (power_is_wasted_on(power, target)) {
        if (!fighter_is(target, IS_(DEAD))) {
            TELL(fight, HAPPENS_UNAFFECTED, .target = target, .name = ability->name);
        }
        return false;
    }
    bool saved = is_foiled(fight, user, target, power);
    amount = after_save(target, ability, amount, saved);
    if (amount > 0 && starts_at_once(power)) {
        /* A trap's spikes are no more magic than a sword. */
        unsigned qualities =
            power->harm == HARM_PHYSICAL && ability->spell_level == NOT_A_SPELL ? 0 : QUALITY_MAGIC;
        blow_deliver(fight, target, (Blow){amount, power->harm, qualities, power->area.size_ft > 0},
                     NULL);
    }
    if (!saved && ability_lingers(ability)) {
        linger(fight, user, target, power);
    }
    if (!saved && fight->is_cinematic) {
        temper_move(fight, target, ability->attitude);
    }
    return !saved;
}

void power_affect_by(Fight *fight, Fighter *user, Fighter *target, const Power *power, int amount)
{
    if (take_effect(fight, user, target, power, amount) && power->inflicts) {
        take_effect(fight, user, target, power->inflicts,
                    dice_roll(power->inflicts->damage, &fight->random));
    }
}

void power_affect(Fight *fight, Fighter *user, Fighter *target, const Power *power)
{
    power_affect_by(fight, user, target, power, dice_roll(power->damage, &fight->random));
}
