/* The six ability scores. */
#pragma once

#include "base/common.h"

typedef enum {
    STR,
    DEX,
    CON,
    INT,
    WIS,
    CHA,
    ABILITY_COUNT,
} Ability;

extern const char *const ability_names[ABILITY_COUNT];
extern const char *const ability_keys[ABILITY_COUNT + 1]; /* in lower case, and ended by NULL */

enum {
    ORDINARY_SCORE = 10,
    ANIMAL_INTELLIGENCE = 2, /* at most */
    SCORE_DAMAGE_MAX = 999,
};

typedef struct {
    bool present; /* a construct has no Constitution */
    int value;
} Score;

int score_modifier(Score score);

/* Reads "Str" or "strength" at the cursor. */
bool score_scan(const char **at, Ability *ability);
