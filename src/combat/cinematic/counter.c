#include "combat/cinematic/counter.h"

#include "combat/aim.h"
#include "combat/hands.h"
#include "combat/hold.h"
#include "combat/rule_set.h"

enum {
    COUNTER_PENALTY = -4
};

static bool can_counter(const Fighter *defender, const Fighter *attacker, const Weapon *weapon)
{
    return fighter_fights_plainly(defender) && !defender->has_countered &&
           !fighter_is(defender, CANNOT_STRIKE | IS_(PRONE)) && !fighter_is_in_hold(defender) &&
           !is_caught_off_guard(attacker, defender) && fighter_has_a_body(attacker) &&
           is_in_reach(defender, attacker) && weapon->deals_damage &&
           attacker->profile->size <= defender->profile->size + 1;
}

static Fighter *friend_in_the_way(Fight *fight, const Fighter *attacker)
{
    Fighter *chosen = NULL;
    int count = 0;
    for (int i = 0; i < fight->standing[attacker->side]; i++) {
        Fighter *other = fight->ranks[attacker->side][i];
        if (other != attacker && !is_screened(fight, other) && is_in_reach(attacker, other) &&
            random_below(&fight->random, ++count) == 0) {
            chosen = other;
        }
    }
    return chosen;
}

static bool has_a_blade(const Fighter *attacker, const Weapon *weapon)
{
    const ShapePart *part = weapon->flourish.part;
    return part && part->edge != EDGE_BASH && hands_holding(attacker);
}

static void turn_blow(Fight *fight, Fighter *attacker, Fighter *victim, Weapon weapon)
{
    Aim aim = attacker->aim;
    weapon.never_misses = true;
    weapon.riders.count = 0;
    /* A blow after the first brings no sneak attack. */
    weapon.flourish =
        (Flourish){MANNER_TURNED, weapon.flourish.move, 1, weapon.flourish.part, 0, 0};
    assault_swing(fight, &(Assault){.attacker = attacker, .target = victim}, &weapon, 0);
    attacker->aim = aim;
}

void counter_try(Fight *fight, const Assault *assault, const Weapon *weapon)
{
    Fighter *defender = assault->target;
    Fighter *attacker = assault->attacker;
    if (!can_counter(defender, attacker, weapon)) {
        return;
    }
    defender->has_countered = true;
    /* The table's next roll is meant for the next attack. */
    TableDice table = fight->table.attacks;
    fight->table.attacks.left = 0;
    Check check = maneuver_check(fight, defender, attacker, COUNTER_PENALTY);
    fight->table.attacks = table;
    if (!check.passed) {
        return;
    }
    Fighter *bystander = friend_in_the_way(fight, attacker);
    Counter possible[3] = {COUNTER_REFLECT};
    int count = 1;
    if (bystander) {
        possible[count++] = COUNTER_REDIRECT;
    }
    if (has_a_blade(attacker, weapon)) {
        possible[count++] = COUNTER_BLADE_CATCH;
    }
    Counter counter = possible[random_below(&fight->random, count)];
    TELL(fight, HAPPENS_COUNTER, defender, attacker, weapon->name, check, .amount = (int)counter);
    if (counter == COUNTER_BLADE_CATCH) {
        hands_disarm(fight, attacker, false);
    } else {
        turn_blow(fight, attacker, counter == COUNTER_REDIRECT ? bystander : attacker, *weapon);
    }
}
