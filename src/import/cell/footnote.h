/* The marks that send a reader to a printed table's footnotes. */
#pragma once

#include "base/text.h"

/* The text with an asterisk for each dagger and raised digit. */
const char *footnotes_as_asterisks(Arena *arena, const char *text);
