#include "report/json.h"

#include "base/unicode.h"

#include <math.h>
#include <stdlib.h>

json_t *json_of_text(Arena *arena, const char *text)
{
    if (!text) {
        return json_null();
    }
    json_t *json = json_string(text);
    return json ? json : json_string(unicode_printable_lines(arena, text));
}

json_t *json_of_texts(Arena *arena, TextList texts)
{
    json_t *array = json_array();
    for (size_t i = 0; i < texts.count; i++) {
        json_array_append_new(array, json_of_text(arena, texts.items[i]));
    }
    return array;
}

static json_t *json_of_real(double real)
{
    const double exact_limit = 1e15;
    if (!isfinite(real)) {
        return json_null();
    }
    bool whole = fabs(real) < exact_limit && !(real > floor(real));
    return whole ? json_integer((json_int_t)real) : json_real(real);
}

json_t *json_of_value(Arena *arena, Value value)
{
    switch (value.type) {
    case VALUE_NUMBER:
        return json_integer(value.number);
    case VALUE_REAL:
        return json_of_real(value.real);
    default:
        return json_of_text(arena, value.text);
    }
}

const char *json_to_text(Arena *arena, const json_t *json, bool indented)
{
    size_t flags =
        JSON_ENCODE_ANY | JSON_REAL_PRECISION(15) | (indented ? JSON_INDENT(2) : JSON_COMPACT);
    char *dumped = json_dumps(json, flags);
    const char *text = text_copy(arena, text_or(dumped, "null"));
    free(dumped);
    return text;
}

const char *json_list_to_text(Arena *arena, const json_t *texts)
{
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < json_array_size(texts); i++) {
        buffer_separate(&list, "; ");
        buffer_add(&list, text_or(json_string_value(json_array_get(texts, i)), ""));
    }
    return list.bytes;
}

const char *json_text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int64_t json_integer_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

TextList json_keys(Arena *arena, json_t *object)
{
    TextList keys = {0};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        LIST_PUSH(arena, &keys, text_copy(arena, json_object_iter_key(at)));
    }
    return keys;
}
