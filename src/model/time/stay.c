#include "model/time/stay.h"

#include "base/scan.h"
#include "model/stored_number.h"

#include <inttypes.h>

#define SELECT_STAYS "SELECT " STAY_COLUMNS_SQL " FROM character_location s"
#define SELECT_ROUTINES "SELECT " STAY_COLUMNS_SQL ", s.every, s.until FROM routine s"

const char *stay_id_format(Arena *arena, StayId id)
{
    return text_format(arena, "%s%" PRId64, id.is_routine ? "r" : "", id.id);
}

bool stay_id_parse(const char *text, StayId *id, Error *error)
{
    const char *at = text;
    scan_text(&at, "@");
    id->is_routine = scan_text(&at, "r");
    return (scan_integer(&at, &id->id) && scan_end(&at)) ||
           FAIL(error, "\"%s\" is not the id of a stay or a routine, such as 12 or r3", text);
}

Stay stay_read(Query *query)
{
    return (Stay){.id = {query_number(query, 0), false},
                  .character = query_reference(query, 1),
                  .location = query_reference(query, 3),
                  .arrived = stored_time(query, 5),
                  .until = AFTER_ALL,
                  .note = query_text(query, 6)};
}

static Stay read_routine(Query *query)
{
    Stay routine = stay_read(query);
    routine.id.is_routine = true;
    routine.every = stored_time(query, 7);
    routine.until = query_value(query, 8).type ? stored_time(query, 8) : AFTER_ALL;
    return routine;
}

bool stay_load(Work *work, StayId id, Stay *stay)
{
    Query query = query_begin(
        work, id.is_routine ? SELECT_ROUTINES " WHERE id = ?1" : SELECT_STAYS " WHERE id = ?1",
        ARG_ID(id.id));
    bool found = query_next(&query);
    if (found) {
        *stay = id.is_routine ? read_routine(&query) : stay_read(&query);
    }
    return query_end(&query) &&
           (found || FAIL(work->error, "there is no %s %s", id.is_routine ? "routine" : "stay",
                          stay_id_format(work->arena, id)));
}

#define OF_CHARACTER \
    " WHERE character_id BETWEEN ?1 AND iif(?1, ?1, 1 << 62) ORDER BY character_id, arrived, id"

bool stay_load_routines(Work *work, int64_t character, Stays *routines)
{
    *routines = (Stays){0};
    Query query = query_begin(work, SELECT_ROUTINES OF_CHARACTER, ARG_ID(character));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, routines, read_routine(&query));
    }
    return query_end(&query);
}

bool stay_each(Work *work, int64_t character, StayVisitor visit, void *context)
{
    bool ok = true;
    Query query = query_begin(work, SELECT_STAYS OF_CHARACTER, ARG_ID(character));
    while (ok && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        Stay stay = stay_read(&query);
        ok = visit(work, &stay, context);
        scratch_end(work, scratch);
    }
    return query_end(&query) && ok;
}

/* A change at one time moves the end of the stays that start then, and of those just before. */
static bool measure_reach(Work *work, int64_t character, int64_t time)
{
    return db_run(work,
                  "UPDATE character_location AS s SET reach = (SELECT min(seconds) FROM stay_reach"
                  "  WHERE seconds >= ifnull((SELECT min(arrived) FROM character_location"
                  "   WHERE character_id = ?1 AND arrived > s.arrived) - s.arrived, 1 << 60))"
                  " WHERE character_id = ?1 AND arrived BETWEEN ifnull((SELECT max(arrived)"
                  "  FROM character_location WHERE character_id = ?1 AND arrived < ?2), ?2) AND ?2",
                  ARGS(value_number(character), value_number(time)));
}

bool stay_save(Work *work, Stay *stay)
{
    Stay old = *stay;
    const char *sql =
        stay->id.is_routine
            ? "INSERT INTO routine (id, character_id, location_id, arrived, note, every, until)"
              " VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
              " SET (location_id, arrived, note, every, until) = (?3, ?4, ?5, ?6, ?7) RETURNING id"
            : "INSERT INTO character_location (id, character_id, location_id, arrived, note)"
              " VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
              " SET (location_id, arrived, note) = (?3, ?4, ?5) RETURNING id";
    Value until = stay->until == AFTER_ALL ? value_null() : value_number(stay->until);
    if ((stay->id.id && !stay_load(work, stay->id, &old)) ||
        !db_number(work, sql,
                   ARGS(value_number(stay->id.id), stay->character, stay->location,
                        value_number(stay->arrived), value_text(text_or(stay->note, NULL)),
                        value_number(stay->every), until),
                   &stay->id.id)) {
        return false;
    }
    int64_t character = stay->character.number;
    return stay->id.is_routine ||
           (measure_reach(work, character, stay->arrived) &&
            (old.arrived == stay->arrived || measure_reach(work, character, old.arrived)));
}

bool stay_delete(Work *work, const Stay *stay)
{
    if (stay->id.is_routine) {
        return db_run(work, "DELETE FROM routine WHERE id = ?1", ARG_ID(stay->id.id));
    }
    return db_run(work, "DELETE FROM character_location WHERE id = ?1", ARG_ID(stay->id.id)) &&
           measure_reach(work, stay->character.number, stay->arrived);
}

bool stay_place(Work *work, int64_t character, Value location)
{
    int64_t now = 0;
    return db_number(work,
                     "INSERT INTO character_location (character_id, location_id, arrived, placed)"
                     " SELECT ?1, ?2, clock, NOT EXISTS (SELECT 1 FROM character_location"
                     "  WHERE character_id = ?1 AND placed) FROM campaign RETURNING arrived",
                     ARGS(value_number(character), location), &now) &&
           measure_reach(work, character, now);
}

int64_t routine_next(const Stay *routine, int64_t time)
{
    int64_t late = max_int64(0, time - routine->arrived);
    int64_t next = routine->arrived + (late + routine->every - 1) / routine->every * routine->every;
    return next < routine->until ? next : AFTER_ALL;
}

int64_t routine_last(const Stay *routine, int64_t time)
{
    int64_t latest = min_int64(time, routine->until - 1);
    return latest < routine->arrived ? BEFORE_ALL
                                     : latest - (latest - routine->arrived) % routine->every;
}
