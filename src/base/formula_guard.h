/* The apostrophe that keeps a spreadsheet from running a cell as a formula. */
#pragma once

#include "base/text.h"

/* Adds one to text that starts like a formula, even behind spaces or apostrophes of its own, so
 * that it can always be taken off again. A plain number such as -3 or +2.5 stays as it is. */
const char *formula_guard(Arena *arena, const char *text);

/* The inverse. The result points into `text`. */
const char *formula_unguard(const char *text);
