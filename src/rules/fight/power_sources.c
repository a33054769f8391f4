/* Where a creature's abilities come from, and what limits each. */
#include "rules/fight/power.h"

#include <inttypes.h>

typedef struct {
    Arena *arena;
    const Creature *creature;
    const Sheet *sheet;
    Grants own;
    Powers powers;
} Gathering;

static int pool_called(Gathering *all, Pool pool)
{
    for (size_t i = 0; i < all->powers.pools.count; i++) {
        Pool *known = &all->powers.pools.items[i];
        if (text_equal_nocase(known->name, pool.name)) {
            known->size = max_int(known->size, pool.size);
            return (int)i;
        }
    }
    LIST_PUSH(all->arena, &all->powers.pools, pool);
    return (int)all->powers.pools.count - 1;
}

static const Grant *own_grant(const Gathering *all, const AbilityRule *ability)
{
    for (size_t i = 0; i < all->own.count; i++) {
        if (all->own.items[i].ability == ability) {
            return &all->own.items[i];
        }
    }
    return NULL;
}

static void add(Gathering *all, Power power, const char *source)
{
    power.source = source;
    LIST_PUSH(all->arena, &all->powers.list, power);
}

/* By the ability's uses a day. A spell that no class pays for comes once, if nothing says. */
static void add_with_uses(Gathering *all, const Grant *grant, int level, const char *source)
{
    const AbilityRule *ability = grant->ability;
    Power power = power_of(all->arena, grant, (Wielder){level, all->sheet->lasting_scores});
    int uses = ability->spell_level > 0 ? 1 : 0;
    if (grant->uses > 0) {
        uses = grant->uses;
    } else if (ability->uses.count > 0) {
        uses = max_int(1, (int)dice_mean(formula_dice(&ability->uses, power.level,
                                                      all->sheet->lasting_scores)));
    }
    if (uses > 0) {
        power.pool = pool_called(all, (Pool){text_or(ability->pool, ability->name), uses, 0});
    }
    add(all, power, source);
}

/* A class that has a slot of the level, even none but the bonus ones, adds those. */
static int spell_slots(const ClassLevels *levels, int spell_level, Score score)
{
    const ClassLevel *gained = class_level_of(levels);
    if (spell_level > gained->spell_levels || score.value < 10 + spell_level) {
        return 0;
    }
    int modifier = score_modifier(score);
    int bonus = modifier >= spell_level ? (modifier - spell_level) / 4 + 1 : 0;
    return gained->spell_slots[spell_level - 1] + bonus;
}

static void add_spell(Gathering *all, const AbilityRule *ability, const ClassLevels *levels)
{
    const ClassRule *class = levels->rule;
    Score casting = all->sheet->lasting_scores[class->casting_score];
    Score scores[ABILITY_COUNT];
    for (Ability each = STR; each < ABILITY_COUNT; each++) {
        scores[each] = each == ability->score ? casting : all->sheet->lasting_scores[each];
    }
    Wielder caster = {levels->level - class->caster_lag, scores};
    Power power = power_of(all->arena, &(Grant){.ability = ability}, caster);
    if (ability->spell_level > 0) {
        int slots = spell_slots(levels, ability->spell_level, casting);
        if (slots == 0) {
            return;
        }
        const char *name = text_format(all->arena, "%s %d", class->name, ability->spell_level);
        power.pool = pool_called(all, (Pool){name, slots, 0});
    }
    add(all, power, class->name);
}

static void add_from_classes(Gathering *all, const AbilityRule *ability)
{
    for (size_t i = 0; i < all->creature->classes.count; i++) {
        const ClassLevels *levels = &all->creature->classes.items[i];
        for (size_t j = 0; j < ability->classes.count; j++) {
            ClassGrant from = ability->classes.items[j];
            if (from.class_id != levels->rule->id || levels->level < from.level) {
                continue;
            }
            if (ability->spell_level == NOT_A_SPELL) {
                add_with_uses(all, &(Grant){.ability = ability}, levels->level, levels->rule->name);
            } else {
                add_spell(all, ability, levels);
            }
        }
    }
}

/* A made thing has the least level and the least score that could have made it. */
static void add_consumable(Gathering *all, const Carried *item, const AbilityRule *ability)
{
    int spell_level = max_int(0, ability->spell_level);
    Score scores[ABILITY_COUNT];
    for (Ability each = STR; each < ABILITY_COUNT; each++) {
        scores[each] = (Score){true, 10 + spell_level};
    }
    Grant grant = {.ability = ability, .level = item->ability_level};
    Power power = power_of(all->arena, &grant, (Wielder){2 * spell_level - 1, scores});
    const char *name = text_format(all->arena, "@%" PRId64, item->id);
    power.pool = pool_called(all, (Pool){name, item->uses, item->id});
    power.is_drunk = item->is_potion;
    add(all, power, item->name);
}

static void add_from_item(Gathering *all, const Carried *item, const AbilityRule *ability)
{
    if (item->is_used_up) {
        add_consumable(all, item, ability);
    } else if (item->place >= PLACE_WORN) {
        add_with_uses(all, &(Grant){.ability = ability}, item->ability_level, item->name);
    } else {
        return;
    }
    Power *added = &all->powers.list.items[all->powers.list.count - 1];
    added->item = item->id;
    added->is_unidentified = item->is_unidentified;
}

Powers powers_derive(Arena *arena, const Rulebook *rules, const Creature *creature,
                     const Sheet *sheet, Grants own)
{
    Gathering all = {.arena = arena, .creature = creature, .sheet = sheet, .own = own};
    int level = max_int(1, sheet->stats[STAT_LEVEL].total);
    for (size_t i = 0; i < rules->abilities.count; i++) {
        const AbilityRule *ability = &rules->abilities.items[i];
        const Grant *grant = own_grant(&all, ability);
        if (level < ability->min_level || (grant && grant->withheld)) {
            continue;
        }
        if (grant) {
            add_with_uses(&all, grant, level, "own");
        } else if (ability->basic) {
            add_with_uses(&all, &(Grant){.ability = ability}, level, "basic");
        } else {
            add_from_classes(&all, ability);
        }
    }
    for (size_t i = 0; i < creature->carried.count; i++) {
        const AbilityRule *ability = ability_with_id(rules, creature->carried.items[i].ability_id);
        if (ability && level >= ability->min_level) {
            add_from_item(&all, &creature->carried.items[i], ability);
        }
    }
    return all.powers;
}
