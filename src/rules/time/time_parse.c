#include "rules/time/time_parse.h"

#include "rules/time/time_words.h"

bool time_check(const Calendar *calendar, int64_t time, Error *error)
{
    int64_t first = calendar_time(calendar, (Date){.year = 0, .day = 1});
    int64_t past_last = calendar_time(calendar, (Date){.year = YEAR_MAX + 1, .day = 1});
    return (time >= first && time < past_last) ||
           FAIL(error, "the calendar runs only from year 0 to year %d", YEAR_MAX);
}

static bool check_day(const Calendar *calendar, Date date, Error *error)
{
    const Month *month = &calendar->months.items[date.month];
    int days = calendar_month_days(calendar, date.month, date.year);
    if (days == 0) {
        return FAIL(error, "there is no %s in %d, which is %s leap year", month->name, date.year,
                    calendar_is_leap(calendar, date.year) ? "a" : "no");
    }
    return (date.day >= 1 && date.day <= days) ||
           FAIL(error, "there is no %d %s: in %d it has %d day%s", date.day, month->name, date.year,
                days, days == 1 ? "" : "s");
}

/* Of two numbers the day comes first, unless that one is far too large to be a day. */
static bool find_date(const Calendar *calendar, const TimeWords *words, Date *date, Error *error)
{
    const Month *month = &calendar->months.items[words->month];
    int longest = max_int(month->days, month->leap_days);
    const int *numbers = words->numbers;
    date->month = (size_t)words->month;
    date->day = 1;
    if (words->number_count == 2) {
        bool is_year_first = numbers[0] > 2 * longest && numbers[1] <= longest;
        date->day = numbers[is_year_first];
        date->year = numbers[!is_year_first];
    } else if (time_words_give_year(calendar, words)) {
        date->year = numbers[0];
    } else if (words->number_count == 1) {
        date->day = numbers[0];
    }
    bool gives_day = words->number_count > (time_words_give_year(calendar, words) ? 1 : 0);
    if (!gives_day &&
        (!month->is_festival || calendar_month_days(calendar, date->month, date->year) > 1)) {
        return FAIL(error, "say which day of %s", month->name);
    }
    return check_day(calendar, *date, error);
}

/* The next such weekday after today, or the last one before it. */
static int days_to_weekday(const Calendar *calendar, const TimeWords *words, int64_t now)
{
    int week = (int)calendar->weekdays.count;
    int ahead = (words->weekday - calendar_weekday(calendar, now) + week) % week;
    if (words->looks_back) {
        return ahead - week;
    }
    return ahead == 0 ? week : ahead;
}

static bool find_day(const Calendar *calendar, const TimeWords *words, int64_t now, int64_t *time,
                     Error *error)
{
    if (words->month == NOT_SAID) {
        bool by_weekday = words->weekday != NOT_SAID && !words->names_day;
        int days = by_weekday ? days_to_weekday(calendar, words, now) : words->days_on;
        *time = now + (int64_t)days * SECONDS_PER_DAY;
        return words->number_count == 0 ||
               FAIL(error, "%d needs a month, or else a unit as in +%dh, or minutes as in %d:00",
                    words->numbers[0], words->numbers[0], words->numbers[0]);
    }
    Date date = {.year = calendar_date(calendar, now).year};
    if (words->names_day) {
        return FAIL(error, "it gives two days");
    }
    bool ok = find_date(calendar, words, &date, error);
    *time = ok ? calendar_time(calendar, date) : now;
    return ok;
}

/* From the day's start, or NOT_SAID. The small hours belong to the night before. */
static bool find_second(const TimeWords *words, int *second, Error *error)
{
    const DayPart *part = words->day_part;
    *second = words->second;
    if (!part) {
        return true;
    }
    if (*second == NOT_SAID) {
        *second = part->usual_hour * SECONDS_PER_HOUR;
    } else if (*second < part->first_hour * SECONDS_PER_HOUR) {
        *second += SECONDS_PER_DAY;
    }
    return *second <= part->last_hour * SECONDS_PER_HOUR ||
           FAIL(error, "that hour is not in the %s; give it am or pm", part->name);
}

static bool resolve(const Calendar *calendar, const TimeWords *words, int64_t now, int64_t *time,
                    Error *error)
{
    if (words->looks_back && (words->weekday == NOT_SAID || words->month != NOT_SAID)) {
        return FAIL(error, "\"last\" goes only with a weekday");
    }
    int second = NOT_SAID;
    if (!find_day(calendar, words, now, time, error) || !find_second(words, &second, error)) {
        return false;
    }
    int weekday = calendar_weekday(calendar, *time);
    if (words->weekday != NOT_SAID && words->weekday != weekday) {
        return FAIL(error, "that day is %s, not %s", calendar->weekdays.items[weekday],
                    calendar->weekdays.items[words->weekday]);
    }
    /* "+2d 6am" is six in the morning, two days on; "6am +30m" is half past six. */
    bool shifts_day = words->shift % SECONDS_PER_DAY == 0;
    *time += shifts_day ? words->shift : 0;
    if (second != NOT_SAID) {
        *time = time_day_start(*time) + second;
    }
    *time += shifts_day ? 0 : words->shift;
    return time_check(calendar, *time, error);
}

bool time_parse(Arena *arena, const Calendar *calendar, int64_t now, const char *text,
                int64_t *time, Error *error)
{
    TimeWords words;
    if (!*text_trim(arena, text)) {
        return FAIL(error, "give a time, such as \"%s\"", time_format(arena, calendar, now));
    }
    return (time_words_read(arena, calendar, text, &words, error) &&
            resolve(calendar, &words, now, time, error)) ||
           FAIL_WITHIN(error, "\"%s\"", text);
}
