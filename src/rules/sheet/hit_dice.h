/* Hit dice as bestiaries print them: "4d8+12", "4 HD; 2d8+2d10+12", "7d8+28 plus 7" or "6". */
#pragma once

#include "base/text.h"

enum {
    HIT_DICE_MAX = 1000,
    HIT_DICE_KINDS = 6,
};

/* The flat bonus is left out: it comes from scores and feats, and is worked out again. */
typedef struct {
    struct {
        int count;
        int sides;
    } dice[HIT_DICE_KINDS];
    int kinds;
} HitDice;

/* A bare count is taken as d8s. NULL is no dice. */
bool hit_dice_parse(const char *text, HitDice *hit_dice);

/* NULL when there are none. */
const char *hit_dice_format(Arena *arena, const HitDice *hit_dice);

int hit_dice_count(const HitDice *hit_dice);

/* Takes a class's dice out of a printed total, if the total holds them. */
bool hit_dice_remove(HitDice *hit_dice, int count, int sides);
