#include "rules/fight/ability.h"

#include "rules/name.h"

const char *const ability_kind_names[] = {"melee", "projectile", "missile", "area", "aura", NULL};
const char *const timing_names[] = {"standard", "move", "swift", "full", "hit", "sneak", NULL};
const char *const targets_names[] = {"foes", "allies", "self", NULL};
const char *const attack_roll_names[] = {"none", "touch", "armor", "weapon", "finishing", NULL};
const char *const save_names[] = {"fort", "ref", "will", "maneuver", NULL};
const char *const area_shape_names[] = {"burst", "cone", "line", NULL};

const AbilityRule *ability_with_id(const Rulebook *rules, int64_t id)
{
    for (size_t i = 0; id && i < rules->abilities.count; i++) {
        if (rules->abilities.items[i].id == id) {
            return &rules->abilities.items[i];
        }
    }
    return NULL;
}

const AbilityRule *ability_named(Arena *arena, const Rulebook *rules, const char *name)
{
    const char *key = name_key(arena, name);
    const AbilityRule *alike = NULL;
    for (size_t i = 0; i < rules->abilities.count; i++) {
        const AbilityRule *ability = &rules->abilities.items[i];
        if (text_equal_nocase(ability->name, name)) {
            return ability;
        }
        if (!alike && *key && text_equal(ability->key, key)) {
            alike = ability;
        }
    }
    return alike;
}
