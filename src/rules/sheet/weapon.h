/* One attack with one weapon. Nothing outside rules/ includes this. */
#pragma once

#include "rules/sheet/derivation.h"

/* How the weapon is being used. */
typedef struct {
    const Carried *weapon;
    bool ranged;
    bool second_end;
    int strength_halves; /* see strength_damage() */
    int penalty;         /* for fighting with two weapons */
    int most_attacks;    /* of those that the BAB allows */
} Wielding;

/* Adds the arithmetic to `explanation`, unless that is NULL. */
Attack weapon_attack(const Derivation *state, Wielding wielding, Buffer *explanation);

/* The creature's fists, as a weapon. */
Carried weapon_unarmed(const Derivation *state);

bool weapon_is(const Derivation *state, const Carried *weapon, const char *special);

/* Whether the name_key() of the words in a feat's brackets means this weapon. */
bool weapon_is_named(const Derivation *state, const Carried *weapon, const char *key);
