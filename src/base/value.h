/* What a field or an SQL column holds. All zeroes is null. */
#pragma once

#include "base/text.h"

typedef enum {
    VALUE_NULL,
    VALUE_NUMBER,
    VALUE_REAL,
    VALUE_TEXT,
} ValueType;

typedef struct {
    ValueType type;
    int64_t number;
    double real;
    const char *text; /* beside a number: the name of what that id or step stands for */
} Value;

typedef LIST(Value) ValueList;

static inline Value value_null(void)
{
    return (Value){.type = VALUE_NULL};
}

static inline Value value_number(int64_t number)
{
    return (Value){.type = VALUE_NUMBER, .number = number, .real = (double)number};
}

static inline Value value_real(double real)
{
    return (Value){.type = VALUE_REAL, .real = real};
}

/* NULL gives null. */
static inline Value value_text(const char *text)
{
    return (Value){.type = text ? VALUE_TEXT : VALUE_NULL, .text = text};
}

/* Id 0 is no record, and gives null. */
static inline Value value_reference(int64_t id, const char *name)
{
    return id ? (Value){.type = VALUE_NUMBER, .number = id, .text = name} : value_null();
}

bool value_equal(Value a, Value b);
bool value_list_has(ValueList list, int64_t id);

/* Plain text for any value; null is "". */
const char *value_plain(Arena *arena, Value value);
