#include "model/world/secret_rooms.h"

#include <stdlib.h>

typedef enum {
    UNREACHED,
    IN_SIGHT,
    SECRET,
} Standing;

typedef struct {
    int64_t id;
    Standing standing;
} Place;

typedef struct {
    Work *work;
    Place *places; /* by rising id */
    size_t place_count;
    LIST(int64_t) reached; /* in order, so that its end is the queue of a search */
} Survey;

static int compare_ids(const void *id, const void *place)
{
    return compare_numbers(*(const int64_t *)id, ((const Place *)place)->id);
}

static void reach(Survey *survey, int64_t id, Standing standing)
{
    Place *place = bsearch(&id, survey->places, survey->place_count, sizeof(Place), compare_ids);
    if (place && place->standing == UNREACHED) {
        place->standing = standing;
        LIST_PUSH(survey->work->arena, &survey->reached, id);
    }
}

static bool follow_exits(Survey *survey, size_t first, Standing standing)
{
    bool ok = true;
    for (size_t i = first; ok && i < survey->reached.count; i++) {
        Query exit = query_begin(
            survey->work,
            "SELECT destination_id FROM map WHERE location_id = ?1 AND (?2 OR NOT hidden)",
            ARGS(value_number(survey->reached.items[i]), value_number(standing == SECRET)));
        while (query_next(&exit)) {
            reach(survey, query_number(&exit, 0), standing);
        }
        ok = query_end(&exit);
    }
    return ok;
}

/* Whatever the hidden exits add to what the open ones reach is secret. */
static bool explore(Survey *survey, const Value *starts, size_t count)
{
    size_t first = survey->reached.count;
    for (size_t i = 0; i < count; i++) {
        reach(survey, starts[i].number, IN_SIGHT);
    }
    return follow_exits(survey, first, IN_SIGHT) && follow_exits(survey, first, SECRET);
}

static bool load_starts(Work *work, ValueList *visited, ValueList *others)
{
    return db_values(work, VISITED_ROOMS_SQL, NO_ARGS, visited) &&
           db_values(work,
                     "SELECT id FROM location l ORDER BY"
                     " EXISTS (SELECT 1 FROM map WHERE destination_id = l.id AND hidden), id",
                     NO_ARGS, others);
}

bool secret_rooms_find(Work *work, ValueList *rooms)
{
    Survey survey = {.work = work};
    ValueList ids = {0};
    ValueList visited = {0};
    ValueList others = {0};
    *rooms = (ValueList){0};
    if (!db_values(work, "SELECT id FROM location ORDER BY id", NO_ARGS, &ids) ||
        !load_starts(work, &visited, &others)) {
        return false;
    }
    survey.places = ARENA_ARRAY(work->arena, Place, ids.count);
    survey.place_count = ids.count;
    for (size_t i = 0; i < ids.count; i++) {
        survey.places[i] = (Place){ids.items[i].number, UNREACHED};
    }
    bool ok = explore(&survey, visited.items, visited.count);
    for (size_t i = 0; ok && i < others.count; i++) {
        ok = explore(&survey, &others.items[i], 1);
    }
    for (size_t i = 0; i < ids.count; i++) {
        if (survey.places[i].standing == SECRET) {
            LIST_PUSH(work->arena, rooms, ids.items[i]);
        }
    }
    return ok;
}
