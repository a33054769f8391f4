/* What attacking and casting share. */
#pragma once

#include "mud/turn.h"

/* Makes sure that the actor is in a fight of the MUD's with that one. */
bool violence_begin(Turn *turn, const Being *victim);

/* The foe that is meant when none is named: one who is fighting, or else a hostile one. Or NULL. */
const Being *violence_usual_victim(const Turn *turn);
