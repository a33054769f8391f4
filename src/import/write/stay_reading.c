#include "import/write/stay_reading.h"

#include "base/scan.h"
#include "import/write/lookup.h"
#include "rules/time/duration.h"
#include "rules/time/time_parse.h"
#include "rules/time/time_words.h"

/* An empty cell is nowhere, and so is that word, unless a location has it for its name. */
static bool find_location(Importer *importer, const Reading *reading, Value *found)
{
    const char *text = reading->texts[F_LOCATION];
    if (text_is_empty(text) && !reading->unreadable[F_LOCATION]) {
        return true;
    }
    return text_equal_nocase(text_or(text, ""), "nowhere")
               ? lookup_record(importer, KIND_LOCATION, text, found)
               : lookup_required(importer, reading, F_LOCATION, found);
}

static bool is_time_of_day(Importer *importer, const char *text)
{
    TimeWords words;
    Error ignored = {0};
    return time_words_read(importer->work->arena, &importer->clock.calendar, text, &words,
                           &ignored) &&
           words.month == NOT_SAID && words.weekday == NOT_SAID && !words.names_day &&
           !words.has_shift;
}

/* Joined to a date, "900" would pass for its year. */
static bool is_bare_number(const char *text)
{
    int number = 0;
    return scan_count(&text, &number) && scan_end(&text);
}

/* A time without a date would mean something else at each import. */
static bool read_dated_time(Importer *importer, Reading *reading, const char *text, int64_t *time)
{
    Work *work = importer->work;
    const Clock *clock = &importer->clock;
    TimeWords words;
    if (!time_parse(work->arena, &clock->calendar, clock->now, text, time, work->error) ||
        !time_words_read(work->arena, &clock->calendar, text, &words, work->error)) {
        return false;
    }
    if (words.month == NOT_SAID) {
        return FAIL(work->error, "\"%s\" names no date; write one like \"%s\"", text,
                    clock_text(work->arena, clock));
    }
    if (!time_words_give_year(&clock->calendar, &words)) {
        reading_remark(
            work->arena, reading, F_NONE,
            text_format(work->arena, "\"%s\" has no year, so the clock's is taken", text));
    }
    return true;
}

static bool read_arrival(Importer *importer, Reading *reading, int64_t *time)
{
    Work *work = importer->work;
    Buffer text = {.arena = work->arena};
    const char *arrived = reading->roles[ROLE_ARRIVED];
    if (arrived && is_bare_number(arrived)) {
        return FAIL(work->error, "arrived: \"%s\" is only a number; write an hour as 6:00 or 6pm",
                    arrived);
    }
    buffer_add(&text, text_or(reading->roles[ROLE_DATE], ""));
    if (arrived) {
        buffer_separate(&text, " ");
        buffer_add(&text, arrived);
    }
    return read_dated_time(importer, reading, buffer_text(&text), time) ||
           FAIL_WITHIN(work->error, "%s", "arrived");
}

/* A bare time of day is the first such after the arrival. */
static bool read_departure(Importer *importer, Reading *reading, const char *text,
                           StayReading *read)
{
    Work *work = importer->work;
    int64_t arrived = read->stay.arrived;
    if (!is_time_of_day(importer, text)) {
        return read_dated_time(importer, reading, text, &read->departed) &&
               (read->departed > arrived ||
                FAIL(work->error, "\"%s\" is not after the arrival", text));
    }
    const Calendar *calendar = &importer->clock.calendar;
    if (!time_parse(work->arena, calendar, arrived, text, &read->departed, work->error)) {
        return false;
    }
    read->departed += read->departed > arrived ? 0 : SECONDS_PER_DAY;
    return time_check(calendar, read->departed, work->error);
}

static bool read_routine(Importer *importer, Reading *reading, Stay *routine)
{
    Error *error = importer->work->error;
    const char *every = reading->roles[ROLE_EVERY];
    const char *until = reading->roles[ROLE_UNTIL];
    routine->id.is_routine = true;
    if (!duration_parse(&importer->clock.calendar, every, &routine->every, error)) {
        return FAIL_WITHIN(error, "%s", "every");
    }
    return !until || read_dated_time(importer, reading, until, &routine->until) ||
           FAIL_WITHIN(error, "%s", "until");
}

static bool check_round_fits(const StayReading *read, Error *error)
{
    return !read->stay.id.is_routine || read->departed - read->stay.arrived <= read->stay.every ||
           FAIL(error, "it is after the routine has come round again");
}

bool stay_reading_of(Importer *importer, Reading *reading, StayReading *read)
{
    const char *const *roles = reading->roles;
    /* A stay that does not repeat can only last until it is left. */
    const char *departed =
        text_or(roles[ROLE_DEPARTED], roles[ROLE_EVERY] ? NULL : roles[ROLE_UNTIL]);
    *read = (StayReading){
        .stay = {.until = AFTER_ALL, .note = reading->texts[F_NOTE]},
        .departed = AFTER_ALL,
        .is_placement =
            !roles[ROLE_EVERY] && text_equal_nocase(text_or(roles[ROLE_PLACED], ""), "yes"),
    };
    return lookup_required(importer, reading, F_CHARACTER, &read->stay.character) &&
           find_location(importer, reading, &read->stay.location) &&
           read_arrival(importer, reading, &read->stay.arrived) &&
           (!roles[ROLE_EVERY] || read_routine(importer, reading, &read->stay)) &&
           (!departed ||
            (read_departure(importer, reading, departed, read) &&
             check_round_fits(read, importer->work->error)) ||
            FAIL_WITHIN(importer->work->error, "%s", "departed"));
}
