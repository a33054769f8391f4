/* What players are told in place of an unidentified thing's name. */
#pragma once

#include "base/text.h"

/* "Unidentified potion". The type may be NULL. */
const char *veil_name(Arena *arena, const char *type);

typedef struct {
    const char *name;
    int enhancement;
    const char *type;
} TrueName;

/* The text with that name veiled, in each form that a sentence or an attack line gives it. */
const char *veil_text(Arena *arena, const char *text, TrueName secret);
