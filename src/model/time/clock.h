/* The campaign's clock, with the calendar that it is read by. */
#pragma once

#include "db/db.h"
#include "rules/time/calendar.h"

typedef struct {
    Calendar calendar;
    int64_t now;
} Clock;

/* Refuses a calendar that has a year without days. */
bool clock_load(Work *work, Clock *clock);

/* Both read text as the campaign's clock and calendar make it out. */
bool clock_parse(Work *work, const char *text, int64_t *time);
bool clock_parse_duration(Work *work, const char *text, int64_t *seconds);

bool clock_save(Work *work, const Calendar *calendar, int64_t now);

static inline const char *clock_text(Arena *arena, const Clock *clock)
{
    return time_format(arena, &clock->calendar, clock->now);
}
