/* One d20 swing, worked through for every fall of the dice. */
#include "combat/rule_set.h"

#include "combat/wounds.h"

enum {
    WORKABLE_DAMAGE = 10000
};

typedef struct {
    Arena *arena;
    const Swing *swing;
    bool is_workable;
} Working;

static Chances taken(Working *working, Dice dice, Blow blow, bool is_weapons_own)
{
    int most = dice.count * dice.sides + max_int(0, dice.modifier);
    working->is_workable &= most <= WORKABLE_DAMAGE;
    if (!working->is_workable || harm_is_to_score(blow.harm)) {
        return chances_certain(working->arena, 0);
    }
    Chances rolled = chances_of_dice(working->arena, dice.count, dice.sides);
    /* Vulnerability may add half as much again. */
    Chances result = chances_new(working->arena, 2 * most + 2);
    for (int sum = 0; sum < rolled.count; sum++) {
        blow.amount = sum + dice.modifier;
        Blow dealt = is_weapons_own ? blow_at_least_one(blow) : blow;
        result.of[damage_through(working->swing->target, dealt)] += rolled.of[sum];
    }
    return result;
}

static Chances own_damage(Working *working, int times)
{
    const Weapon *weapon = working->swing->weapon;
    Dice dice = d20_damage_dice(working->swing);
    dice.count *= times;
    dice.modifier *= times;
    if (!weapon->deals_damage) {
        return chances_certain(working->arena, 0);
    }
    return taken(working, dice, (Blow){.harm = weapon->harm, .qualities = weapon->qualities}, true);
}

static Chances with_extras(Working *working, Chances damage)
{
    const Weapon *weapon = working->swing->weapon;
    const Profile *attacker = working->swing->attacker->profile;
    for (size_t i = 0; i < weapon->extras.count; i++) {
        ExtraDamage extra = weapon->extras.items[i];
        Blow blow = {.harm = extra.harm, .qualities = weapon->qualities};
        damage = chances_add(working->arena, damage, taken(working, extra.dice, blow, false));
    }
    for (size_t i = 0; i < attacker->riders.count; i++) {
        const Power *rider = attacker->riders.items[i];
        if (rider->ability->timing == TAKES_HIT && power_is_plain_damage(rider)) {
            Blow blow = {.harm = rider->harm, .qualities = weapon->qualities};
            damage =
                chances_add(working->arena, damage, taken(working, rider->damage, blow, false));
        }
    }
    return damage;
}

bool d20_odds(Arena *arena, const Fight *fight, const Swing *swing, Odds *odds)
{
    (void)fight;
    const Weapon *weapon = swing->weapon;
    int bonus = d20_attack_bonus(swing);
    int ac = d20_armor_class(swing);
    double reaches = chance_to_reach(bonus, ac);
    double threatens = 0;
    for (int die = weapon->critical.threat; die <= 20; die++) {
        threatens += die_reaches(die, bonus, ac) / 20.0;
    }
    bool can_crit =
        !weapon->never_misses && !(swing->target->profile->traits.immune & THREAT(THREAT_CRITICAL));
    /* Of the hits, threatens / reaches are threats, and `reaches` of those are confirmed. */
    double critical_share = can_crit ? threatens : 0;
    odds->hit = weapon->never_misses ? 1 : reaches * (100 - d20_miss_chance(swing)) / 100;
    odds->critical = odds->hit * critical_share;

    Working working = {arena, swing, true};
    Chances plain = own_damage(&working, 1);
    Chances critical = own_damage(&working, weapon->critical.multiplier);
    odds->damage = with_extras(&working, chances_mix(arena, plain, critical, critical_share));
    return working.is_workable;
}
