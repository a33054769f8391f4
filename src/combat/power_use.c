/* An ability's cost, and its way to its targets. */
#include "combat/power_use.h"

#include "combat/aim.h"
#include "combat/attack.h"
#include "combat/hands.h"
#include "combat/rule_set.h"
#include "combat/shots.h"

enum {
    BOTH_ROWS_FT = 20, /* an area this large takes in both rows */
};

int power_uses_left(const Fighter *user, const Power *power)
{
    if (power->pool == NO_POOL) {
        return UNLIMITED;
    }
    return max_int(0,
                   user->profile->powers.pools.items[power->pool].size - user->spent[power->pool]);
}

bool power_uses_up_an_item(const Fighter *user, const Power *power)
{
    return power->pool != NO_POOL && user->profile->powers.pools.items[power->pool].item_id != 0;
}

bool power_is_ready(const Fight *fight, const Fighter *user, const Power *power)
{
    return power_uses_left(user, power) > 0 &&
           user->ready_round[power - user->profile->powers.list.items] <= fight->round;
}

void power_spend(Fight *fight, Fighter *user, const Power *power)
{
    if (power->pool != NO_POOL) {
        user->spent[power->pool]++;
    }
    if (dice_given(power->cooldown)) {
        user->ready_round[power - user->profile->powers.list.items] =
            fight->round + dice_roll(power->cooldown, &fight->random);
    }
}

const Volley *power_volley(const Fighter *user, const Power *power)
{
    if (power->ability->roll < ROLL_WEAPON) {
        return NULL;
    }
    return power->ability->kind == ABILITY_MELEE ? user->profile->arms[LINE_MELEE].best
                                                 : hands_shots(user);
}

int power_range(const Fighter *user, const Power *power)
{
    const AbilityRule *ability = power->ability;
    if (ability->kind == ABILITY_MELEE || power->is_drunk) {
        return max_int(user->profile->reach_ft, power->is_drunk ? 0 : ability->range_ft);
    }
    if (power_volley(user, power)) {
        return power_volley(user, power)->items[0].range_ft;
    }
    if (ability->range_ft > 0) {
        return ability->range_ft;
    }
    return power->area.size_ft > 0 ? power->area.size_ft : UNLIMITED;
}

static bool is_around_user(const Power *power)
{
    return power->area.size_ft > 0 &&
           (power->ability->range_ft == 0 || power->area.shape != SHAPE_BURST);
}

static int room_in(Spread area)
{
    if (area.most_targets > 0) {
        return area.most_targets;
    }
    if (area.shape == SHAPE_LINE) {
        return 2;
    }
    return area.size_ft / SQUARE_FT * (area.shape == SHAPE_BURST ? 2 : 1);
}

static bool is_caught(const Fighter *user, const Power *power, const Fighter *target,
                      const Fighter *other)
{
    const Fighter *middle = is_around_user(power) ? user : target;
    bool in_row = power->area.size_ft >= BOTH_ROWS_FT || other->in_back_row == target->in_back_row;
    bool is_fair = power->ability->targets == TARGETS_FOES
                       ? other->side != user->side && !fighter_is_out(other)
                       : other->side == user->side && !fighter_is(other, IS_(DEAD));
    return is_fair && in_row && distance_between(middle, other) <= power->area.size_ft;
}

/* The target first, and then whoever else is in the area. */
static int list_reached(Fight *fight, const Fighter *user, const Power *power, Fighter *target)
{
    bool spreads = power->area.size_ft > 0 && !power->is_drunk;
    int room = spreads ? room_in(power->area) : 1;
    int count = 0;
    fight->scratch[count++] = target;
    for (int i = 0; i < fight->present && count < room; i++) {
        Fighter *other = fight->order[i];
        if (other != target && is_caught(user, power, target, other)) {
            fight->scratch[count++] = other;
        }
    }
    return count;
}

static void sort_by_hit_dice(Fighter **fighters, int count)
{
    for (int i = 1; i < count; i++) {
        Fighter *next = fighters[i];
        int place = i;
        for (; place > 0 && fighters[place - 1]->profile->level > next->profile->level; place--) {
            fighters[place] = fighters[place - 1];
        }
        fighters[place] = next;
    }
}

