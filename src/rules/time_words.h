/* What a typed time says, before it is held to the calendar. Its parts may come in any order. */
#pragma once

#include "base/error.h"
#include "rules/calendar.h"

enum {
    NOT_SAID = -1,
    TIME_NUMBERS_MAX = 2,
};

typedef struct {
    int month; /* these three are NOT_SAID unless they are */
    int weekday;
    int second;
    int numbers[TIME_NUMBERS_MAX]; /* the day and the year, as they came */
    int number_count;
    bool names_day; /* as "tomorrow" does */
    int days_on;
    bool looks_back; /* "last", before a weekday */
    bool has_shift;
    int64_t shift; /* in seconds */
} TimeWords;

/* The error names the part that was not understood. */
bool time_words_read(Arena *arena, const Calendar *calendar, const char *text, TimeWords *words,
                     Error *error);
