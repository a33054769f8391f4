/* Where the party went: its members' trails, merged where they were together. */
#include "model/recap/recap_parts.h"

#include "model/time/visitors.h"

typedef struct {
    Value character;
    size_t stop; /* its latest, so that it never joins an earlier one */
} Walker;

typedef LIST(Walker) Walkers;

/* The party; or, if all are dead or away, every PC. */
static bool load_walkers(Work *work, Walkers *walkers)
{
    Query query = query_begin(work,
                              "SELECT id, name FROM character WHERE pc AND (alive AND NOT absent"
                              " OR NOT EXISTS (SELECT 1 FROM party_member)) ORDER BY id",
                              NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, walkers, (Walker){query_reference(&query, 0), 0});
    }
    return query_end(&query);
}

static void join_stop(Arena *arena, Recap *recap, Walker *walker, const Visit *visit)
{
    for (; walker->stop < recap->stops.count; walker->stop++) {
        const RecapStop *stop = &recap->stops.items[walker->stop];
        if (stop->location.number == visit->stay.location.number &&
            stop->period.until >= visit->period.from) {
            break;
        }
    }
    if (walker->stop == recap->stops.count) {
        LIST_PUSH(arena, &recap->stops,
                  (RecapStop){.location = visit->stay.location, .period = visit->period});
    }
    RecapStop *stop = &recap->stops.items[walker->stop];
    if (visit->period.until > stop->period.until) {
        stop->period.until = visit->period.until;
    }
    if (!text_list_has(stop->who, walker->character.text)) {
        LIST_PUSH(arena, &stop->who, walker->character.text);
    }
}

bool recap_load_stops(Work *work, Recap *recap)
{
    Walkers walkers = {0};
    Visits visits = {0};
    bool ok = load_walkers(work, &walkers);
    for (size_t i = 0; ok && i < walkers.count; i++) {
        Value walker = walkers.items[i].character;
        Visits trail = {0};
        ok = trail_of(work, walker.number, (Period){recap->from, recap->until + 1}, &trail);
        LIST_PUSH(work->arena, &recap->party, walker.text);
        for (size_t j = 0; j < trail.count; j++) {
            if (trail.items[j].stay.location.number) {
                LIST_PUSH(work->arena, &visits, trail.items[j]);
            }
        }
    }
    visits_sort_by_arrival(visits);
    for (size_t i = 0; i < visits.count; i++) {
        Walker *walker = walkers.items;
        while (walker->character.number != visits.items[i].stay.character.number) {
            walker++;
        }
        join_stop(work->arena, recap, walker, &visits.items[i]);
    }
    return ok;
}
