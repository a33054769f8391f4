/* Steps on a character's classes. */
#pragma once

#include "game/step.h"
#include "model/creature/character.h"

/* Plays one step on a derived character and derives it again, or refuses and changes nothing. */
bool levelling_play(Work *work, Character *character, const Step *step, Outcome *outcome);

/* The character's levels in one class, or NULL. */
const ClassLevels *levelling_find(const Character *character, int64_t class_id);

/* What the dice of a class's levels come to, rolled or on average, without Con. */
int levelling_hit_points(const Character *character, const ClassLevels *levels);
