#include "model/time/trail.h"

#include <stdlib.h>

static void add_arrival(Arena *arena, Visits *arrivals, const Stay *stay, int64_t time)
{
    LIST_PUSH(arena, arrivals, (Visit){*stay, {time, AFTER_ALL}});
}

/* Each add_ function gives the arrivals in the period, and the one before and after it. */
static bool add_stays(Work *work, int64_t character, Period period, Visits *arrivals)
{
    Query query =
        query_begin(work,
                    "SELECT " STAY_COLUMNS_SQL " FROM character_location s"
                    " WHERE character_id = ?1 AND arrived >= ifnull((SELECT max(arrived)"
                    "  FROM character_location WHERE character_id = ?1 AND arrived <= ?2), ?2)"
                    " ORDER BY arrived, id",
                    ARGS(value_number(character), value_number(period.from)));
    for (bool more = true; more && query_next(&query);) {
        Stay stay = stay_read(&query);
        add_arrival(work->arena, arrivals, &stay, stay.arrived);
        more = stay.arrived < period.until;
    }
    return query_end(&query);
}

static bool add_rounds(Work *work, const Stay *routine, Period period, size_t most,
                       Visits *arrivals)
{
    int64_t time = routine_last(routine, period.from);
    time = time == BEFORE_ALL ? routine_next(routine, period.from) : time;
    for (bool more = true; more && time != AFTER_ALL; time = routine_next(routine, time + 1)) {
        if (arrivals->count > most) {
            return FAIL(work->error,
                        "%s's routines come round too often in that time; ask about less of it",
                        routine->character.text);
        }
        add_arrival(work->arena, arrivals, routine, time);
        more = time < period.until;
    }
    return true;
}

/* Within one instant the last has the say, and a stay outranks a routine. */
static int compare_arrivals(const void *first, const void *second)
{
    const Visit *a = first;
    const Visit *b = second;
    int order = compare_numbers(a->period.from, b->period.from);
    order = order ? order : b->stay.id.is_routine - a->stay.id.is_routine;
    return order ? order : compare_numbers(a->stay.id.id, b->stay.id.id);
}

static bool load_arrivals(Work *work, int64_t character, Period period, Visits *arrivals)
{
    Stays routines;
    Value halted;
    *arrivals = (Visits){0};
    if (!db_value(work, "SELECT clock FROM character c, campaign WHERE c.id = ?1 AND NOT alive",
                  ARG_ID(character), &halted) ||
        !stay_load_routines(work, character, &routines)) {
        return false;
    }
    int64_t last = halted.type ? halted.number : AFTER_ALL;
    Period asked = {min_int64(period.from, last), min_int64(period.until, last + 1)};
    bool ok = add_stays(work, character, asked, arrivals);
    size_t most = arrivals->count + ROUNDS_MAX;
    for (size_t i = 0; ok && i < routines.count; i++) {
        ok = add_rounds(work, &routines.items[i], asked, most, arrivals);
    }
    if (routines.count > 0 && arrivals->count > 0) {
        qsort(arrivals->items, arrivals->count, sizeof(Visit), compare_arrivals);
    }
    while (arrivals->count > 0 && arrivals->items[arrivals->count - 1].period.from > last) {
        arrivals->count--;
    }
    return ok;
}

bool trail_of(Work *work, int64_t character, Period period, Visits *visits)
{
    Visits all;
    if (!load_arrivals(work, character, period, &all)) {
        return false;
    }
    *visits = (Visits){.items = all.items, .capacity = all.capacity};
    for (size_t i = 0; i < all.count; i++) {
        Visit visit = all.items[i];
        visit.period.until = i + 1 < all.count ? all.items[i + 1].period.from : AFTER_ALL;
        bool is_overruled = visit.stay.id.is_routine && visit.period.until == visit.period.from;
        bool touches = visit.period.from < period.until &&
                       (visit.period.until > period.from || visit.period.from >= period.from);
        if (touches && !is_overruled) {
            visits->items[visits->count++] = visit;
        }
    }
    return true;
}

bool trail_at(Work *work, int64_t character, int64_t time, Visit *visit)
{
    Visits all;
    if (!load_arrivals(work, character, period_at(time), &all)) {
        return false;
    }
    size_t next = 0;
    while (next < all.count && all.items[next].period.from <= time) {
        next++;
    }
    *visit = next > 0 ? all.items[next - 1] : (Visit){.period.from = BEFORE_ALL};
    visit->period.until = next < all.count ? all.items[next].period.from : AFTER_ALL;
    if (next > 0) {
        return true;
    }
    Query query = query_begin(work,
                              "SELECT " STAY_COLUMNS_SQL " FROM character_location s"
                              " WHERE character_id = ?1 AND placed ORDER BY id",
                              ARG_ID(character));
    if (query_next(&query)) {
        visit->stay = stay_read(&query);
    }
    return query_end(&query);
}
