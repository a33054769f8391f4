/* All that sets one set of rules apart from another. */
#pragma once

#include "combat/fight.h"
#include "rules/chances.h"

typedef struct {
    Fighter *attacker;
    Fighter *target;
    const Weapon *weapon;
    int bonus; /* the weapon's for this swing, and whatever the moment adds */
} Swing;

typedef enum {
    LANDS_NOT,
    LANDS_HIT,
    LANDS_CRITICAL,
} Landing;

struct RuleSet {
    /* Of a foe that comes to its first fight, or 0 to go by its hit points. */
    int (*starting_health)(Fight *fight, const Fighter *fighter);
    /* Tells how it went, too. */
    Landing (*land)(Fight *fight, const Swing *swing);
    /* The weapon's own, before the target's defences. */
    int (*damage)(Fight *fight, const Swing *swing, Landing landing);
    /* Exact. False where the dice are too many to work through. */
    bool (*odds)(Arena *arena, const Fight *fight, const Swing *swing, Odds *odds);
    bool has_massive_damage;
};

extern const RuleSet d20_rules;
extern const RuleSet crawler_rules;

/* The d20 rules' own pieces, which its odds and the engine's judgment share. */
int d20_armor_class(const Swing *swing);
int d20_attack_bonus(const Swing *swing);
int d20_miss_chance(const Swing *swing);
Dice d20_damage_dice(const Swing *swing);
bool d20_odds(Arena *arena, const Fight *fight, const Swing *swing, Odds *odds);

/* Whether the target cannot use its Dexterity against this attacker. */
static inline bool is_caught_off_guard(const Fighter *attacker, const Fighter *target)
{
    return fighter_is_off_guard(target) ||
           (fighter_is(attacker, IS_(INVISIBLE)) && !target->profile->traits.uncanny_dodge);
}
