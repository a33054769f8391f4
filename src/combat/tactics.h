/* The engine's own play. */
#pragma once

#include "combat/fight.h"

/* Does what looks best with the fighter's whole turn. */
void tactics_play(Fight *fight, Fighter *self);

/* For one whose deeds somebody else chooses: first its conditions have their say. */
typedef enum {
    LEFT_NOTHING,
    LEFT_AN_ACTION,
    LEFT_ALL,
} TurnLeft;

TurnLeft tactics_begin(Fight *fight, Fighter *self);

/* Goes for that foe, as well as the rows allow; or for any, if that is NULL or has fallen. If
 * no weapon reaches, it falls back on an ability that never runs out. */
void tactics_attack(Fight *fight, Fighter *self, TurnLeft left, Fighter *target, bool shoots);
