/* A record of any kind as it is, or as it would be, with its fields as a GM would edit them. */
#pragma once

#include "model/creature/character.h"

typedef struct {
    Record *record;
    Character *character; /* derived; NULL for any other kind */
} Version;

bool version_load(Work *work, KindId kind, int64_t id, Version *version);

/* Where no attack line is typed, its text is that of the one in effect. */
const char *version_text(Arena *arena, Version version, FieldId field);

/* Whether the field shows a computed value, and whether it shows one that was typed over. */
bool version_is_computed(Version version, FieldId field);
bool version_is_typed_over(Version version, FieldId field);

/* Text that differs between two versions just when somebody has changed the field itself. */
const char *version_fingerprint(Arena *arena, Version version, FieldId field);
