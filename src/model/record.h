/* One record in memory, of any kind. It remembers which fields changed since it was read. */
#pragma once

#include "base/value.h"
#include "model/field.h"

typedef struct {
    KindId kind;
    int64_t id; /* 0 until it is saved */
    Value values[FIELD_COUNT];
    bool changed[FIELD_COUNT];
} Record;

typedef LIST(Record *) RecordList;

/* With its fields at their initial values. */
Record *record_new(Arena *arena, KindId kind);

/* A new, unsaved record of `kind` with those of the original's fields that the kind has. */
Record *record_copy_as(Arena *arena, const Record *original, KindId kind);

void record_put(Record *record, FieldId field, Value value);

/* In any field, since it was read. */
bool record_is_changed(const Record *record);

/* What a new or cleared field holds. */
Value field_initial(FieldId field);

static inline bool record_has(const Record *record, FieldId field)
{
    return record->values[field].type != VALUE_NULL;
}

/* Null reads as 0, false or NULL. A reference's number is its id, and its text is its name. */
static inline int64_t record_number(const Record *record, FieldId field)
{
    return record->values[field].number;
}

static inline int record_int(const Record *record, FieldId field)
{
    return (int)record->values[field].number;
}

static inline bool record_flag(const Record *record, FieldId field)
{
    return record->values[field].number != 0;
}

static inline const char *record_text(const Record *record, FieldId field)
{
    return record->values[field].text;
}

static inline const char *record_name(const Record *record)
{
    return record->values[F_NAME].text;
}

static inline Value record_reference(const Record *record)
{
    return value_reference(record->id, record_name(record));
}

/* Its name; or for an exit, which has none, "north from Hall". */
const char *record_title(Arena *arena, const Record *record);

/* Whether a creature's `unknown` lists the field. */
bool record_is_unknown(const Record *record, FieldId field);
void record_mark_unknown(Arena *arena, Record *record, FieldId field, bool unknown);
