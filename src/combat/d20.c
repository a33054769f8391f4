#include "combat/rule_set.h"

#include "combat/aim.h"

enum {
    CHARGE_PENALTY = -2,
    RANGE_PENALTY = -2,
    UNSEEN_MISS_CHANCE = 50,
};

int d20_armor_class(const Swing *swing)
{
    Fighter *target = swing->target;
    int ac = fighter_numbers(target)
                 ->ac[swing->weapon->touch][is_caught_off_guard(swing->attacker, target)];
    for (Conditions left = target->conditions; left; left &= left - 1) {
        const ConditionRule *rule = &condition_rules[condition_first(left)];
        ac += swing->weapon->line == LINE_MELEE ? rule->ac_in_melee : rule->ac_at_range;
    }
    return ac + swing->weapon->flourish.guard + (target->charged ? CHARGE_PENALTY : 0);
}

int d20_attack_bonus(const Swing *swing)
{
    const Weapon *weapon = swing->weapon;
    int bonus = swing->bonus + fighter_numbers(swing->attacker)->attack[weapon->line];
    if (weapon->line == LINE_RANGED && weapon->increment_ft > 0) {
        bonus += RANGE_PENALTY * (max_int(0, distance_between(swing->attacker, swing->target) - 1) /
                                  weapon->increment_ft);
    }
    return bonus;
}

int d20_miss_chance(const Swing *swing)
{
    bool is_unseen =
        fighter_is(swing->attacker, IS_(BLINDED)) || fighter_is(swing->target, IS_(INVISIBLE));
    return max_int(swing->target->concealment, is_unseen ? UNSEEN_MISS_CHANCE : 0);
}

Dice d20_damage_dice(const Swing *swing)
{
    const Weapon *weapon = swing->weapon;
    const Numbers *now = fighter_numbers(swing->attacker);
    int before = swing->attacker->profile->numbers.modifiers[STR];
    Dice dice = weapon->damage;
    if (now->modifiers[STR] != before) {
        dice.modifier += strength_damage(now->modifiers[STR], weapon->strength_halves) -
                         strength_damage(before, weapon->strength_halves);
    }
    dice.modifier += now->damage;
    return dice;
}

static bool threatens(const Swing *swing, Check attack)
{
    return attack.die >= swing->weapon->critical.threat &&
           !(swing->target->profile->traits.immune & THREAT(THREAT_CRITICAL));
}

static Landing land(Fight *fight, const Swing *swing)
{
    Check check = {0};
    int confirmation = 0;
    HappeningType outcome = HAPPENS_HIT;
    if (!swing->weapon->never_misses) {
        check = (Check){fight_die(fight, &fight->table.attacks), d20_attack_bonus(swing),
                        d20_armor_class(swing), false};
        int miss_chance = d20_miss_chance(swing);
        if (!die_reaches(check.die, check.bonus, check.against)) {
            outcome = HAPPENS_MISS;
        } else if (miss_chance > 0 && random_below(&fight->random, 100) < miss_chance) {
            outcome = HAPPENS_CONCEALED;
        } else if (threatens(swing, check)) {
            confirmation = fight_die(fight, &fight->table.confirmations);
            bool is_confirmed = die_reaches(confirmation, check.bonus, check.against);
            outcome = is_confirmed ? HAPPENS_CRITICAL : HAPPENS_HIT;
        }
    }
    TELL(fight, outcome, swing->attacker, swing->target, swing->weapon->name, .check = check,
         .confirmation = confirmation, .flourish = swing->weapon->flourish);
    if (outcome == HAPPENS_CRITICAL) {
        return LANDS_CRITICAL;
    }
    return outcome == HAPPENS_HIT ? LANDS_HIT : LANDS_NOT;
}

static int damage(Fight *fight, const Swing *swing, Landing landing)
{
    Dice dice = d20_damage_dice(swing);
    int total = dice_roll(dice, &fight->random);
    for (int i = 1; landing == LANDS_CRITICAL && i < swing->weapon->critical.multiplier; i++) {
        total += dice_roll(dice, &fight->random);
    }
    return total;
}

static int starting_health(Fight *fight, const Fighter *fighter)
{
    (void)fight, (void)fighter;
    return 0;
}

const RuleSet d20_rules = {starting_health, land, damage, d20_odds, .has_massive_damage = true};
