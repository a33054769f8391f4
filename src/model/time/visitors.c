#include "model/time/visitors.h"

#include "model/stored_number.h"
#include "model/time/whereabouts.h"
#include "rules/time/calendar.h"

#include <stdlib.h>
#include <string.h>

static int compare_by_arrival(const void *first, const void *second)
{
    const Visit *a = first;
    const Visit *b = second;
    int order = compare_numbers(a->period.from, b->period.from);
    return order ? order : compare_numbers(a->stay.id.id, b->stay.id.id);
}

void visits_sort_by_arrival(Visits visits)
{
    if (visits.count > 0) {
        qsort(visits.items, visits.count, sizeof(Visit), compare_by_arrival);
    }
}

static bool add_stay_visit(Work *work, Query *stay, Period period, Visits *visits)
{
    Visits then;
    if (!trail_of(work, query_number(stay, 1), period_at(stored_time(stay, 2)), &then)) {
        return false;
    }
    for (size_t i = 0; i < then.count; i++) {
        Visit visit = then.items[i];
        if (!visit.stay.id.is_routine && visit.stay.id.id == query_number(stay, 0) &&
            (visit.period.until > period.from || visit.period.from >= period.from)) {
            LIST_PUSH(work->arena, visits, visit);
        }
    }
    return true;
}

static bool add_routine_visits(Work *work, int64_t location, Period period, Visits *visits)
{
    ValueList regulars;
    bool ok = db_values(work, "SELECT DISTINCT character_id FROM routine WHERE location_id = ?1",
                        ARG_ID(location), &regulars);
    for (size_t i = 0; ok && i < regulars.count; i++) {
        Visits trail = {0};
        ok = trail_of(work, regulars.items[i].number, period, &trail);
        for (size_t j = 0; j < trail.count; j++) {
            if (trail.items[j].stay.id.is_routine &&
                trail.items[j].stay.location.number == location) {
                LIST_PUSH(work->arena, visits, trail.items[j]);
            }
        }
    }
    return ok;
}

bool visitors_of(Work *work, int64_t location, Period period, Visits *visits)
{
    *visits = (Visits){0};
    bool ok = true;
    Query query = query_begin(
        work, "SELECT s.id, s.character_id, s.arrived FROM " STAYS_NEAR_SQL("?1", "?2", "?3 - 1"),
        ARGS(value_number(location), value_number(period.from), value_number(period.until)));
    while (ok && query_next(&query)) {
        ok = add_stay_visit(work, &query, period, visits);
    }
    ok = query_end(&query) && ok && add_routine_visits(work, location, period, visits);
    visits_sort_by_arrival(*visits);
    return ok;
}

static int compare_by_location(const void *first, const void *second)
{
    const Stay *a = &((const Visit *)first)->stay;
    const Stay *b = &((const Visit *)second)->stay;
    int order = strcmp(a->location.text, b->location.text);
    order = order ? order : compare_numbers(a->location.number, b->location.number);
    order = order ? order : strcmp(a->character.text, b->character.text);
    return order ? order : compare_numbers(a->character.number, b->character.number);
}

/* Being where one was first placed does not end with the stay that records the placing. */
static bool whole_visit_at(Work *work, int64_t character, int64_t time, Visit *visit)
{
    Visit next;
    if (!trail_at(work, character, time, visit)) {
        return false;
    }
    if (visit->period.from != BEFORE_ALL || visit->period.until == AFTER_ALL) {
        return true;
    }
    if (!trail_at(work, character, visit->period.until, &next)) {
        return false;
    }
    if (next.stay.location.number == visit->stay.location.number) {
        visit->period.until = next.period.until;
    }
    return true;
}

bool visitors_at(Work *work, int64_t location, int64_t time, Visits *visits)
{
    /* The dead are still where they are now, whatever was planned for them. */
    const char *sql =
        location ? MAYBE_AT_SQL("?1", "?2") " UNION SELECT id FROM character WHERE"
                                            " ?2 > (SELECT clock FROM campaign) AND NOT alive"
                 : "SELECT id FROM character";
    ValueList characters;
    *visits = (Visits){0};
    bool ok = db_values(work, sql, ARGS(value_number(location), value_number(time)), &characters);
    for (size_t i = 0; ok && i < characters.count; i++) {
        Visit visit;
        ok = whole_visit_at(work, characters.items[i].number, time, &visit);
        if (ok && visit.stay.location.text &&
            (!location || visit.stay.location.number == location)) {
            LIST_PUSH(work->arena, visits, visit);
        }
    }
    if (ok && visits->count > 0) {
        qsort(visits->items, visits->count, sizeof(Visit), compare_by_location);
    }
    return ok;
}

