#include "report/export_stays.h"

#include "model/export_row.h"
#include "model/export_stamp.h"
#include "model/reference.h"
#include "model/time/clock.h"
#include "model/time/stay.h"
#include "report/csv_writer.h"
#include "rules/time/duration.h"

typedef struct {
    Clock clock;
    ExportSink sink;
    void *context;
    int64_t count;
} StayExport;

/* Unlike time_format, it leaves out neither a festival's day nor any seconds. */
static const char *exact_time(Arena *arena, const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    return text_format(
        arena, "%d %s %d %02d:%02d%s", date.day, calendar->months.items[date.month].name, date.year,
        date.second / SECONDS_PER_HOUR, date.second % SECONDS_PER_HOUR / SECONDS_PER_MINUTE,
        time_format_seconds(arena, time));
}

static bool write_stay(Work *work, const Stay *stay, void *context)
{
    StayExport *export = context;
    Arena *arena = work->arena;
    const Calendar *calendar = &export->clock.calendar;
    const char *character = NULL;
    const char *location = NULL;
    int64_t placed = 0;
    if (!export_reference(work, KIND_CHARACTER, stay->character, &character) ||
        !export_reference(work, KIND_LOCATION, stay->location, &location) ||
        (!stay->id.is_routine &&
         !db_number(work, "SELECT placed FROM character_location WHERE id = ?1",
                    ARG_ID(stay->id.id), &placed))) {
        return false;
    }
    const char *texts[] = {
        character,
        location,
        exact_time(arena, calendar, stay->arrived),
        stay->id.is_routine ? duration_format(arena, stay->every) : "",
        stay->until == AFTER_ALL ? "" : exact_time(arena, calendar, stay->until),
        text_or(stay->note, ""),
        placed ? "yes" : "",
        NULL,
    };
    TextList cells = text_list_of(arena, texts);
    const char *stamp = stamp_format(arena, stamp_of(cells, 0));
    LIST_PUSH(arena, &cells, stamp);
    export->count++;
    return export->sink(work, export->context, csv_line(arena, cells));
}

/* Gives 0 for everybody. */
static bool find_character(Work *work, const Listing *listing, int64_t *character)
{
    const char *name = assignments_get(listing->filters, F_CHARACTER);
    *character = 0;
    if (listing->filters.count > (name ? 1U : 0U) || listing->sort || listing->limit) {
        return FAIL_AS(ERROR_USAGE, work->error,
                       "stays are exported in order of time, and chosen only by character=NAME");
    }
    return !name || reference_find_id(work, KIND_CHARACTER, name, character);
}

bool export_stays(Work *work, const Listing *listing, ExportSink sink, void *context,
                  int64_t *count)
{
    StayExport export = {.sink = sink, .context = context};
    int64_t character = 0;
    Stays routines = {0};
    bool ok = find_character(work, listing, &character) && clock_load(work, &export.clock) &&
              sink(work, context, csv_line(work->arena, export_headers(work->arena, KIND_STAY))) &&
              stay_each(work, character, write_stay, &export) &&
              stay_load_routines(work, character, &routines);
    for (size_t i = 0; ok && i < routines.count; i++) {
        ok = write_stay(work, &routines.items[i], &export);
    }
    *count = export.count;
    return ok;
}
