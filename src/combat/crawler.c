/* The crawler rules: a contest of dexterity, and damage that leans low. docs/rules.md has them.
 */
#include "combat/rule_set.h"

enum {
    WORKABLE_ATTACK = 5000,
    MONSTER_SPREAD = 32,
    CHAMPION_SPREAD = 8,
    LUCKY_ONE_IN = 4,
};

/* A random number below 0 or 1 is 0. */
static int below(Fight *fight, int bound)
{
    return bound > 1 ? random_below(&fight->random, bound) : 0;
}

static int stat_of(const Fighter *fighter, CrawlerStat stat)
{
    return fighter->profile->crawler[stat];
}

static int starting_health(Fight *fight, const Fighter *fighter)
{
    int base = stat_of(fighter, CRAWLER_HEALTH);
    return max_int(1, base * depth_multiplier(fight->depth) + below(fight, base / 4 + 1));
}

static int monster_dexterity(const Fight *fight, const Fighter *monster, int roll)
{
    return stat_of(monster, CRAWLER_DEXTERITY) + 2 * depth_multiplier(fight->depth) + roll -
           MONSTER_SPREAD / 2;
}

/* `rolls` holds three numbers below CHAMPION_SPREAD, as its digits in that base. */
static int champion_dexterity(const Fighter *champion, int rolls)
{
    const Profile *profile = champion->profile;
    int64_t dexterity = stat_of(champion, CRAWLER_DEXTERITY) + rolls % CHAMPION_SPREAD;
    if (profile->most_carried > 0) {
        dexterity -= dexterity / 2 * profile->carried / profile->most_carried;
    }
    if (fighter_is(champion, IS_(ASLEEP))) {
        dexterity /= 2;
    }
    int least = 1 + rolls / CHAMPION_SPREAD % CHAMPION_SPREAD;
    int most = 100 - rolls / CHAMPION_SPREAD / CHAMPION_SPREAD;
    return dexterity < least ? least : min_int((int)dexterity, most);
}

enum {
    CHAMPION_ROLLS = CHAMPION_SPREAD * CHAMPION_SPREAD * CHAMPION_SPREAD,
    CONTESTS = MONSTER_SPREAD * CHAMPION_ROLLS,
};

static bool is_champions(const Swing *swing)
{
    return swing->attacker->side == SIDE_PARTY;
}

/* `contest` is a number below CONTESTS, which holds all the rolls of both. */
static bool is_quicker(const Fight *fight, const Swing *swing, int contest)
{
    bool champions = is_champions(swing);
    int monster = monster_dexterity(fight, champions ? swing->target : swing->attacker,
                                    contest % MONSTER_SPREAD);
    int champion =
        champion_dexterity(champions ? swing->attacker : swing->target, contest / MONSTER_SPREAD);
    return fighter_is(swing->target, IS_(HELPLESS)) ||
           (champions ? champion > monster : monster > champion);
}

static Landing land(Fight *fight, const Swing *swing)
{
    bool hits = is_quicker(fight, swing, below(fight, CONTESTS)) || below(fight, LUCKY_ONE_IN) == 0;
    TELL(fight, hits ? HAPPENS_HIT : HAPPENS_MISS, swing->attacker, swing->target,
         .name = swing->weapon->name, .flourish = swing->weapon->flourish);
    return hits ? LANDS_HIT : LANDS_NOT;
}

/* Damage goes through these in turn. Each takes one roll, so that the same steps can be rolled
 * once for a blow, or worked through for the odds. */
typedef enum {
    STEP_HALVE,
    STEP_SWELL,
    STEP_NUDGE,
    STEP_QUARTER,
    STEP_LIFT,
    STEP_SAG,
    STEP_BLOCK,
    STEP_COUNT,
} Step;

static int roll_bound(Step step, int damage, const Swing *swing)
{
    switch (step) {
    case STEP_HALVE:
        return 16;
    case STEP_SWELL:
    case STEP_QUARTER:
        return max_int(1, damage);
    case STEP_SAG:
        return 2 * (damage / 2 + 1);
    case STEP_BLOCK:
        return is_champions(swing) ? stat_of(swing->target, CRAWLER_DEFENSE) / 4 + 1 : 1;
    default:
        return 4;
    }
}

static int after_step(Step step, int damage, int roll)
{
    switch (step) {
    case STEP_HALVE:
        return (damage + roll) / 2;
    case STEP_QUARTER:
        return (damage + roll) / 4;
    case STEP_LIFT:
        return damage + roll + 1;
    case STEP_SAG:
        /* The roll's last bit is the toss of a coin. */
        return roll % 2 ? damage - roll / 2 + 1 : damage;
    case STEP_BLOCK:
        return max_int(0, damage - roll);
    default:
        return damage + roll;
    }
}

static int might_of(const Fight *fight, const Swing *swing)
{
    return stat_of(swing->attacker, CRAWLER_ATTACK) +
           (is_champions(swing) ? 0 : 2 * depth_multiplier(fight->depth));
}

static int damage(Fight *fight, const Swing *swing, Landing landing)
{
    (void)landing;
    int amount = might_of(fight, swing);
    for (Step step = 0; step < STEP_COUNT; step++) {
        amount = after_step(step, amount, below(fight, roll_bound(step, amount, swing)));
    }
    return amount;
}

static Chances after_each_roll(Arena *arena, Chances before, Step step, const Swing *swing)
{
    Chances after = chances_new(arena, step == STEP_SWELL ? 2 * before.count : before.count + 8);
    for (int amount = 0; amount < before.count; amount++) {
        int bound = roll_bound(step, amount, swing);
        for (int roll = 0; before.of[amount] > 0 && roll < bound; roll++) {
            after.of[after_step(step, amount, roll)] += before.of[amount] / bound;
        }
    }
    return after;
}

static bool odds(Arena *arena, const Fight *fight, const Swing *swing, Odds *result)
{
    int might = might_of(fight, swing);
    if (might > WORKABLE_ATTACK) {
        return false;
    }
    double quicker = 0;
    for (int contest = 0; contest < CONTESTS; contest++) {
        quicker += is_quicker(fight, swing, contest) / (double)CONTESTS;
    }
    result->hit = quicker + (1 - quicker) / LUCKY_ONE_IN;
    result->damage = chances_certain(arena, might);
    for (Step step = 0; step < STEP_COUNT; step++) {
        result->damage = after_each_roll(arena, result->damage, step, swing);
    }
    return true;
}

const RuleSet crawler_rules = {starting_health, land, damage, odds, .has_massive_damage = false};
