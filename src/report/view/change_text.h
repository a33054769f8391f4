/* What staged steps do to a record's figures, as "before → after". */
#pragma once

#include "model/record.h"

/* Adds "AC 16 → 18", or "AC 16" if it stays. The label ends in its own space. */
void view_add_change(Buffer *text, const char *label, const char *before, const char *after);

/* "coins 48 gp → 60 gp  load 43 → 53 lb (medium)". */
const char *view_purse_change(Arena *arena, const Record *before, const Record *after);

/* What inventory steps do to somebody: "load 43 → 53 lb (medium)  AC 16 → 18  speed 20". */
const char *view_change(Arena *arena, const Record *before, const Record *after);
