/* The engine's own play. */
#pragma once

#include "combat/fight.h"

/* Does what looks best with the fighter's whole turn. */
void tactics_play(Fight *fight, Fighter *self);

/* Between fights: the party's healers see to whoever is below half its hit points. */
void tactics_tend(Fight *fight);
