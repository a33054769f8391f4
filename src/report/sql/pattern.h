/* The patterns by which a report's header words its groups. */
#pragma once

#include "report/document.h"
#include "report/json.h"

/* A value as people read it under that key. NULL for null and for an empty list. */
const char *pattern_value(Arena *arena, const char *key, const json_t *value);

/* A difficulty or a verdict has a colour of its own. */
Tone pattern_tone(const char *key, const char *text, Tone otherwise);

/* {key} is a value, {key|words} has words for when it is null, and [a part] is left out if a value
 * in it is null. False if a value outside any brackets is null. */
bool pattern_fill(Arena *arena, const char *pattern, const json_t *group, Tone tone, Runs *runs);
