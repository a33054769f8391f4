#include "game/check/check_journeys.h"

#include "model/time/clock.h"
#include "model/time/visitors.h"
#include "model/world/route.h"
#include "rules/time/duration.h"

enum {
    DAYS_LOOKED_AT = 30, /* each way from now */
    WARNINGS_MAX = 20,
};

typedef struct {
    Arena *kept;
    const Roads *roads;
    Clock clock;
    FindingList *warnings;
    int room_left;
} Inspection;

/* It can set out as soon as it has arrived, and no sooner. */
static const char *fault_of(Arena *arena, const Inspection *inspection, const Visit *from,
                            const Visit *to, int speed)
{
    const Stay *start = &from->stay;
    const Stay *end = &to->stay;
    int64_t allowed = to->period.from - from->period.from;
    /* Two moves in one instant are the GM's hand, and no journey. */
    if (!start->location.type || !end->location.type || allowed == 0) {
        return NULL;
    }
    /* A load that was taken up since may have cost it a third of the speed that it had. */
    bool is_over = to->period.from <= inspection->clock.now;
    int pace = is_over ? speed + speed / 2 : speed;
    Route route =
        route_find(arena, inspection->roads, start->location.number, end->location.number);
    int64_t needed =
        route.count > 0 ? route_seconds(route.items[route.count - 1].seconds, pace) : 0;
    if (needed <= allowed) {
        return NULL;
    }
    return text_format(
        inspection->kept, "%s is due at %s at %s, %s after reaching %s, but the way takes %s",
        end->character.text, end->location.text,
        time_format(arena, &inspection->clock.calendar, to->period.from),
        duration_format(arena, allowed), start->location.text, duration_format(arena, needed));
}

/* A routine would repeat its fault, so each character gets one warning. */
static bool check_character(Work *work, Inspection *inspection, int64_t id, int speed)
{
    int64_t reach = (int64_t)DAYS_LOOKED_AT * SECONDS_PER_DAY;
    Visits trail;
    if (!trail_of(work, id, (Period){inspection->clock.now - reach, inspection->clock.now + reach},
                  &trail)) {
        return work->error->kind == ERROR_REFUSED;
    }
    const char *fault = NULL;
    for (size_t i = 1; !fault && i < trail.count; i++) {
        Scratch scratch = scratch_begin(work);
        fault = fault_of(work->arena, inspection, &trail.items[i - 1], &trail.items[i], speed);
        scratch_end(work, scratch);
    }
    if (fault) {
        LIST_PUSH(inspection->kept, inspection->warnings, (Finding){fault, KIND_CHARACTER, id});
        inspection->room_left--;
    }
    return true;
}

bool check_journeys(Work *work, FindingList *warnings)
{
    Inspection inspection = {.kept = work->arena, .warnings = warnings, .room_left = WARNINGS_MAX};
    Roads *roads = NULL;
    if (!clock_load(work, &inspection.clock)) {
        Finding finding = {text_copy(work->arena, work->error->message), KIND_CAMPAIGN, 0};
        LIST_PUSH(work->arena, warnings, finding);
        return work->error->kind == ERROR_REFUSED;
    }
    bool ok = roads_load(work, (ValueList){0}, &roads);
    inspection.roads = roads;
    Query query = query_begin(work, "SELECT id, speed FROM character WHERE speed > 0", NO_ARGS);
    while (ok && inspection.room_left > 0 && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        ok = check_character(work, &inspection, query_number(&query, 0), query_int(&query, 1));
        scratch_end(work, scratch);
    }
    return query_end(&query) && ok;
}
