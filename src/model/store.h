/* Records to and from their tables, by way of the field descriptors. */
#pragma once

#include "db/db.h"
#include "model/record.h"

enum {
    CAMPAIGN_ID = 1
};

/* A record that no longer exists is an error. */
bool store_load(Work *work, KindId kind, int64_t id, Record **record);

/* Those for which `condition`, over a row called `t`, holds; in the kind's own order. */
bool store_load_where(Work *work, KindId kind, const char *condition, Args args,
                      RecordList *records);

/* Inserts a new record, or updates the changed columns of an old one. Fields without a column are
 * their owner's to write, so `changed` is left as it is. */
bool store_save(Work *work, Record *record);

/* The columns that hold some of a kind's fields. A name brings its key along. */
typedef struct {
    TextList names; /* quoted */
    LIST(FieldId) fields;
} StoreColumns;

/* `chosen` is by field; NULL is all of them. */
StoreColumns store_columns(Arena *arena, KindId kind, const bool *chosen);

/* A record's values for them. `room` holds FIELD_COUNT. */
Args store_values(Arena *arena, const StoreColumns *columns, const Record *record, Value *room);

/* Refuses, and says by what, while other records still need this one. */
bool store_delete(Work *work, const Record *record);

/* A field's value as SQL, over a row called `t`. */
const char *store_field_sql(Arena *arena, KindId kind, FieldId field);
