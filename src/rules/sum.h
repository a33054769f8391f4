/* A number that remembers its terms, so that it can explain itself. */
#pragma once

#include "rules/sheet/bonus.h"

typedef struct {
    int amount;
    const char *label;
} Term;

typedef struct {
    int total;
    LIST(Term) terms;
} Sum;

/* A term of 0 is left out. */
void sum_add(Arena *arena, Sum *sum, int amount, const char *label);
void sum_add_bonus(Arena *arena, Sum *sum, const Bonus *bonus);

/* Adds those of `bonuses` to one target that stack. */
void sum_add_stacked(Arena *arena, Sum *sum, BonusList bonuses, Target target);

/* "10 + 4 armor (Chain shirt) + 2 Dex" */
const char *sum_explain(Arena *arena, const Sum *sum);
