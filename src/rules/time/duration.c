#include "rules/time/duration.h"

#include "base/scan.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    USUAL_WEEK_DAYS = 7,
    WEEK = 0, /* stands for a length that only the calendar knows */
};

/* More than any calendar's years hold, and far less than 64 bits do. */
static const double seconds_max = 1e15;

bool duration_scan_unit(const Calendar *calendar, const char **at, int64_t *seconds)
{
    static const struct {
        const char *words[7];
        int seconds;
    } units[] = {
        {{"s", "sec", "secs", "second", "seconds"}, 1},
        {{"r", "rd", "rds", "round", "rounds"}, SECONDS_PER_ROUND},
        {{"m", "min", "mins", "minute", "minutes"}, SECONDS_PER_MINUTE},
        {{"h", "hr", "hrs", "hour", "hours", "hourly"}, SECONDS_PER_HOUR},
        {{"d", "day", "days", "daily"}, SECONDS_PER_DAY},
        {{"tenday", "tendays"}, 10 * SECONDS_PER_DAY},
        {{"w", "wk", "wks", "week", "weeks", "weekly"}, WEEK},
    };
    size_t week_days = calendar->weekdays.count > 0 ? calendar->weekdays.count : USUAL_WEEK_DAYS;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (scan_any_word(at, units[i].words)) {
            *seconds =
                units[i].seconds == WEEK ? (int64_t)week_days * SECONDS_PER_DAY : units[i].seconds;
            return true;
        }
    }
    return false;
}

static bool scan_part(const Calendar *calendar, const char **at, double *seconds)
{
    const char *next = *at;
    double amount = 1;
    int64_t unit = 0;
    if (!(scan_amount(&next, &amount) || scan_word(&next, "a") || scan_word(&next, "an")) ||
        !duration_scan_unit(calendar, &next, &unit)) {
        return false;
    }
    *seconds += amount * (double)unit;
    *at = next;
    return true;
}

bool duration_scan(const Calendar *calendar, const char **at, int64_t *seconds)
{
    const char *end = *at;
    double total = 0;
    for (const char *next = end; scan_part(calendar, &next, &total);) {
        end = next;
        scan_text(&next, ",");
        scan_word(&next, "and");
    }
    if (end == *at || total > seconds_max) {
        return false;
    }
    *seconds = llround(total);
    *at = end;
    return true;
}

const char *duration_uneven_advice(const char *text)
{
    static const char *const uneven[] = {"month", "months", "monthly", "year", "years", "yearly"};
    for (const char *at = text; *at; at++) {
        const char *word = at;
        bool starts_word = at == text || !is_letter(at[-1]);
        for (size_t i = 0; starts_word && i < COUNT_OF(uneven); i++) {
            if (scan_word(&word, uneven[i])) {
                return "months and years differ in length, so count in days";
            }
        }
    }
    return NULL;
}

/* "day" or "daily", as in "every day". A lone letter is more likely a slip. */
static bool scan_lone_unit(const Calendar *calendar, const char **at, int64_t *seconds)
{
    return strlen(*at) > 1 && duration_scan_unit(calendar, at, seconds);
}

bool duration_parse(const Calendar *calendar, const char *text, int64_t *seconds, Error *error)
{
    const char *at = text;
    int sign = 1;
    scan_sign(&at, &sign);
    scan_word(&at, "every");
    if ((duration_scan(calendar, &at, seconds) || scan_lone_unit(calendar, &at, seconds)) &&
        scan_end(&at)) {
        return sign > 0 || FAIL(error, "\"%s\": a length of time cannot be negative", text);
    }
    const char *uneven = duration_uneven_advice(text);
    if (uneven) {
        return FAIL(error, "\"%s\": %s", text, uneven);
    }
    return FAIL(error, "\"%s\" is not a length of time such as 8h, 3d, 10m or 2 rounds", text);
}

const char *duration_format(Arena *arena, int64_t seconds)
{
    static const struct {
        char letter;
        int seconds;
    } units[] = {
        {'d', SECONDS_PER_DAY}, {'h', SECONDS_PER_HOUR}, {'m', SECONDS_PER_MINUTE}, {'s', 1}};
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (seconds >= units[i].seconds) {
            buffer_separate(&text, " ");
            buffer_format(&text, "%" PRId64 "%c", seconds / units[i].seconds, units[i].letter);
        }
        seconds %= units[i].seconds;
    }
    return text_or(buffer_text(&text), "0m");
}
