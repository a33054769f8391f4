/* Keeps a typed attack line alive: its numbers follow the creature, and its words stay. */
#pragma once

#include "rules/sheet/routine.h"

/* The part of a creature that its attack line depends on. */
typedef struct {
    int attack;   /* BAB, ability, size and bonuses */
    int damage;   /* bonuses other than Strength */
    int strength; /* the modifier */
    int size;
} LineBasis;

/* The line as it stands now, given how the creature stood when it was typed. */
const char *line_shift(Arena *arena, const char *line, bool ranged, LineBasis then, LineBasis now);

/* The Strength modifier's share of damage, in halves: 1 off hand, 2 usually, 3 two-handed.
 * A penalty always counts once. */
int strength_damage(int modifier, int halves);

/* A line does not say how much Strength each attack takes, so that is read off its damage. */
int attack_strength_halves(Arena *arena, const Attack *attack, bool ranged, LineBasis then);

/* The 2 of "+2 longsword". */
int attack_enhancement(const Attack *attack);
