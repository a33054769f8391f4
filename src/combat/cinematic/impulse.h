/* What a fighter's attitude, and what lies about, make of a turn that the engine plays. */
#pragma once

#include "combat/fight.h"

typedef struct {
    bool took_the_turn;
    bool took_a_move;
    Fighter *quarry; /* whom it wants to go for, or NULL */
    bool keeps_away; /* it would rather shoot */
    bool sees_red;   /* it has no thought for its abilities */
} Impulse;

/* Acts on it, where it is more than a leaning. In the book style all that it can come to is picking
 * up a weapon that was dropped. */
Impulse impulse_follow(Fight *fight, Fighter *self, bool has_whole_turn);
