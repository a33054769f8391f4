/* Calendars, and the campaign clock's place in one. The clock counts seconds, and knows no dates.
 */
#pragma once

#include "base/text.h"

enum {
    SECONDS_PER_ROUND = 6,
    SECONDS_PER_MINUTE = 60,
    ROUNDS_PER_MINUTE = SECONDS_PER_MINUTE / SECONDS_PER_ROUND,
    SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE,
    SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR,
    YEAR_MAX = 99999,
    MONTH_DAYS_MAX = 9999,
    MONTHS_MAX = 1000, /* so that the seconds of all the years can be counted */
};

/* Or a festival, which stands between the months. */
typedef struct {
    const char *name;
    bool is_festival;
    int days;
    int leap_days;
} Month;

/* A year is a leap year if `every` divides it, but not if `skip` does, unless `keep` does too. Each
 * is 0, or a multiple of the one before. */
typedef struct {
    int every;
    int skip;
    int keep;
} LeapRule;

/* One day of the clock, and its date. All other dates are counted from it, so when the months
 * change, this day keeps its year and its number in the year. */
typedef struct {
    int64_t clock_day;
    int year;
    int day_of_year; /* from 1 */
} Anchor;

typedef struct {
    LIST(Month) months; /* a common year and a leap year each have at least one day */
    TextList weekdays;
    LeapRule leap;
    Anchor anchor;
} Calendar;

typedef struct {
    int year;
    size_t month; /* an index */
    int day;      /* from 1 */
    int second;   /* of the day */
} Date;

bool calendar_is_leap(const Calendar *calendar, int year);
int calendar_month_days(const Calendar *calendar, size_t month, int year);

Date calendar_date(const Calendar *calendar, int64_t time);

/* The date must exist. */
int64_t calendar_time(const Calendar *calendar, Date date);

Anchor calendar_anchor_at(const Calendar *calendar, int64_t time);

/* An index, or -1 if the calendar has no weekdays. Year 1 starts with the first. */
int calendar_weekday(const Calendar *calendar, int64_t time);

/* The midnight at or before a time. */
int64_t time_day_start(int64_t time);

/* "3 March 1488 06:00"; a festival of one day goes without the number. */
const char *time_format(Arena *arena, const Calendar *calendar, int64_t time);

/* ":12", to follow that where the exact moment matters; "" on a whole minute. */
const char *time_format_seconds(Arena *arena, int64_t time);

/* Both together, which reads back as the very same time. */
const char *time_format_exact(Arena *arena, const Calendar *calendar, int64_t time);
