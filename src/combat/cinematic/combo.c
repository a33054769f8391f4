#include "combat/cinematic/combo.h"

#include "combat/aim.h"
#include "combat/cinematic/counter.h"
#include "combat/cinematic/props.h"
#include "combat/cinematic/temper.h"
#include "combat/maneuver.h"

enum {
    BLOWS_MAX = 6, /* of a tree whose extenders lead to each other */
    PUMMEL_BONUS = 4,
    IN_PASSING_PENALTY = -5, /* on a trip or a disarm that comes with a blow */
    UNNERVING = -3,
    DAMAGE_TYPES = QUALITY_BLUDGEONING | QUALITY_PIERCING | QUALITY_SLASHING,
};

/* By weight, among all its parts or among those of one edge. NULL if it has none such. */
static const ShapePart *choose_part(Fight *fight, ShapeParts parts, const Move *move)
{
    const ShapePart *chosen = NULL;
    int total = 0;
    for (size_t i = 0; i < parts.count; i++) {
        const ShapePart *part = &parts.items[i];
        if (move && move->has_edge && part->edge != move->edge) {
            continue;
        }
        total += part->weight;
        if (!chosen || (part->weight > 0 && random_below(&fight->random, total) < part->weight)) {
            chosen = part;
        }
    }
    return chosen;
}

/* An opener is as likely as the parts that it strikes with. A later move can use any part. */
static int weight_with(const Move *move, const Weapon *weapon)
{
    int likelihood = 0;
    bool has_part = !move->has_edge;
    for (size_t i = 0; i < weapon->parts.count; i++) {
        const ShapePart *part = &weapon->parts.items[i];
        if (!move->has_edge || part->edge == move->edge) {
            has_part = true;
            likelihood += part->weight;
        }
    }
    bool goes_by_parts = move->step == MOVE_OPENER && weapon->parts.count > 0;
    return move->weight * (goes_by_parts ? likelihood : has_part);
}

/* An opener, if there is no `last`. NULL if nothing follows. */
static const Move *choose_move(Fight *fight, const Stance *stance, const Move *last,
                               const Weapon *weapon)
{
    const Move *chosen = NULL;
    int total = 0;
    for (size_t i = 0; i < stance->moves.count; i++) {
        const Move *move = &stance->moves.items[i];
        bool follows = last ? move_follows(move, (size_t)(last - stance->moves.items))
                            : move->step == MOVE_OPENER;
        int weight = follows ? weight_with(move, weapon) : 0;
        if (weight > 0) {
            total += weight;
            chosen = random_below(&fight->random, total) < weight ? move : chosen;
        }
    }
    return chosen;
}

static unsigned quality_of_edge(Edge edge)
{
    if (edge == EDGE_PIERCE || edge == EDGE_BASH) {
        return edge == EDGE_PIERCE ? QUALITY_PIERCING : QUALITY_BLUDGEONING;
    }
    return QUALITY_SLASHING;
}

Landing combo_single_blow(Fight *fight, Assault *assault, Weapon weapon, int bonus,
                          const Prop *prop)
{
    Fighter *attacker = assault->attacker;
    Fighter *target = assault->target;
    Flourish *flourish = &weapon.flourish;
    flourish->part = choose_part(fight, weapon.parts, flourish->move);
    flourish->guard = fighter_guard(attacker, target);
    if (flourish->part) {
        weapon.qualities &= ~(unsigned)DAMAGE_TYPES;
        weapon.qualities |= quality_of_edge(flourish->part->edge);
    }
    int stun_dc = prop ? prop_settle_impact(attacker, prop, &weapon) : 0;
    Landing landing =
        assault_swing(fight, assault, &weapon, bonus + mood_daring(fighter_mood(attacker)));
    if (landing != LANDS_NOT) {
        target->grudge = aim_at(attacker);
        if (stun_dc) {
            fighter_risk_stun(fight, target, stun_dc);
        }
    } else if (weapon.line == LINE_MELEE) {
        counter_try(fight, assault, &weapon);
    }
    return landing;
}

static void work_effect(Fight *fight, const Assault *assault, MoveEffect effect)
{
    Attempt attempt = {effect == MOVE_TRIPS ? MANEUVER_TRIP : MANEUVER_DISARM, assault->attacker,
                       assault->target, IN_PASSING_PENALTY};
    if (effect == MOVE_STUNS) {
        fighter_risk_stun(fight, assault->target, might_dc(assault->attacker));
    } else if (effect == MOVE_UNNERVES) {
        temper_move(fight, assault->target, UNNERVING);
    } else if (effect != MOVE_JUST_HURTS) {
        maneuver_make_safely(fight, attempt);
    }
}

/* Poison, flames and a sneak attack come once, with the opener. */
static void walk(Fight *fight, Assault *assault, Weapon weapon, int bonus, const Stance *stance)
{
    Flourish *flourish = &weapon.flourish;
    bool has_reduction = assault->target->profile->traits.reductions.count > 0;
    while (flourish->move && flourish->blow < BLOWS_MAX) {
        const Move *move = flourish->move;
        if (combo_single_blow(fight, assault, weapon, bonus + move->attack, NULL) == LANDS_NOT ||
            fighter_is_out(assault->target)) {
            return;
        }
        work_effect(fight, assault, move->effect);
        weapon.extras.count = weapon.riders.count = 0;
        flourish->worn_down = has_reduction ? assault->absorbed : 0;
        flourish->move = choose_move(fight, stance, move, &weapon);
        flourish->blow++;
    }
}

void combo_swing(Fight *fight, Assault *assault, Weapon weapon, int bonus)
{
    const Fighter *attacker = assault->attacker;
    const Fighter *holder = assault->target->held_by;
    bool is_melee = weapon.line == LINE_MELEE;
    const Prop *prop = is_melee && weapon.grip == GRIP_HELD ? attacker->prop : NULL;
    const Stance *stance = attacker->profile->stances[weapon.grip];
    if (!is_melee && weapon.grip == GRIP_HELD) {
        weapon.flourish.manner = MANNER_SHOT;
    } else if (is_melee && holder && holder->side == attacker->side) {
        weapon.flourish.manner = MANNER_PUMMEL;
        bonus += PUMMEL_BONUS;
    } else if (is_melee && stance && !prop && !assault->has_opened && weapon.deals_damage &&
               !weapon.touch && !weapon.never_misses && !assault->is_rolled_at_table) {
        assault->has_opened = true;
        weapon.flourish.move = choose_move(fight, stance, NULL, &weapon);
    }
    if (weapon.flourish.move) {
        walk(fight, assault, weapon, bonus, stance);
        return;
    }
    combo_single_blow(fight, assault, weapon, bonus, prop);
    if (prop && prop_is_unwieldy(prop, fighter_lift_lb(attacker))) {
        assault->swings = 0;
    }
}
