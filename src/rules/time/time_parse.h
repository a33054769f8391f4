/* Times as people type them. */
#pragma once

#include "base/error.h"
#include "rules/time/calendar.h"

/* "3rd of March 1488 6:30pm", "tomorrow 6am", "+2h" and the like, where the clock says `now`. An
 * impossible date is refused by name. */
bool time_parse(Arena *arena, const Calendar *calendar, int64_t now, const char *text,
                int64_t *time, Error *error);

/* Refuses a time outside the years that can be typed. */
bool time_check(const Calendar *calendar, int64_t time, Error *error);
