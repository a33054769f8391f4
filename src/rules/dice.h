/* Dice such as 2d6+3. A flat number is dice with a count of 0. */
#pragma once

#include "base/random.h"
#include "base/text.h"

enum {
    DICE_COUNT_MAX = 1000,
    DICE_SIDES_MAX = 1000,
};

typedef struct {
    int count;
    int sides;
    int modifier;
} Dice;

/* Reads "2d6+3", "d10" or "4" at the cursor. */
bool dice_scan(const char **at, Dice *dice);

/* The same, for a text that holds nothing else. Takes NULL. */
bool dice_parse(const char *text, Dice *dice);

const char *dice_format(Arena *arena, Dice dice);

static inline int dice_roll(Dice dice, Random *random)
{
    int total = dice.modifier;
    for (int i = 0; i < dice.count; i++) {
        total += 1 + random_below(random, dice.sides);
    }
    return total;
}

static inline double dice_mean(Dice dice)
{
    return dice.count * (dice.sides + 1) / 2.0 + dice.modifier;
}

/* All zeroes stands for no dice at all. */
static inline bool dice_given(Dice dice)
{
    return dice.count != 0 || dice.modifier != 0;
}

/* A penalty takes flat damage no lower than 1, the least that a hit deals. */
Dice dice_add_damage(Dice dice, int amount);

/* The damage of the same weapon at another size. Sizes count from Fine, at 0. */
Dice dice_resize(Dice dice, int from_size, int to_size);

/* An attack, a save or a maneuver: a 1 always fails, and a 20 always succeeds. */
static inline bool die_reaches(int die, int bonus, int needed)
{
    return die == 20 || (die != 1 && die + bonus >= needed);
}

static inline double chance_to_reach(int bonus, int needed)
{
    return clamp_int(21 - needed + bonus, 1, 19) / 20.0;
}
