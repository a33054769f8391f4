/* An ability as a stat block names it, with the figures that are the creature's own:
 * "Breath weapon (8d6 acid, DC 18)", "sneak attack +2d6", "no Sleep". */
#pragma once

#include "rules/fight/ability.h"

/* A number that is 0, or dice that are, was not given. */
typedef struct {
    const AbilityRule *ability;
    bool withheld;
    Dice damage;
    bool has_harm;
    Harm harm;
    int dc;
    int level;
    int uses;
    Dice rounds;
    Dice cooldown;
    Spread area;
    bool has_attack_bonus;
    int attack_bonus;
} Grant;

typedef LIST(Grant) Grants;

/* False if it names no ability. Words in its brackets that mean nothing here are passed over. */
bool grant_read(Arena *arena, const Rulebook *rules, const char *text, Grant *grant);

/* The name that it starts with, and what follows that. */
const char *grant_name(Arena *arena, const char *text);
const char *grant_figures(const char *text);

static inline bool grant_has_figures(const Grant *grant)
{
    return grant->dc || dice_given(grant->damage) || dice_given(grant->rounds);
}
