/* The engine's own play. */
#pragma once

#include "combat/fight.h"

/* Does what looks best with the fighter's whole turn. */
void tactics_play(Fight *fight, Fighter *self);
