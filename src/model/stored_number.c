#include "model/stored_number.h"

#include "rules/time/calendar.h"

#include <limits.h>
#include <math.h>

enum {
    LEEWAY = 10,
    DERIVED_LEEWAY = 100, /* many numbers, each at its limit, can go into one */
};

/* The longest year that a calendar can have, for as many years as it can count. */
#define TIME_MAX ((int64_t)MONTHS_MAX * MONTH_DAYS_MAX * SECONDS_PER_DAY * (YEAR_MAX + 1))

static bool is_amount(FieldType type)
{
    return type == TYPE_NUMBER || type == TYPE_SCORE || type == TYPE_MONEY || type == TYPE_WEIGHT ||
           type == TYPE_FEET;
}

bool stored_bounds(KindId kind, FieldId field, Bounds *bounds)
{
    const Field *descriptor = &fields[field];
    if (!is_amount(descriptor->type) || field_is(field, FIELD_READ_ONLY)) {
        return false;
    }
    bool is_derived = kind == KIND_CHARACTER && field_is(field, FIELD_DERIVED);
    int64_t leeway = is_derived ? DERIVED_LEEWAY : LEEWAY;
    *bounds = (Bounds){leeway * min_int64(0, descriptor->min), leeway * descriptor->max};
    return true;
}

Value stored_value(KindId kind, FieldId field, Value value)
{
    Bounds bounds;
    if (value.type == VALUE_NULL || !stored_bounds(kind, field, &bounds)) {
        return value;
    }
    if (value.type == VALUE_REAL) {
        return value_real(fmax((double)bounds.low, fmin(value.real, (double)bounds.high)));
    }
    return value_number(clamp_int64(value.number, bounds.low, bounds.high));
}

int stored_adjustment(FieldId field, int64_t adjustment)
{
    int64_t most = min_int64(DERIVED_LEEWAY * fields[field].max, INT_MAX / 2);
    return (int)clamp_int64(adjustment, -most, most);
}

int64_t stored_time(Query *query, int column)
{
    return clamp_int64(query_number(query, column), -TIME_MAX, TIME_MAX);
}
