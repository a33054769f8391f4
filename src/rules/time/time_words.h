/* What a typed time says, before it is held to the calendar. Its parts may come in any order. */
#pragma once

#include "base/error.h"
#include "rules/time/calendar.h"

enum {
    NOT_SAID = -1,
    TIME_NUMBERS_MAX = 2,
};

/* Such as the evening. Hours past 24 are on the next day. */
typedef struct {
    const char *name;
    int first_hour;
    int usual_hour;
    int last_hour;
} DayPart;

typedef struct {
    int month; /* these three are NOT_SAID unless they are */
    int weekday;
    int second;
    int numbers[TIME_NUMBERS_MAX]; /* the day and the year, as they came */
    int number_count;
    bool number_leads;       /* one came before the month */
    const DayPart *day_part; /* may be NULL */
    bool names_day;          /* as "tomorrow" does */
    int days_on;
    bool looks_back; /* "last", before a weekday */
    bool has_shift;
    int64_t shift; /* in seconds */
} TimeWords;

/* The error names the part that was not understood. */
bool time_words_read(Arena *arena, const Calendar *calendar, const char *text, TimeWords *words,
                     Error *error);

/* Of words that name a month. A festival's only number may be its day or its year. */
bool time_words_give_year(const Calendar *calendar, const TimeWords *words);
