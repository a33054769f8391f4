#include "rules/time/calendar.h"

/* Rounds down, also before the clock's start and before year 1. Nothing is divided by 0. */
static int64_t whole_times(int64_t number, int64_t divisor)
{
    if (divisor == 0) {
        return 0;
    }
    return number / divisor - (number % divisor < 0);
}

static int64_t leap_years_through(const Calendar *calendar, int64_t year)
{
    LeapRule rule = calendar->leap;
    return whole_times(year, rule.every) - whole_times(year, rule.skip) +
           whole_times(year, rule.keep);
}

bool calendar_is_leap(const Calendar *calendar, int year)
{
    return leap_years_through(calendar, year) > leap_years_through(calendar, year - 1);
}

int calendar_month_days(const Calendar *calendar, size_t month, int year)
{
    const Month *it = &calendar->months.items[month];
    return calendar_is_leap(calendar, year) ? it->leap_days : it->days;
}

static int days_in_year(const Calendar *calendar, bool is_leap)
{
    int days = 0;
    for (size_t i = 0; i < calendar->months.count; i++) {
        days += is_leap ? calendar->months.items[i].leap_days : calendar->months.items[i].days;
    }
    return days;
}

static int calendar_year_days(const Calendar *calendar, int year)
{
    return days_in_year(calendar, calendar_is_leap(calendar, year));
}

/* Days are numbered from 0, on the first of year 1. */
static int64_t first_day_of(const Calendar *calendar, int64_t year)
{
    int64_t leaps = leap_years_through(calendar, year - 1);
    return (year - 1 - leaps) * days_in_year(calendar, false) +
           leaps * days_in_year(calendar, true);
}

/* What a day of the clock needs added to be a day of the calendar. */
static int64_t clock_offset(const Calendar *calendar)
{
    Anchor anchor = calendar->anchor;
    int day_of_year = min_int(anchor.day_of_year, calendar_year_days(calendar, anchor.year));
    return first_day_of(calendar, anchor.year) + day_of_year - 1 - anchor.clock_day;
}

static int64_t day_of(const Calendar *calendar, int64_t time)
{
    return whole_times(time, SECONDS_PER_DAY) + clock_offset(calendar);
}

static int year_of(const Calendar *calendar, int64_t day)
{
    int low = -INT32_MAX / 2;
    int high = INT32_MAX / 2;
    while (low < high) {
        int middle = low + (high - low + 1) / 2;
        if (first_day_of(calendar, middle) <= day) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

int64_t time_day_start(int64_t time)
{
    return whole_times(time, SECONDS_PER_DAY) * SECONDS_PER_DAY;
}

Anchor calendar_anchor_at(const Calendar *calendar, int64_t time)
{
    int64_t day = day_of(calendar, time);
    int year = year_of(calendar, day);
    return (Anchor){whole_times(time, SECONDS_PER_DAY), year,
                    (int)(day - first_day_of(calendar, year)) + 1};
}

Date calendar_date(const Calendar *calendar, int64_t time)
{
    Anchor day = calendar_anchor_at(calendar, time);
    Date date = {day.year, 0, day.day_of_year, (int)(time - time_day_start(time))};
    while (date.month + 1 < calendar->months.count &&
           date.day > calendar_month_days(calendar, date.month, date.year)) {
        date.day -= calendar_month_days(calendar, date.month++, date.year);
    }
    return date;
}

int64_t calendar_time(const Calendar *calendar, Date date)
{
    int64_t day = first_day_of(calendar, date.year) + date.day - 1;
    for (size_t month = 0; month < date.month; month++) {
        day += calendar_month_days(calendar, month, date.year);
    }
    return (day - clock_offset(calendar)) * SECONDS_PER_DAY + date.second;
}

int calendar_weekday(const Calendar *calendar, int64_t time)
{
    int64_t count = (int64_t)calendar->weekdays.count;
    int64_t day = day_of(calendar, time);
    return count > 0 ? (int)(day - whole_times(day, count) * count) : -1;
}

const char *time_format(Arena *arena, const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    const Month *month = &calendar->months.items[date.month];
    bool is_one_day =
        month->is_festival && calendar_month_days(calendar, date.month, date.year) == 1;
    return text_format(arena, "%s%s %d %02d:%02d",
                       is_one_day ? "" : text_format(arena, "%d ", date.day), month->name,
                       date.year, date.second / SECONDS_PER_HOUR,
                       date.second % SECONDS_PER_HOUR / SECONDS_PER_MINUTE);
}

const char *time_format_seconds(Arena *arena, int64_t time)
{
    int seconds = (int)(time - time_day_start(time)) % SECONDS_PER_MINUTE;
    return seconds ? text_format(arena, ":%02d", seconds) : "";
}

const char *time_format_exact(Arena *arena, const Calendar *calendar, int64_t time)
{
    return text_format(arena, "%s%s", time_format(arena, calendar, time),
                       time_format_seconds(arena, time));
}
