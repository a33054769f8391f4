/* What attacks, maneuvers and spells share. */
#pragma once

#include "mud/turn/turn.h"

/* Whom the words mean, which may be none. NULL after a refusal. */
const Being *violence_victim(Turn *turn, const char *words);

/* Refuses if that one is not to be attacked. */
bool violence_check(Turn *turn, const Being *victim);

/* Makes sure that the actor is in a fight of the MUD's with that one. */
bool violence_begin(Turn *turn, const Being *victim);

/* The foe that is meant when none is named: one who is fighting, or else a hostile one. Or NULL. */
const Being *violence_usual_victim(const Turn *turn);
