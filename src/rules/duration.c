#include "rules/duration.h"

#include "base/scan.h"

#include <inttypes.h>
#include <math.h>

enum {
    USUAL_WEEK_DAYS = 7,
    WEEK = 0, /* stands for a length that only the calendar knows */
};

/* More than any calendar's years hold, and far less than 64 bits do. */
static const double seconds_max = 1e15;

static bool scan_unit(const Calendar *calendar, const char **at, int64_t *seconds)
{
    static const struct {
        const char *words[6];
        int seconds;
    } units[] = {
        {{"s", "sec", "secs", "second", "seconds"}, 1},
        {{"r", "rd", "rds", "round", "rounds"}, SECONDS_PER_ROUND},
        {{"m", "min", "mins", "minute", "minutes"}, SECONDS_PER_MINUTE},
        {{"h", "hr", "hrs", "hour", "hours"}, SECONDS_PER_HOUR},
        {{"d", "day", "days"}, SECONDS_PER_DAY},
        {{"tenday", "tendays"}, 10 * SECONDS_PER_DAY},
        {{"w", "wk", "wks", "week", "weeks"}, WEEK},
    };
    size_t week_days = calendar->weekdays.count > 0 ? calendar->weekdays.count : USUAL_WEEK_DAYS;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        for (const char *const *word = units[i].words; *word; word++) {
            if (scan_word(at, *word)) {
                *seconds = units[i].seconds == WEEK ? (int64_t)week_days * SECONDS_PER_DAY
                                                    : units[i].seconds;
                return true;
            }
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
        !scan_unit(calendar, &next, &unit)) {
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
