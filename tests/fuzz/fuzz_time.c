/* Each line is read as a time and as a length of time, in two calendars. */
#include "harness.h"

#include "rules/time/duration.h"
#include "rules/time/time_parse.h"

static Month usual_months[] = {{"January", false, 31, 31},
                               {"February", false, 28, 29},
                               {"March", false, 31, 31},
                               {"May", false, 31, 31}};
static const char *usual_weekdays[] = {"Monday", "Tuesday", "Sunday"};

/* Names that hold numbers, accents and the parser's own words; and the extremes of length. */
static Month odd_months[] = {{"Feast of the Dawn", true, 1, 1},
                             {"Moon 2", false, MONTH_DAYS_MAX, MONTH_DAYS_MAX},
                             {"Leap Night", true, 0, 1},
                             {"Été", true, 5, 6},
                             {"Ember", false, 1, 0}};

static const Calendar calendars[] = {
    {.months = {.items = usual_months, .count = COUNT_OF(usual_months)},
     .weekdays = {.items = usual_weekdays, .count = COUNT_OF(usual_weekdays)},
     .leap = {4, 100, 400},
     .anchor = {0, 1488, 60}},
    {.months = {.items = odd_months, .count = COUNT_OF(odd_months)},
     .leap = {.every = 3},
     .anchor = {-5, YEAR_MAX, 1}},
};

static void check_refusal(const char *text, const Error *error)
{
    REQUIRE(is_refusal(error));
    REQUIRE_DONE(!is_utf8(text) || is_utf8(error->message), error);
}

static void check_time(const Calendar *calendar, const char *text)
{
    Error error = {0};
    int64_t first = 0;
    int64_t second = 0;
    if (!time_parse(arena, calendar, SECONDS_PER_HOUR, text, &first, &error)) {
        check_refusal(text, &error);
        return;
    }
    REQUIRE_WITHIN(calendar_date(calendar, first).year, 0, YEAR_MAX);
    const char *printed = time_format_exact(arena, calendar, first);
    REQUIRE_DONE(time_parse(arena, calendar, 0, printed, &second, &error), &error);
    REQUIRE(second == first);
}

static void check_duration(const Calendar *calendar, const char *text)
{
    Error error = {0};
    int64_t first = 0;
    int64_t second = 0;
    if (!duration_parse(calendar, text, &first, &error)) {
        check_refusal(text, &error);
        return;
    }
    REQUIRE(first >= 0);
    REQUIRE_DONE(duration_parse(calendar, duration_format(arena, first), &second, &error), &error);
    REQUIRE(second == first);
}

static void check_line(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(calendars); i++) {
        check_time(&calendars[i], text);
        check_duration(&calendars[i], text);
    }
}

void fuzz(Input input)
{
    for_each_line(input.bytes, check_line);
}
