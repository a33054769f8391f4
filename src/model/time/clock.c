#include "model/time/clock.h"

#include "model/store.h"
#include "model/stored_number.h"
#include "rules/time/duration.h"
#include "rules/time/time_parse.h"

static bool load_months(Work *work, Calendar *calendar)
{
    RecordList months;
    int days = 0;
    int leap_days = 0;
    if (!store_load_where(work, KIND_MONTH, "1", NO_ARGS, &months)) {
        return false;
    }
    for (size_t i = 0; i < months.count; i++) {
        const Record *record = months.items[i];
        Month month = {record_name(record),
                       text_equal(record_text(record, F_MONTH_KIND), "festival"),
                       record_int(record, F_DAYS),
                       record_int(record, record_has(record, F_LEAP_DAYS) ? F_LEAP_DAYS : F_DAYS)};
        days += month.days;
        leap_days += month.leap_days;
        LIST_PUSH(work->arena, &calendar->months, month);
    }
    return (days > 0 && leap_days > 0) ||
           FAIL(work->error,
                "the calendar has a year without days; add a month, or import a calendar");
}

bool clock_load(Work *work, Clock *clock)
{
    Calendar *calendar = &clock->calendar;
    *clock = (Clock){0};
    Query query = query_begin(work,
                              "SELECT clock, weekdays, leap_every, leap_skip, leap_keep,"
                              " anchor_day * ?1, anchor_year, anchor_day_of_year FROM campaign",
                              ARG_ID(SECONDS_PER_DAY));
    if (query_next(&query)) {
        clock->now = stored_time(&query, 0);
        calendar->weekdays = text_split(work->arena, query_text(&query, 1), ";");
        calendar->leap =
            (LeapRule){query_int(&query, 2), query_int(&query, 3), query_int(&query, 4)};
        calendar->anchor =
            (Anchor){stored_time(&query, 5) / SECONDS_PER_DAY,
                     clamp_int(query_int(&query, 6), 0, YEAR_MAX), query_int(&query, 7)};
    }
    return query_end(&query) && load_months(work, calendar);
}

bool clock_parse(Work *work, const char *text, int64_t *time)
{
    Clock clock;
    return clock_load(work, &clock) &&
           time_parse(work->arena, &clock.calendar, clock.now, text, time, work->error);
}

bool clock_parse_duration(Work *work, const char *text, int64_t *seconds)
{
    Clock clock;
    return clock_load(work, &clock) && duration_parse(&clock.calendar, text, seconds, work->error);
}

bool clock_save(Work *work, const Calendar *calendar, int64_t now)
{
    Anchor anchor = calendar_anchor_at(calendar, now);
    return db_run(work,
                  "UPDATE campaign SET (clock, anchor_day, anchor_year, anchor_day_of_year)"
                  " = (?1, ?2, ?3, ?4)",
                  ARGS(value_number(now), value_number(anchor.clock_day), value_number(anchor.year),
                       value_number(anchor.day_of_year)));
}
