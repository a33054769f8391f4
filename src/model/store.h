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

/* What store_save does for a new record, worked out once for many. */
typedef struct {
    const char *sql;
    LIST(FieldId) fields;
} Insertion;

Insertion store_insertion(Arena *arena, KindId kind);
bool store_insert(Work *work, const Insertion *insertion, Record *record);

/* Refuses, and says by what, while other records still need this one. */
bool store_delete(Work *work, const Record *record);

/* A field's value as SQL, over a row called `t`. */
const char *store_field_sql(Arena *arena, KindId kind, FieldId field);
