/* Stays and routines, as they are kept. A stay lasts until that character's next arrival anywhere.
 * A routine is a stay that starts again at fixed intervals, and is never written out. */
#pragma once

#include "db/db.h"

/* Further off than any date, and safe to add lengths of time to. */
#define BEFORE_ALL (INT64_MIN / 4)
#define AFTER_ALL (INT64_MAX / 4)

typedef struct {
    int64_t id; /* 0 until it is saved */
    bool is_routine;
} StayId;

typedef struct {
    StayId id;
    Value character; /* references, with their names once loaded */
    Value location;  /* null is off the map */
    int64_t arrived; /* of a routine: the first time */
    int64_t every;   /* of a routine, in seconds */
    int64_t until;   /* of a routine: it starts no more from then on; or AFTER_ALL */
    const char *note;
} Stay;

typedef LIST(Stay) Stays;

/* "12" for a stay and "r3" for a routine. */
const char *stay_id_format(Arena *arena, StayId id);
bool stay_id_parse(const char *text, StayId *id, Error *error);

bool stay_load(Work *work, StayId id, Stay *stay);

/* Of one character, or for 0 of all; by character and then in order. */
bool stay_load_routines(Work *work, int64_t character, Stays *routines);

/* Gives the stays, without the routines, in the same order. Each lasts for the call. */
typedef bool (*StayVisitor)(Work *work, const Stay *stay, void *context);
bool stay_each(Work *work, int64_t character, StayVisitor visit, void *context);

bool stay_save(Work *work, Stay *stay);
bool stay_delete(Work *work, const Stay *stay);

/* A stay that starts now. The first that is made this way also holds before all others. */
bool stay_place(Work *work, int64_t character, Value location);

/* The first time at or after `time` that a routine starts, or AFTER_ALL. */
int64_t routine_next(const Stay *routine, int64_t time);

/* The last at or before it, or BEFORE_ALL. */
int64_t routine_last(const Stay *routine, int64_t time);

/* For the other readers in model/: these columns, of a table called `s`. */
#define STAY_COLUMNS_SQL                                                            \
    "s.id, s.character_id, (SELECT name FROM character WHERE id = s.character_id)," \
    " s.location_id, (SELECT name FROM location WHERE id = s.location_id), s.arrived, s.note"
Stay stay_read(Query *query);
