#include "rules/sheet/weapon.h"

#include <stdlib.h>

bool weapon_is(const Derivation *work, const Carried *weapon, const char *special)
{
    return text_list_has(text_split(work->arena, weapon->special, ";,"), special);
}

Carried weapon_unarmed(const Derivation *work)
{
    bool lethal = work->training.unarmed_damage || knack_find(work, EFFECT_LETHAL_FISTS);
    return (Carried){.name = "unarmed strike",
                     .weapon = true,
                     .light = true,
                     .size = -1,
                     .damage = text_or(work->training.unarmed_damage, "1d3"),
                     .weapon_group = "close; monk; natural",
                     .special = lethal ? "monk" : "monk; nonlethal"};
}

/* To a feat, a composite longbow is a longbow. */
static bool has_key(Arena *arena, const char *name, const char *key)
{
    if (!name) {
        return false;
    }
    const char *own_key = name_key(arena, name_without_plus(arena, name));
    return text_equal(text_replace(arena, key, "composite", ""),
                      text_replace(arena, own_key, "composite", ""));
}

bool weapon_is_named(const Derivation *work, const Carried *weapon, const char *key)
{
    return has_key(work->arena, weapon->name, key) || has_key(work->arena, weapon->base_name, key);
}

static bool is_in_group(const Derivation *work, const Carried *weapon, const char *key)
{
    TextList groups = text_split(work->arena, weapon->weapon_group, ";");
    for (size_t i = 0; i < groups.count; i++) {
        if (text_equal(key, name_key(work->arena, groups.items[i]))) {
            return true;
        }
    }
    return false;
}

/* The group that was chosen first has the full bonus, and each later one a point less. */
static int training_bonus(const Derivation *work, const Carried *weapon)
{
    int bonus = work->training.weapon_training;
    for (size_t i = 0; i < work->knacks.count; i++) {
        const Knack *knack = &work->knacks.items[i];
        if (knack->effect != EFFECT_WEAPON_TRAINING) {
            continue;
        }
        for (size_t j = 0; j < knack->weapons.count && bonus > 0; j++, bonus--) {
            const char *key = knack->weapons.items[j];
            if (weapon_is_named(work, weapon, key) || is_in_group(work, weapon, key)) {
                return bonus;
            }
        }
    }
    return 0;
}

/* The weapon's own enhancement is one of them, so that it does not stack with another. */
static void add_bonuses(const Derivation *work, const Carried *weapon, Target target, Sum *sum)
{
    BonusList bonuses = {0};
    bool masterwork = weapon->masterwork && weapon->enhancement == 0 && target == TARGET_ATTACK;
    Bonus own = {.amount = masterwork ? 1 : weapon->enhancement,
                 .type = rulebook_bonus_type(work->rules, "enhancement"),
                 .target = target,
                 .source = masterwork ? "masterwork" : NULL};
    LIST_PUSH(work->arena, &bonuses, own);
    for (size_t i = 0; i < work->bonuses.count; i++) {
        LIST_PUSH(work->arena, &bonuses, work->bonuses.items[i]);
    }
    for (size_t i = 0; i < work->weapon_bonuses.count; i++) {
        if (weapon_is_named(work, weapon, work->weapon_bonuses.items[i].weapon)) {
            LIST_PUSH(work->arena, &bonuses, work->weapon_bonuses.items[i]);
        }
    }
    sum_add_stacked(work->arena, sum, bonuses, target);
    sum_add(work->arena, sum, training_bonus(work, weapon), "weapon training");
    sum_add(work->arena, sum, weapon->broken ? -2 : 0, "broken");
}

static int size_of(const Derivation *work, const Carried *weapon)
{
    return weapon->size < 0 ? work->creature->size : weapon->size;
}

static Ability aiming_ability(const Derivation *work, Wielding wielding)
{
    const Carried *weapon = wielding.weapon;
    bool finesse = knack_find(work, EFFECT_FINESSE) &&
                   (weapon->light || weapon_is(work, weapon, "finesse")) &&
                   modifier_of(work, DEX) > modifier_of(work, STR);
    return wielding.ranged || finesse || !work->sheet->scores[STR].present ? DEX : STR;
}

