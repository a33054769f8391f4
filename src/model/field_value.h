/* A field's value from what a GM types, and back. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* Empty text clears the field. A refusal names the field. This only reads the file. */
bool field_parse(Work *work, FieldId field, const char *text, Value *value);

/* Text that field_parse reads back as the same value; "" for null. */
const char *field_format(Arena *arena, FieldId field, Value value);
const char *record_format(Arena *arena, const Record *record, FieldId field);

/* Puts the field's key in front of the error. Always false. */
bool field_fail(Work *work, FieldId field);

#define FIELD_FAIL(work, field, ...) \
    (error_set((work)->error, ERROR_REFUSED, __VA_ARGS__), (void)field_fail((work), (field)), false)
