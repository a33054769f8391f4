/* What is done to a cell before it is read. */
#pragma once

#include "import/cell/reader.h"

/* Whether the field holds the GM's own words, and not a number or a name from a short list. */
bool cell_is_text(FieldId field);

/* Typographers' dashes, spaces and apostrophes, as the keyboard has them. */
const char *cell_plain_punctuation(Arena *arena, const char *text);

/* Without HTML or a guard against formulas, on one line if the field has one, and with plain
 * punctuation unless it stays text. Most cells come back as they are. */
const char *cell_clean(CellReader *reader, const char *cell);
