#include "combat/attack.h"

#include "combat/aim.h"
#include "combat/attachments.h"
#include "combat/cinematic/combo.h"
#include "combat/cinematic/props.h"
#include "combat/hands.h"
#include "combat/power_use.h"
#include "combat/wounds.h"

enum {
    FLANKING_BONUS = 2,
    SNEAK_RANGE_FT = 30,
};

typedef struct {
    Swing swing;
    Landing landing;
    bool is_sneak;
} Hit;

static bool allows_sneak(const Swing *swing, bool flanking)
{
    return swing->attacker->profile->sneaks &&
           (flanking || is_caught_off_guard(swing->attacker, swing->target)) &&
           d20_miss_chance(swing) == 0 &&
           distance_between(swing->attacker, swing->target) <= SNEAK_RANGE_FT;
}

static bool rides(const Fight *fight, const Hit *hit, const Power *rider)
{
    return (rider->ability->timing == TAKES_HIT || hit->is_sneak) &&
           hit->swing.weapon->flourish.blow == 0 &&
           power_is_ready(fight, hit->swing.attacker, rider);
}

/* Precision damage is the weapon's own, so DR counts once against both. Other dice go apart. */
static int add_riding_dice(Fight *fight, const Hit *hit, Wound *wound)
{
    const Profile *attacker = hit->swing.attacker->profile;
    int precision = 0;
    for (size_t i = 0; i < attacker->riders.count; i++) {
        const Power *rider = attacker->riders.items[i];
        bool is_precise = rider->harm == HARM_PRECISION;
        bool is_wasted =
            is_precise && (wound->target->profile->traits.immune & THREAT(HARM_PRECISION));
        if (!power_is_plain_damage(rider) || !rides(fight, hit, rider) || is_wasted) {
            continue;
        }
        power_spend(fight, hit->swing.attacker, rider);
        int amount = dice_roll(rider->damage, &fight->random);
        if (is_precise) {
            TELL(fight, HAPPENS_USE, hit->swing.attacker, .name = rider->ability->name);
            precision += amount;
        } else {
            wound_add(fight, wound,
                      (Blow){amount, rider->harm, hit->swing.weapon->qualities, false});
        }
    }
    return precision;
}

/* A fraction is rounded by lot, so that small blows come to their share in the end. */
static int share_of_move(Fight *fight, const Flourish *flourish, int amount)
{
    const int whole = 100;
    int64_t share =
        ((int64_t)amount * flourish->move->share + random_below(&fight->random, whole)) / whole;
    return amount < 1 ? amount : max_int(1, (int)share) + flourish->worn_down;
}

static void roll_damage(Fight *fight, const Hit *hit, Wound *wound)
{
    const Weapon *weapon = hit->swing.weapon;
    Blow blow = {.harm = weapon->harm, .qualities = weapon->qualities};
    /* What the table rolled is the whole of it. */
    if (fight->table.damage.left > 0) {
        blow.amount = fight_die(fight, &fight->table.damage);
        wound_add(fight, wound, blow);
        return;
    }
    int precision = add_riding_dice(fight, hit, wound);
    if (weapon->deals_damage) {
        blow.amount = fight->rule_set->damage(fight, &hit->swing, hit->landing);
        if (weapon->flourish.move) {
            blow.amount = share_of_move(fight, &weapon->flourish, blow.amount);
        }
        blow.amount += precision;
        wound_add(fight, wound, blow_at_least_one(blow));
    }
    for (size_t i = 0; i < weapon->extras.count; i++) {
        ExtraDamage extra = weapon->extras.items[i];
        wound_add(
            fight, wound,
            (Blow){dice_roll(extra.dice, &fight->random), extra.harm, weapon->qualities, false});
    }
}

static void apply_riders(Fight *fight, const Hit *hit, bool got_through)
{
    Fighter *attacker = hit->swing.attacker;
    const Weapon *weapon = hit->swing.weapon;
    /* A blow that leaves no mark carries no poison, but it can still trip. */
    for (size_t i = 0; i < weapon->riders.count; i++) {
        const Power *rider = &weapon->riders.items[i];
        if (got_through || rider->ability->save == SAVE_MANEUVER) {
            power_affect(fight, attacker, hit->swing.target, rider);
        }
    }
    for (size_t i = 0; got_through && i < attacker->profile->riders.count; i++) {
        const Power *rider = attacker->profile->riders.items[i];
        if (!power_is_plain_damage(rider) && rides(fight, hit, rider)) {
            power_spend(fight, attacker, rider);
            power_affect(fight, attacker, hit->swing.target, rider);
        }
    }
}

static Wound strike_home(Fight *fight, const Hit *hit)
{
    Fighter *target = hit->swing.target;
    Wound wound = {.target = target};
    roll_damage(fight, hit, &wound);
    wound_deal(fight, &wound);
    risk_massive_damage(fight, target, wound.lethal);
    apply_riders(fight, hit, wound.blows == 0 || wound.lethal + wound.nonlethal > 0);
    return wound;
}

