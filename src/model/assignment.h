/* FIELD=VALUE, as a command, a form or an imported row gives it. */
#pragma once

#include "db/db.h"
#include "model/record.h"

typedef struct {
    FieldId field;
    const char *text;
} Assignment;

typedef LIST(Assignment) Assignments;

/* Reads "key=value". The keys of JSON, such as cost_cp and holder_id, work too. */
bool assignment_parse(Work *work, KindId kind, const char *word, Assignment *assignment);

/* Just the field, by any key that assignment_parse takes. */
bool assignment_find_field(Work *work, KindId kind, const char *key, FieldId *field);

/* A field has one assignment at most: a later one takes the earlier one's place. */
void assignments_set(Arena *arena, Assignments *assignments, FieldId field, const char *text);

/* NULL when the field is not assigned. */
const char *assignments_get(Assignments assignments, FieldId field);

/* The same, less one field. */
Assignments assignments_without(Arena *arena, Assignments assignments, FieldId field);

/* The text that assigns a reference to this record, or for id 0 to none. */
const char *assignment_of_id(Arena *arena, int64_t id);

/* Parses the text into the record. A read-only field is refused. */
bool assignment_apply(Work *work, Record *record, Assignment assignment);
bool assignments_apply(Work *work, Record *record, Assignments assignments);

/* The words that stand in for a value: "auto" and "?". */
bool assignment_says_auto(Arena *arena, Assignment assignment);
bool assignment_says_unknown(Arena *arena, Assignment assignment);
