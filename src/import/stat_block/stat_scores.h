/* Ability scores that are printed as a table. */
#pragma once

#include "base/text.h"

/* The text with "STR DEX ..." above "8 (-1) 14 (+2) ...", or each name above its own number,
 * written as "Str 8, Dex 14, ...". */
const char *stat_scores_untabled(Arena *arena, const char *text);
