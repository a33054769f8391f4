#include "rules/sheet/weapon.h"

#include "rules/name.h"

#include <stdlib.h>

bool weapon_is(const Derivation *state, const Carried *weapon, const char *special)
{
    return text_list_has(text_split(state->arena, weapon->special, ";,"), special);
}

Carried weapon_unarmed(const Derivation *state)
{
    bool lethal = state->training.unarmed_damage || knack_find(state, EFFECT_LETHAL_FISTS);
    return (Carried){.name = "unarmed strike",
                     .weapon = true,
                     .light = true,
                     .size = -1,
                     .damage = text_or(state->training.unarmed_damage, "1d3"),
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

bool weapon_is_named(const Derivation *state, const Carried *weapon, const char *key)
{
    return has_key(state->arena, weapon->name, key) ||
           has_key(state->arena, weapon->base_name, key);
}

static bool is_in_group(const Derivation *state, const Carried *weapon, const char *key)
{
    TextList groups = text_split(state->arena, weapon->weapon_group, ";");
    for (size_t i = 0; i < groups.count; i++) {
        if (text_equal(key, name_key(state->arena, groups.items[i]))) {
            return true;
        }
    }
    return false;
}

/* The group that was chosen first has the full bonus, and each later one a point less. */
static int training_bonus(const Derivation *state, const Carried *weapon)
{
    int bonus = state->training.weapon_training;
    for (size_t i = 0; i < state->knacks.count; i++) {
        const Knack *knack = &state->knacks.items[i];
        if (knack->effect != EFFECT_WEAPON_TRAINING) {
            continue;
        }
        for (size_t j = 0; j < knack->weapons.count && bonus > 0; j++, bonus--) {
            const char *key = knack->weapons.items[j];
            if (weapon_is_named(state, weapon, key) || is_in_group(state, weapon, key)) {
                return bonus;
            }
        }
    }
    return 0;
}

/* The weapon's own enhancement is one of them, so that it does not stack with another. */
static void add_bonuses(const Derivation *state, const Carried *weapon, Target target, Sum *sum)
{
    BonusList bonuses = {0};
    bool masterwork = weapon->masterwork && weapon->enhancement == 0 && target == TARGET_ATTACK;
    Bonus own = {.amount = masterwork ? 1 : weapon->enhancement,
                 .type = rulebook_bonus_type(state->rules, "enhancement"),
                 .target = target,
                 .source = masterwork ? "masterwork" : NULL};
    LIST_PUSH(state->arena, &bonuses, own);
    for (size_t i = 0; i < state->bonuses.count; i++) {
        LIST_PUSH(state->arena, &bonuses, state->bonuses.items[i]);
    }
    for (size_t i = 0; i < state->weapon_bonuses.count; i++) {
        if (weapon_is_named(state, weapon, state->weapon_bonuses.items[i].weapon)) {
            LIST_PUSH(state->arena, &bonuses, state->weapon_bonuses.items[i]);
        }
    }
    sum_add_stacked(state->arena, sum, bonuses, target);
    sum_add(state->arena, sum, training_bonus(state, weapon), "weapon training");
    sum_add(state->arena, sum, weapon->broken ? -2 : 0, "broken");
}

static int size_of(const Derivation *state, const Carried *weapon)
{
    return weapon->size < 0 ? state->creature->size : weapon->size;
}

static Ability aiming_ability(const Derivation *state, Wielding wielding)
{
    const Carried *weapon = wielding.weapon;
    bool finesse = knack_find(state, EFFECT_FINESSE) &&
                   (weapon->light || weapon_is(state, weapon, "finesse")) &&
                   modifier_of(state, DEX) > modifier_of(state, STR);
    return wielding.ranged || finesse || !state->sheet->scores[STR].present ? DEX : STR;
}

static Sum attack_bonus(const Derivation *state, Wielding wielding)
{
    Sum sum = {0};
    sum_add(state->arena, &sum, stat_of(state, STAT_BAB), "BAB");
    add_modifier(state, &sum, aiming_ability(state, wielding));
    sum_add(state->arena, &sum, size_modifier(state), "size");
    add_bonuses(state, wielding.weapon, TARGET_ATTACK, &sum);
    if (!wielding.ranged) {
        sum_add_stacked(state->arena, &sum, state->bonuses, TARGET_MELEE_ATTACK);
    }
    int misfit = abs(size_of(state, wielding.weapon) - state->creature->size);
    sum_add(state->arena, &sum, -2 * misfit, "wrong size");
    sum_add(state->arena, &sum, wielding.penalty, "two weapons");
    return sum;
}

static Sum damage_bonus(const Derivation *state, Wielding wielding)
{
    int strength = strength_damage(modifier_of(state, STR), wielding.strength_halves);
    if (wielding.weapon->use == WEAPON_CROSSBOW) {
        strength = 0;
    } else if (wielding.weapon->use == WEAPON_BOW) {
        strength = min_int(0, strength);
    }
    Sum sum = {0};
    sum_add(state->arena, &sum, strength, ability_names[STR]);
    add_bonuses(state, wielding.weapon, TARGET_DAMAGE, &sum);
    return sum;
}

static Critical critical_of(const Derivation *state, Wielding wielding)
{
    const Carried *weapon = wielding.weapon;
    Critical critical;
    critical_parse(wielding.second_end ? weapon->second_critical : weapon->critical, &critical);
    bool doubled = weapon_is(state, weapon, "keen");
    for (size_t i = 0; i < state->knacks.count; i++) {
        const Knack *knack = &state->knacks.items[i];
        for (size_t j = 0; knack->effect == EFFECT_DOUBLE_THREAT && j < knack->weapons.count; j++) {
            doubled |= weapon_is_named(state, weapon, knack->weapons.items[j]);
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

Attack weapon_attack(const Derivation *state, Wielding wielding, Buffer *explanation)
{
    const Carried *weapon = wielding.weapon;
    Attack attack = {.name = display_name(state->arena, weapon),
                     .count = 1,
                     .critical = critical_of(state, wielding),
                     .touch = weapon_is(state, weapon, "touch"),
                     .extra = weapon_is(state, weapon, "nonlethal") ? "nonlethal" : NULL};

    Sum to_hit = attack_bonus(state, wielding);
    attack.bonus_count = clamp_int((stat_of(state, STAT_BAB) + 4) / 5, 1, wielding.most_attacks);
    for (int i = 0; i < attack.bonus_count; i++) {
        attack.bonuses[i] = to_hit.total - 5 * i;
    }
    Sum harm = damage_bonus(state, wielding);
    attack.deals_damage =
        dice_parse(wielding.second_end ? weapon->second_damage : weapon->damage, &attack.damage);
    attack.damage = dice_resize(attack.damage, SIZE_MEDIUM, size_of(state, weapon));
    attack.damage = dice_add_damage(attack.damage, harm.total);

    if (explanation) {
        buffer_separate(explanation, "; ");
        buffer_format(explanation, "%s %+d = %s", attack.name, to_hit.total,
                      sum_explain(state->arena, &to_hit));
        if (attack.deals_damage && harm.terms.count > 0) {
            buffer_format(explanation, ", damage %+d = %s", harm.total,
                          sum_explain(state->arena, &harm));
        }
    }
    return attack;
}
