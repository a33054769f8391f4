/* Amounts that grow with their user: "1d8 plus 1 per level (max 5)", "3 plus cha". */
#pragma once

#include "rules/dice.h"
#include "rules/score.h"

enum {
    FORMULA_TERMS_MAX = 4,
    AMOUNT_MAX = 99999,
};

typedef struct {
    Dice dice;
    bool is_score; /* in place of the dice */
    Ability score;
    int every; /* the levels that give it once, or 0 where it does not grow */
    bool rounds_up;
    int after; /* levels that do not count */
    int most;  /* times, or 0 */
} FormulaTerm;

typedef struct {
    FormulaTerm terms[FORMULA_TERMS_MAX];
    int count; /* 0 where none was given */
} Formula;

/* All its dice must have the same sides. A text that cannot be read, or NULL, leaves it empty. */
bool formula_parse(const char *text, Formula *formula);

Dice formula_dice(const Formula *formula, int level, const Score scores[ABILITY_COUNT]);