/* The weakest come first, and none is spent on those who are proof against it. */
static int keep_within_hit_dice(const Power *power, Fighter **reached, int count)
{
    int left = power->ability->most_hit_dice;
    int kept = 0;
    sort_by_hit_dice(reached, count);
    for (int i = 0; i < count && reached[i]->profile->level <= left; i++) {
        left -= power_is_wasted_on(power, reached[i]) ? 0 : reached[i]->profile->level;
        kept++;
    }
    return kept;
}

int power_catch(Fight *fight, const Fighter *user, const Power *power, Fighter *target)
{
    int count = list_reached(fight, user, power, target);
    return power->ability->most_hit_dice ? keep_within_hit_dice(power, fight->scratch, count)
                                         : count;
}

static Landing roll_to_hit(Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    const Profile *profile = user->profile;
    if (ability->roll != ROLL_TOUCH && ability->roll != ROLL_ARMOR) {
        return LANDS_HIT;
    }
    Line line = ability->kind == ABILITY_MELEE ? LINE_MELEE : LINE_RANGED;
    Weapon weapon = {.name = ability->name,
                     .line = line,
                     .touch = ability->roll == ROLL_TOUCH,
                     .critical = critical_ordinary};
    int own = profile->bab + profile->size_modifier +
              profile->numbers.modifiers[line == LINE_MELEE ? STR : DEX];
    return fight->rule_set->land(
        fight,
        &(Swing){user, target, &weapon, power->has_attack_bonus ? power->attack_bonus : own});
}

static bool is_resisted(Fight *fight, const Power *power, Fighter *target)
{
    int resistance = target->profile->traits.spell_resistance;
    if (resistance == 0 || power->ability->spell_level == NOT_A_SPELL ||
        power->ability->targets != TARGETS_FOES) {
        return false;
    }
    Check check = {fight_d20(fight), power->level, resistance, false};
    if (check.die + check.bonus >= resistance) {
        return false;
    }
    TELL(fight, HAPPENS_RESISTED, .target = target, .name = power->ability->name, .check = check);
    return true;
}

/* The damage that the table rolled, or else the engine's. */
static int power_roll(Fight *fight, const Power *power)
{
    if (fight->table.damage.left > 0 && dice_given(power->damage)) {
        return fight_die(fight, &fight->table.damage);
    }
    return dice_roll(power->damage, &fight->random);
}

void power_arrive(Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    bool is_typed = fight->table.damage.left > 0;
    int amount = power_roll(fight, power);
    int count = power_catch(fight, user, power, target);
    if (count == 0) {
        TELL(fight, HAPPENS_UNAFFECTED, .target = target, .name = power->ability->name);
    }
    for (int i = 0; i < count; i++) {
        Fighter *caught = fight->scratch[i];
        Landing landing = roll_to_hit(fight, user, power, caught);
        if (landing != LANDS_NOT && !is_resisted(fight, power, caught)) {
            int more = landing == LANDS_CRITICAL && !is_typed ? power_roll(fight, power) : 0;
            power_affect_by(fight, user, caught, power, amount + more);
        }
    }
}

static void swing_weapons(Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    const Volley *volley = power_volley(user, power);
    if (!volley) {
        return;
    }
    if (ability->roll == ROLL_FINISHING) {
        coup_de_grace(fight, user, target, &volley->items[0]);
        return;
    }
    bool adds = dice_given(power->damage) || ability_lingers(ability) || power->inflicts;
    bool is_full = ability->timing == TAKES_FULL && fighter_has_whole_turn(fight, user);
    assault_make(fight, &(Assault){user, target, volley, is_full ? EVERY_SWING : 1,
                                   .bonus = power->attack_bonus, .rider = adds ? power : NULL});
}

void power_use(Fight *fight, Fighter *user, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    bool names_target =
        target != user && !(is_around_user(power) && power->area.shape == SHAPE_BURST);
    TELL(fight, HAPPENS_USE, user, names_target ? target : NULL, .name = ability->name,
         .item = power->item ? power : NULL);
    power_spend(fight, user, power);
    if (ability->roll >= ROLL_WEAPON) {
        swing_weapons(fight, user, power, target);
    } else if (!shot_launch(fight, user, power, target)) {
        power_arrive(fight, user, power, target);
    }
    if (ability->targets == TARGETS_FOES) {
        fighter_reveal(fight, user);
    }
}
