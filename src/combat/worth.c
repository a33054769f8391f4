#include "combat/worth.h"

#include "combat/attachments.h"
#include "combat/attack.h"
#include "combat/cinematic/temper.h"
#include "combat/power_use.h"
#include "combat/rule_set.h"

#include <math.h>

/* Few fights last longer, so nothing is worth more rounds than these. */
static const double horizon = 3;

/* A kill is worth a round of the victim's blows besides. */
static double damage_worth(const Fighter *target, double damage)
{
    double left = fighter_hp(target) + target->temporary_hp + 1;
    if (target->profile->traits.ferocious) {
        left -= target->numbers.dies_at + 1;
    }
    left = fmax(left, 1);
    return damage < left ? damage : left + profile_threat(target->profile);
}

static double mean_through(const Fighter *target, Dice dice, Blow blow)
{
    /* Rounded up, so that a blow that may get through counts for something. */
    blow.amount = (int)ceil(dice_mean(dice));
    return damage_through(target, blow);
}

double volley_worth(Fighter *attacker, Fighter *target, const Volley *volley, int swings)
{
    double total = 0;
    for (size_t i = 0; i < volley->count; i++) {
        const Weapon *weapon = &volley->items[i];
        Swing swing = {attacker, target, weapon, 0};
        Blow blow = {.harm = weapon->harm, .qualities = weapon->qualities};
        double damage =
            mean_through(target, d20_damage_dice(&swing), blow) + (double)weapon->riders.count;
        for (size_t j = 0; j < weapon->extras.count; j++) {
            blow.harm = weapon->extras.items[j].harm;
            damage += mean_through(target, weapon->extras.items[j].dice, blow);
        }
        for (int j = 0; j < weapon->count * weapon->bonus_count && swings-- > 0; j++) {
            swing.bonus = weapon->bonuses[j / weapon->count];
            total += damage * (weapon->never_misses ? 1
                                                    : chance_to_reach(d20_attack_bonus(&swing),
                                                                      d20_armor_class(&swing)));
        }
    }
    return damage_worth(target, total);
}

static double rounds_of(const Power *power)
{
    const Aura *aura = &power->ability->aura;
    return aura->sustained || !dice_given(power->rounds) ? horizon
                                                         : fmin(horizon, dice_mean(power->rounds));
}

/* The share of its blows that a creature loses. */
static double hindrance_of(Condition condition)
{
    if (condition == CONDITION_NONE || condition == CONDITION_BLEED) {
        return 0;
    }
    Conditions all = conditions_in_effect(CONDITION_BIT(condition));
    if (all & IS_(HELPLESS)) {
        return 1.5;
    }
    if (all & (CANNOT_STRIKE | RUNS_AWAY)) {
        return 1;
    }
    return all & (IS_(BLINDED) | IS_(CONFUSED)) ? 0.5 : 0.15;
}

/* A point of attack or AC is about a tenth of the blows that land. */
static double aura_worth(const Power *power, const Fighter *bearer)
{
    static const double share[TARGET_COUNT] = {
        [TARGET_ATTACK] = 0.1, [TARGET_MELEE_ATTACK] = 0.1, [TARGET_DAMAGE] = 0.1,
        [TARGET_AC] = 0.07,    [TARGET_STR] = 0.1,          [TARGET_DEX] = 0.04,
        [TARGET_CON] = 0.04,   [TARGET_FORT] = 0.01,        [TARGET_REF] = 0.01,
        [TARGET_WILL] = 0.01};
    const Aura *aura = &power->ability->aura;
    double total = aura->concealment / 100.0 + (aura->condition == CONDITION_INVISIBLE ? 0.3 : 0);
    for (size_t i = 0; i < aura->bonuses.count; i++) {
        Bonus bonus = aura->bonuses.items[i];
        bonus.amount = bonus_grown(bonus.amount, power->growth);
        total += share[bonus.target] * bonus_gain(&bonus, bearer->profile->lasting);
    }
    return total * profile_threat(bearer->profile) * rounds_of(power);
}

