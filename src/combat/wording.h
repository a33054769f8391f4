/* The words for what only the maneuvers and the cinematic style bring about. They are patterns, so
 * that the GM's log and each player can be told the same thing in their own way. */
#pragma once

#include "combat/happening.h"

/* What its subject does. $N is the other one, $t and $u are `thing` and `part`, and {cut|cuts}
 * agrees with the subject. */
typedef struct {
    const char *words; /* NULL for a happening that is the book's own */
    const Fighter *subject;
    const Fighter *object;
    const char *thing;
    const char *part;
} Wording;

Wording wording_of(const Happening *happening);

/* As a sentence in the third person, without its full stop. */
const char *wording_text(Arena *arena, Wording wording);
