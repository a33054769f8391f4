/* Blows in the cinematic style: the part that lands, and the moves that follow one another. */
#pragma once

#include "combat/attack.h"

/* Takes the place of one plain swing. The first in melee of an assault opens a combo. */
void combo_swing(Fight *fight, Assault *assault, Weapon weapon, int bonus);

/* One blow, which opens none. `prop` is what the weapon stands for, or NULL. */
Landing combo_single_blow(Fight *fight, Assault *assault, Weapon weapon, int bonus,
                          const Prop *prop);