static double chance_to_land(Fighter *user, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    int resistance = target->profile->traits.spell_resistance;
    double chance = resistance > 0 && ability->spell_level != NOT_A_SPELL
                        ? chance_to_reach(power->level, resistance)
                        : 1;
    if (ability->roll == ROLL_TOUCH || ability->roll == ROLL_ARMOR) {
        int bonus = power->has_attack_bonus ? power->attack_bonus
                                            : user->profile->bab + user->numbers.modifiers[DEX];
        chance *=
            chance_to_reach(bonus, fighter_numbers(target)->ac[ability->roll == ROLL_TOUCH][false]);
    }
    return chance;
}

static double chance_to_foil(Fighter *user, const Power *power, Fighter *target)
{
    Save save = power->ability->save;
    if (save == SAVE_MANEUVER) {
        return 1 - chance_to_reach(fighter_numbers(user)->cmb, fighter_numbers(target)->cmd[false]);
    }
    return save == SAVE_NONE ? 0 : chance_to_reach(fighter_numbers(target)->saves[save], power->dc);
}

static double harm_worth(const Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    double foiled = chance_to_foil(user, power, target);
    double damage = mean_through(target, power->damage,
                                 (Blow){0, power->harm, QUALITY_MAGIC, power->area.size_ft > 0});
    damage *=
        (ability->aura.repeats ? rounds_of(power) : 1) * (harm_is_to_score(power->harm) ? 2 : 1);
    double full = damage_worth(target, damage);
    if (ability_lingers(ability) && !fighter_bears(target, ability) &&
        !fighter_is(target, CANNOT_ACT)) {
        full += hindrance_of(ability->aura.condition) * profile_threat(target->profile) *
                    rounds_of(power) -
                aura_worth(power, target);
    }
    if (fight->is_cinematic && temper_would_rout(target, ability->attitude)) {
        full = INFINITY;
    }
    /* Nothing that can be done to a foe is better than felling it. */
    full = fmin(full, damage_worth(target, INFINITY));
    double halved = ability->save_halves ? damage_worth(target, damage / 2) : 0;
    return chance_to_land(user, power, target) * (foiled * halved + (1 - foiled) * full);
}

/* Healing in a fight pays only for those who are down, or soon will be. */
static double healing_worth(const Power *power, const Fighter *target)
{
    double amount = fmin(target->wounds, dice_mean(power->damage) *
                                             (power->ability->aura.repeats ? rounds_of(power) : 1));
    int hp = fighter_hp(target);
    if (hp <= 0) {
        bool rises = hp + amount > 0;
        bool is_fading = fighter_is(target, IS_(DYING));
        return (rises ? amount + profile_threat(target->profile) : 0) +
               (is_fading ? amount - hp : 0);
    }
    return 3 * hp <= fighter_max_hp(target) ? amount : 0;
}

static double help_worth(const Fight *fight, const Power *power, const Fighter *target)
{
    if (fighter_bears(target, power->ability)) {
        return 0;
    }
    if (power->harm == HARM_HEALING) {
        return healing_worth(power, target);
    }
    /* Later on, too little of the fight is left for it. */
    if (fighter_is_out(target) || (fight->round > 1 && power->ability->timing != TAKES_SWIFT)) {
        return 0;
    }
    double cushion = power->harm == HARM_TEMPORARY && target->temporary_hp == 0
                         ? dice_mean(power->damage) / 4
                         : 0;
    return cushion + aura_worth(power, target);
}

double power_worth(Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    const Volley *volley = power_volley(user, power);
    double total = volley ? volley_worth(user, target, volley,
                                         power->ability->timing == TAKES_FULL ? EVERY_SWING : 1)
                          : 0;
    if (power->ability->roll >= ROLL_WEAPON && !volley) {
        return 0;
    }
    int count = power_catch(fight, user, power, target);
    for (int i = 0; i < count; i++) {
        Fighter *caught = fight->scratch[i];
        if (!power_is_wasted_on(power, caught)) {
            total += power->ability->targets == TARGETS_FOES
                         ? harm_worth(fight, user, power, caught)
                         : help_worth(fight, power, caught);
        }
    }
    return total;
}
