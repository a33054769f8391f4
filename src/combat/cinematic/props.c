#include "combat/cinematic/props.h"

#include "combat/aim.h"
#include "combat/cinematic/combo.h"

enum {
    AMBUSH_BONUS = 4
};

Weapon prop_as_weapon(const Fighter *wielder, const Prop *prop, Line line)
{
    const Profile *profile = wielder->profile;
    bool is_fit = line == LINE_MELEE ? dice_given(prop->damage) : prop->is_made_to_throw;
    bool in_both_hands = line == LINE_MELEE && prop_is_unwieldy(prop, fighter_lift_lb(wielder));
    return (Weapon){.name = prop->name,
                    .line = line,
                    .grip = GRIP_HELD,
                    .count = 1,
                    .bonuses = &profile->plain_bonuses[line][!is_fit],
                    .bonus_count = 1,
                    .deals_damage = true,
                    .harm = prop->is_soft ? HARM_NONLETHAL : HARM_PHYSICAL,
                    .critical = is_fit ? prop->critical : critical_ordinary,
                    .strength_halves = in_both_hands ? 3 : 2,
                    .increment_ft = IMPROVISED_INCREMENT_FT,
                    .range_ft = prop_range_ft(prop, fighter_lift_lb(wielder)),
                    .parts = prop->parts};
}

int prop_settle_impact(const Fighter *wielder, const Prop *prop, Weapon *weapon)
{
    const ShapePart *part = weapon->flourish.part;
    Impact impact = prop_impact(prop, part ? part->edge : EDGE_BASH);
    int strength = wielder->profile->numbers.modifiers[STR];
    weapon->damage =
        dice_add_damage(impact.damage, strength_damage(strength, weapon->strength_halves));
    return impact.stun_dc;
}

static bool is_taken(const Fight *fight, const Prop *prop)
{
    for (int i = 0; i < fight->count; i++) {
        if (fight->fighters[i].prop == prop) {
            return true;
        }
    }
    return false;
}

const Prop *props_find(const Fight *fight, const Fighter *fighter, int distance_ft)
{
    const Prop *best = NULL;
    for (size_t i = 0; fighter->profile->has_hands && i < fight->props.count; i++) {
        const Prop *prop = &fight->props.items[i];
        if (prop_range_ft(prop, fighter_lift_lb(fighter)) >= max_int(1, distance_ft) &&
            (!best || prop->weight_lb > best->weight_lb) && !is_taken(fight, prop)) {
            best = prop;
        }
    }
    return best;
}

void props_grab(Fight *fight, Fighter *fighter, const Prop *prop)
{
    TELL(fight, HAPPENS_PICK_UP, fighter, .name = prop->name);
    fighter->prop = prop;
}

void props_hurl(Fight *fight, Fighter *thrower, const Prop *prop, Fighter *target, int bonus)
{
    Weapon weapon = prop_as_weapon(thrower, prop, LINE_RANGED);
    weapon.flourish.manner = MANNER_HURL;
    combo_single_blow(fight, &(Assault){thrower, target, .bonus = bonus}, weapon, weapon.bonuses[0],
                      prop);
}

/* It lets the thing fall afterwards, and fights on with its own weapons. */
static void ambush(Fight *fight, Fighter *lurker, Fighter *victim)
{
    const Prop *prop = props_find(fight, lurker, 0);
    const Volley *own = lurker->profile->arms[LINE_MELEE].best;
    Assault assault = {lurker, victim, own, .swings = 1, .bonus = AMBUSH_BONUS};
    TELL(fight, HAPPENS_AMBUSH, lurker, victim, .name = prop ? prop->name : NULL);
    Listener listen = fight_hush(fight);
    fighter_approach(fight, lurker, victim, INT32_MAX, lurker->profile->reach_ft);
    fight->listen = listen;
    if (prop) {
        Weapon weapon = prop_as_weapon(lurker, prop, LINE_MELEE);
        combo_single_blow(fight, &assault, weapon, weapon.bonuses[0], prop);
    } else {
        assault_make(fight, &assault);
    }
}

void props_spring_ambushes(Fight *fight)
{
    for (int i = 0; i < fight->count; i++) {
        Fighter *lurker = &fight->fighters[i];
        if (!lurker->lurks || !lurker->is_present) {
            continue;
        }
        lurker->lurks = false;
        bool is_able = fight->is_cinematic && !lurker->surprised &&
                       !fighter_is(lurker, CANNOT_STRIKE) &&
                       (lurker->profile->arms[LINE_MELEE].best || props_find(fight, lurker, 0));
        Fighter *victim = is_able ? choose_target(fight, lurker, LINE_RANGED) : NULL;
        if (victim) {
            ambush(fight, lurker, victim);
        }
    }
}
