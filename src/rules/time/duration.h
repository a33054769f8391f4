/* Lengths of game time, as people type them. */
#pragma once

#include "base/error.h"
#include "rules/time/calendar.h"

/* "8h", "2 rounds", "1d 6h", "1.5 hours" or "a week", which has as many days as the calendar has
 * weekdays. It moves the cursor only when it succeeds. */
bool duration_scan(const Calendar *calendar, const char **at, int64_t *seconds);

/* The same for a unit without a number. */
bool duration_scan_unit(const Calendar *calendar, const char **at, int64_t *seconds);

/* A whole text, which may also be like "+2h", "daily" or "every week". */
bool duration_parse(const Calendar *calendar, const char *text, int64_t *seconds, Error *error);

/* What to tell one who counts in months or years; NULL if the text does not. */
const char *duration_uneven_advice(const char *text);

/* "1d 6h", which duration_scan reads back exactly. */
const char *duration_format(Arena *arena, int64_t seconds);
