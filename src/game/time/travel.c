/* A journey over the map, written as the stays along it. */
#include "game/handlers.h"

#include "model/creature/character.h"
#include "model/store.h"
#include "model/time/clock.h"
#include "model/time/trail.h"
#include "model/world/route.h"

/* They set out together, and go at the pace of the slowest. */
typedef struct {
    Value start;
    int speed;
} Company;

static bool join(Work *work, int64_t id, int64_t time, Company *company)
{
    Record *traveller = NULL;
    Visit visit;
    if (!store_load(work, KIND_CHARACTER, id, &traveller) || !trail_at(work, id, time, &visit)) {
        return false;
    }
    const char *name = record_name(traveller);
    Value here = visit.stay.location;
    int speed = record_int(traveller, F_SPEED);
    if (!here.type) {
        return FAIL(work->error,
                    "%s is nowhere on the map at that time, and needs a location to set out from",
                    name);
    }
    if (speed <= 0 || character_is_dead(traveller)) {
        return FAIL(work->error, "%s %s, and can only be moved", name,
                    speed <= 0 ? "has no land speed" : "is dead");
    }
    if (company->start.type && company->start.number != here.number) {
        return FAIL(work->error, "%s is at %s then, and the others at %s", name, here.text,
                    company->start.text);
    }
    *company = (Company){here, company->start.type ? min_int(company->speed, speed) : speed};
    return true;
}

/* Another arrival on the way would have the traveller jump to and fro. */
static bool check_free(Work *work, int64_t id, Period journey)
{
    Visits visits;
    Clock clock;
    if (!trail_of(work, id, journey, &visits) || !clock_load(work, &clock)) {
        return false;
    }
    for (size_t i = 0; i < visits.count; i++) {
        const Visit *visit = &visits.items[i];
        if (visit->period.from > journey.from) {
            return FAIL(work->error, "%s is due %s%s at %s, before the journey would end",
                        visit->stay.character.text, visit->stay.location.text ? "at " : "",
                        text_or(visit->stay.location.text, "off the map"),
                        time_format(work->arena, &clock.calendar, visit->period.from));
        }
    }
    return true;
}

static bool write_journey(Game *game, const Command *command, Route route, int speed)
{
    int64_t end = command->time + route_seconds(route.items[route.count - 1].seconds, speed);
    bool ok = true;
    for (size_t i = 0; ok && i < command->characters.count; i++) {
        ok = check_free(game->work, command->characters.items[i].number,
                        (Period){command->time, end});
    }
    for (size_t leg = 0; ok && leg < route.count; leg++) {
        for (size_t i = 0; ok && i < command->characters.count; i++) {
            Stay stay = {.character = command->characters.items[i],
                         .location = value_number(route.items[leg].location),
                         .arrived = command->time + route_seconds(route.items[leg].seconds, speed),
                         .note = leg + 1 == route.count ? command->stay.note : NULL};
            ok = handle_stay(game, &(Command){.stay = stay});
        }
    }
    return ok;
}

bool handle_travel(Game *game, const Command *command)
{
    Work *work = game->work;
    Company company = {0};
    Record *goal = NULL;
    Roads *open = NULL;
    Roads *all = NULL;
    bool ok = command->characters.count > 0 || FAIL(work->error, "there is nobody to travel");
    for (size_t i = 0; ok && i < command->characters.count; i++) {
        ok = join(work, command->characters.items[i].number, command->time, &company);
    }
    if (!ok || !store_load(work, KIND_LOCATION, command->destination, &goal) ||
        !roads_load(work, command->characters, &open)) {
        return false;
    }
    int64_t start = company.start.number;
    if (start == goal->id) {
        return FAIL(work->error, "the journey would start at %s already", record_name(goal));
    }
    Route route = route_find(work->arena, open, start, goal->id);
    if (route.count > 0) {
        return write_journey(game, command, route, company.speed);
    }
    Waypoint narrow = route_obstacle(work->arena, open, start, goal->id);
    if (narrow.obstacle) {
        return store_load(work, KIND_LOCATION, narrow.location, &goal) &&
               FAIL(work->error, "the way into %s is too narrow: %s", record_name(goal),
                    narrow.obstacle);
    }
    return roads_load(work, (ValueList){0}, &all) &&
           FAIL(work->error, "there is no way from %s to %s%s", company.start.text,
                record_name(goal),
                route_find(work->arena, all, start, goal->id).count > 0
                    ? " but through locked or hidden exits"
                    : "");
}
