/* Another program can put any number into the file. One that is far past its limit is read as a
 * nearer one, so that no sum overflows and no loop runs away; the file keeps what it has. */
#pragma once

#include "db/db.h"
#include "model/field.h"

typedef struct {
    int64_t low;
    int64_t high;
} Bounds;

/* Well past a field's limits, since play can carry a number beyond what can be typed. False if the
 * field holds no amount, or one that is only ever worked out. */
bool stored_bounds(KindId kind, FieldId field, Bounds *bounds);

Value stored_value(KindId kind, FieldId field, Value value);

/* Of how far a number that was typed over a derived one lies from it. */
int stored_adjustment(FieldId field, int64_t adjustment);

/* Of a column that holds a time of the campaign's clock, or a length of time. */
int64_t stored_time(Query *query, int column);
