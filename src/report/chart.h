/* Bars and chances, in text. */
#pragma once

#include "report/document.h"

/* As long as that share of `width` columns, in eighths of one, and padded to the width. Any share
 * above 0 shows. */
const char *chart_bar(Arena *arena, double share, int width);

/* A gauge of hit points, "██████░░░░", and its colour. */
const char *chart_gauge(Arena *arena, int hp, int max_hp, int width);
Tone chart_gauge_tone(int hp, int max_hp);

/* "12.3%". What is neither impossible nor certain never reads as 0% or 100%. */
const char *chance_text(Arena *arena, double chance);

/* Cut or padded to that many columns. */
const char *chart_cell(Arena *arena, const char *text, int width);