static Sum attack_bonus(const Derivation *work, Wielding wielding)
{
    Sum sum = {0};
    sum_add(work->arena, &sum, stat_of(work, STAT_BAB), "BAB");
    add_modifier(work, &sum, aiming_ability(work, wielding));
    sum_add(work->arena, &sum, size_modifier(work), "size");
    add_bonuses(work, wielding.weapon, TARGET_ATTACK, &sum);
    if (!wielding.ranged) {
        sum_add_stacked(work->arena, &sum, work->bonuses, TARGET_MELEE_ATTACK);
    }
    int misfit = abs(size_of(work, wielding.weapon) - work->creature->size);
    sum_add(work->arena, &sum, -2 * misfit, "wrong size");
    sum_add(work->arena, &sum, wielding.penalty, "two weapons");
    return sum;
}

static Sum damage_bonus(const Derivation *work, Wielding wielding)
{
    int strength = strength_damage(modifier_of(work, STR), wielding.strength_halves);
    if (wielding.weapon->use == WEAPON_CROSSBOW) {
        strength = 0;
    } else if (wielding.weapon->use == WEAPON_BOW) {
        strength = min_int(0, strength);
    }
    Sum sum = {0};
    sum_add(work->arena, &sum, strength, ability_names[STR]);
    add_bonuses(work, wielding.weapon, TARGET_DAMAGE, &sum);
    return sum;
}

static Critical critical_of(const Derivation *work, Wielding wielding)
{
    const Carried *weapon = wielding.weapon;
    Critical critical;
    critical_parse(wielding.second_end ? weapon->second_critical : weapon->critical, &critical);
    bool doubled = weapon_is(work, weapon, "keen");
    for (size_t i = 0; i < work->knacks.count; i++) {
        const Knack *knack = &work->knacks.items[i];
        for (size_t j = 0; knack->effect == EFFECT_DOUBLE_THREAT && j < knack->weapons.count; j++) {
            doubled |= weapon_is_named(work, weapon, knack->weapons.items[j]);
        }
    }
    if (doubled) {
        critical.threat = max_int(2, 2 * critical.threat - 21);
    }
    return weapon->broken ? critical_ordinary : critical;
}

static const char *display_name(Arena *arena, const Carried *weapon)
{
    const char *name = name_in_a_sentence(arena, weapon->name, weapon->base_name);
    if (weapon->enhancement > 0) {
        const char *plus = text_format(arena, "%+d", weapon->enhancement);
        bool named = text_starts_with(name, plus) || text_ends_with(name, plus);
        return named ? name : text_format(arena, "%s %s", plus, name);
    }
    const char *lower = text_lower(arena, name);
    bool named = text_starts_with(lower, "masterwork") || text_starts_with(lower, "mwk");
    return weapon->masterwork && !named ? text_format(arena, "mwk %s", name) : name;
}

Attack weapon_attack(const Derivation *work, Wielding wielding, Buffer *explanation)
{
    const Carried *weapon = wielding.weapon;
    Attack attack = {.name = display_name(work->arena, weapon),
                     .count = 1,
                     .critical = critical_of(work, wielding),
                     .touch = weapon_is(work, weapon, "touch"),
                     .extra = weapon_is(work, weapon, "nonlethal") ? "nonlethal" : NULL};

    Sum to_hit = attack_bonus(work, wielding);
    attack.bonus_count = clamp_int((stat_of(work, STAT_BAB) + 4) / 5, 1, wielding.most_attacks);
    for (int i = 0; i < attack.bonus_count; i++) {
        attack.bonuses[i] = to_hit.total - 5 * i;
    }
    Sum harm = damage_bonus(work, wielding);
    attack.deals_damage =
        dice_parse(wielding.second_end ? weapon->second_damage : weapon->damage, &attack.damage);
    attack.damage = dice_resize(attack.damage, SIZE_MEDIUM, size_of(work, weapon));
    attack.damage = dice_add_damage(attack.damage, harm.total);

    if (explanation) {
        buffer_separate(explanation, "; ");
        buffer_format(explanation, "%s %+d = %s", attack.name, to_hit.total,
                      sum_explain(work->arena, &to_hit));
        if (attack.deals_damage && harm.terms.count > 0) {
            buffer_format(explanation, ", damage %+d = %s", harm.total,
                          sum_explain(work->arena, &harm));
        }
    }
    return attack;
}
