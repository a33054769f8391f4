/* The exact chance of each whole number from 0 up. */
#pragma once

#include "rules/dice.h"

typedef struct {
    double *of;
    int count;
} Chances;

Chances chances_new(Arena *arena, int count);
Chances chances_certain(Arena *arena, int number);

/* Of the sum of that many dice. */
Chances chances_of_dice(Arena *arena, int count, int sides);

/* Of the sum of the two. */
Chances chances_add(Arena *arena, Chances a, Chances b);

/* `b` in that share of the cases, and `a` in the rest. */
Chances chances_mix(Arena *arena, Chances a, Chances b, double share);

double chances_mean(Chances chances);

/* One swing. */
typedef struct {
    const char *attack;
    double hit;
    double critical;
    Chances damage; /* given a hit */
} Odds;
