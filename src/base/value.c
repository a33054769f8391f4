#include "base/value.h"

#include <inttypes.h>

bool value_equal(Value a, Value b)
{
    if (a.type != b.type) {
        return false;
    }
    switch (a.type) {
    case VALUE_NUMBER:
        return a.number == b.number;
    case VALUE_REAL:
        return !(a.real < b.real || a.real > b.real);
    default:
        return text_equal(a.text, b.text);
    }
}

const char *value_plain(Arena *arena, Value value)
{
    if (value.text) {
        return value.text;
    }
    switch (value.type) {
    case VALUE_NUMBER:
        return text_format(arena, "%" PRId64, value.number);
    case VALUE_REAL:
        return text_format(arena, "%.15g", value.real);
    default:
        return "";
    }
}

bool value_list_has(ValueList list, int64_t id)
{
    for (size_t i = 0; i < list.count; i++) {
        if (list.items[i].number == id) {
            return true;
        }
    }
    return false;
}