void fighter_reveal(Fight *fight, Fighter *fighter)
{
    for (int i = 0; fighter_is(fighter, IS_(INVISIBLE)) && i < fighter->attachment_count; i++) {
        const Attachment *borne = &fighter->attachments[i];
        if (borne->ability && borne->condition == CONDITION_INVISIBLE) {
            fighter_dispel(fight, fighter, borne->ability);
        }
    }
}

/* Inline, since the book style's simulator spends most of its time here. */
static inline __attribute__((always_inline)) Landing swing_once(Fight *fight, Assault *assault,
                                                                const Weapon *weapon, int bonus)
{
    bool flanking = assault->flanking && weapon->line == LINE_MELEE &&
                    !(assault->target->profile->traits.immune & THREAT(THREAT_FLANKING));
    Hit hit = {.swing = {assault->attacker, assault->target, weapon,
                         bonus + assault->bonus + (flanking ? FLANKING_BONUS : 0)}};
    assault->attacker->aim = aim_at(assault->target);
    hit.is_sneak = allows_sneak(&hit.swing, flanking);
    hit.landing = fight->rule_set->land(fight, &hit.swing);
    if (hit.landing != LANDS_NOT) {
        assault->absorbed = strike_home(fight, &hit).absorbed;
        if (assault->rider) {
            power_affect(fight, assault->attacker, assault->target, assault->rider);
            assault->rider = NULL;
        }
    }
    if (fighter_is(assault->attacker, IS_(INVISIBLE))) {
        fighter_reveal(fight, assault->attacker);
    }
    return hit.landing;
}

Landing assault_swing(Fight *fight, Assault *assault, const Weapon *weapon, int bonus)
{
    return swing_once(fight, assault, weapon, bonus);
}

/* Its hands may hold something else by now, and a counter may have felled it. */
static __attribute__((noinline)) void swing_as_it_can(Fight *fight, Assault *assault,
                                                      const Weapon *planned, int bonus)
{
    Weapon weapon;
    if (fighter_is(assault->attacker, CANNOT_STRIKE) ||
        !hands_swing(fight, assault->attacker, planned, &weapon, &bonus)) {
        return;
    }
    if (fight->is_cinematic) {
        combo_swing(fight, assault, weapon, bonus);
    } else {
        assault_swing(fight, assault, &weapon, bonus);
    }
}

static bool find_next_target(Fight *fight, Assault *assault, Line line)
{
    Fighter *next = assault->moves_on ? choose_target(fight, assault->attacker, line) : NULL;
    if (!next || (line == LINE_MELEE && !is_in_reach(assault->attacker, next))) {
        return false;
    }
    assault->target = next;
    assault->flanking =
        assault->attacker->profile->sneaks && is_flanked(fight, assault->attacker, next);
    return true;
}

void assault_make(Fight *fight, Assault *assault)
{
    /* One who is set on the fallen keeps at it until they are dead. */
    Conditions enough = fighter_is_out(assault->target) ? IS_(DEAD) : OUT_OF_THE_FIGHT;
    for (size_t i = 0; i < assault->volley->count; i++) {
        const Weapon *weapon = &assault->volley->items[i];
        for (int swing = 0; swing < weapon->count * weapon->bonus_count; swing++) {
            if (assault->swings-- == 0 || (fighter_is(assault->target, enough) &&
                                           !find_next_target(fight, assault, weapon->line))) {
                return;
            }
            int bonus = weapon->bonuses[weapon->count == 1 ? swing : swing / weapon->count];
            if (fight->is_cinematic || assault->attacker->dropped) {
                swing_as_it_can(fight, assault, weapon, bonus);
            } else {
                swing_once(fight, assault, weapon, bonus);
            }
        }
    }
}

/* What it has in its hands by now, in place of the weapon of its routine. */
static Weapon finishing_weapon(const Fight *fight, const Fighter *attacker, const Weapon *planned)
{
    Weapon weapon;
    int bonus = 0;
    hands_swing(fight, attacker, planned, &weapon, &bonus);
    if (attacker->prop && weapon.line == LINE_MELEE && weapon.grip == GRIP_HELD) {
        prop_settle_impact(attacker, attacker->prop, &weapon);
    }
    return weapon;
}

void coup_de_grace(Fight *fight, Fighter *attacker, Fighter *target, const Weapon *planned)
{
    const Weapon weapon = finishing_weapon(fight, attacker, planned);
    const Traits *traits = &target->profile->traits;
    bool has_vitals = !(traits->immune & THREAT(THREAT_CRITICAL));
    Hit hit = {{attacker, target, &weapon, 0},
               has_vitals ? LANDS_CRITICAL : LANDS_HIT,
               attacker->profile->sneaks};
    TELL(fight, has_vitals ? HAPPENS_CRITICAL : HAPPENS_HIT, attacker, target, .name = weapon.name,
         .flourish.manner = fight->is_cinematic ? MANNER_FINISHING : MANNER_PLAIN);
    int damage = strike_home(fight, &hit).lethal;
    bool can_die = has_vitals && damage > 0 && !target->profile->dies_at_zero &&
                   (!traits->regenerates || target->seared) && !fighter_is(target, IS_(DEAD));
    if (can_die && !fighter_saves(fight, target, SAVE_FORT, 10 + damage, "death")) {
        fighter_slay(fight, target);
    }
}
