/* The campaign's clock, with the calendar that it is read by. */
#pragma once

#include "db/db.h"
#include "rules/calendar.h"

typedef struct {
    Calendar calendar;
    int64_t now;
} Clock;

/* Refuses a calendar that has a year without days. */
bool clock_load(Work *work, Clock *clock);

bool clock_save(Work *work, const Calendar *calendar, int64_t now);

static inline const char *clock_text(Arena *arena, const Clock *clock)
{
    return time_format(arena, &clock->calendar, clock->now);
}
