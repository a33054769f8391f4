/* A threat range and its multiplier. */
#pragma once

#include "base/text.h"

typedef struct {
    int threat; /* the lowest die that threatens */
    int multiplier;
} Critical;

/* 20/x2 */
extern const Critical critical_ordinary;

/* Reads "19-20/x3", "x2" or "18-20". NULL is 20/x2. */
bool critical_parse(const char *text, Critical *critical);
const char *critical_format(Arena *arena, Critical critical);

/* Reads a threat range or a multiplier at the cursor, with the punctuation that leads to it. */
bool critical_scan_part(const char **at, Critical *critical);
