/* What a plain unarmed fighter can make of a blow that misses it. */
#pragma once

#include "combat/attack.h"

typedef enum {
    COUNTER_REDIRECT, /* on to the attacker's friend */
    COUNTER_REFLECT,
    COUNTER_BLADE_CATCH,
} Counter;

/* Once a round, by its CMB against the attacker's CMD. */
void counter_try(Fight *fight, const Assault *assault, const Weapon *weapon);
