/* Lengths of game time, as people type them. */
#pragma once

#include "rules/calendar.h"

/* "8h", "2 rounds", "1d 6h", "1.5 hours" or "a week", which has as many days as the calendar has
 * weekdays. It moves the cursor only when it succeeds. */
bool duration_scan(const Calendar *calendar, const char **at, int64_t *seconds);

/* "1d 6h", which duration_scan reads back exactly. */
const char *duration_format(Arena *arena, int64_t seconds);
