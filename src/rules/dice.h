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
int dice_roll(Dice dice, Random *random);

/* A penalty takes flat damage no lower than 1, the least that a hit deals. */
Dice dice_add_damage(Dice dice, int amount);

/* The damage of the same weapon at another size. Sizes count from Fine, at 0. */
Dice dice_resize(Dice dice, int from_size, int to_size);
