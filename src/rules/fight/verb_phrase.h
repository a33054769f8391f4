/* The words of a move: "{cut|cuts} at $N with the $u". They are a pattern that the MUD can tell as
 * it is, once the actor is put in front. */
#pragma once

#include "base/text.h"

/* What is wrong with them, or NULL. */
const char *verb_phrase_problem(const char *words);

typedef struct {
    const char *actor; /* NULL for "You" */
    const char *target;
    const char *weapon;
    const char *part;
} PhraseCast;

/* "Aria cuts at the goblin with the blade". */
const char *verb_phrase_say(Arena *arena, const char *words, PhraseCast cast);