static Period overlap(Period a, Period b)
{
    return (Period){max_int64(a.from, b.from), min_int64(a.until, b.until)};
}

/* What is found lives in `kept`. Each pair is met from one side only, if `once`. */
static bool add_company(Work *work, Arena *kept, const Visit *own, Period period, bool once,
                        Meetings *meetings)
{
    Visits others;
    if (!visitors_of(work, own->stay.location.number, overlap(own->period, period), &others)) {
        return false;
    }
    for (size_t i = 0; i < others.count; i++) {
        Value other = others.items[i].stay.character;
        Period together = overlap(own->period, others.items[i].period);
        int order = compare_numbers(other.number, own->stay.character.number);
        if (together.from < together.until && (once ? order > 0 : order != 0)) {
            other.text = text_copy(kept, other.text);
            LIST_PUSH(kept, meetings,
                      (Meeting){{own->stay.character, other}, own->stay.location, together});
        }
    }
    return true;
}

static bool add_meetings(Work *work, int64_t character, Period period, bool once,
                         Meetings *meetings)
{
    Visits trail = {0};
    bool ok = trail_of(work, character, period, &trail);
    for (size_t i = 0; ok && i < trail.count; i++) {
        const Visit *visit = &trail.items[i];
        Scratch scratch = scratch_begin(work);
        ok = !visit->stay.location.type || visit->period.from == visit->period.until ||
             add_company(work, scratch.arena, visit, period, once, meetings);
        scratch_end(work, scratch);
    }
    return ok;
}

static int compare_pairs(const Meeting *a, const Meeting *b)
{
    int order = compare_numbers(a->characters[0].number, b->characters[0].number);
    return order ? order : compare_numbers(a->characters[1].number, b->characters[1].number);
}

static int compare_by_pair(const void *a, const void *b)
{
    int order = compare_pairs(a, b);
    return order ? order
                 : compare_numbers(((const Meeting *)a)->period.from,
                                   ((const Meeting *)b)->period.from);
}

static int compare_by_start(const void *a, const void *b)
{
    int order =
        compare_numbers(((const Meeting *)a)->period.from, ((const Meeting *)b)->period.from);
    return order ? order : compare_pairs(a, b);
}

/* A second stay in the same place does not end a meeting. */
static void join_unbroken(Meetings *meetings)
{
    qsort(meetings->items, meetings->count, sizeof(Meeting), compare_by_pair);
    Meeting *last = meetings->items;
    for (const Meeting *next = last + 1; next < meetings->items + meetings->count; next++) {
        if (compare_pairs(last, next) == 0 && last->location.number == next->location.number &&
            last->period.until == next->period.from) {
            last->period.until = next->period.until;
        } else {
            *++last = *next;
        }
    }
    meetings->count = (size_t)(last - meetings->items) + 1;
    qsort(meetings->items, meetings->count, sizeof(Meeting), compare_by_start);
}

bool meetings_of(Work *work, int64_t character, Period period, Meetings *meetings)
{
    ValueList characters;
    *meetings = (Meetings){0};
    bool ok =
        db_values(work, "SELECT id FROM character WHERE id BETWEEN ?1 AND iif(?1, ?1, 1 << 62)",
                  ARG_ID(character), &characters);
    for (size_t i = 0; ok && i < characters.count; i++) {
        ok = add_meetings(work, characters.items[i].number, period, !character, meetings);
    }
    if (ok && meetings->count > 0) {
        join_unbroken(meetings);
    }
    return ok;
}

bool period_of_story(Work *work, Period *period)
{
    const int64_t week = (int64_t)7 * SECONDS_PER_DAY;
    *period = (Period){.from = BEFORE_ALL};
    return db_number(work,
                     "SELECT ?1 + max(clock, ifnull((SELECT max(arrived) FROM character_location),"
                     " clock), ifnull((SELECT max(arrived) FROM routine), clock)) FROM campaign",
                     ARG_ID(week), &period->until);
}
