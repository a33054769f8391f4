#include "report/sql/pattern.h"

#include "rules/measure.h"

#include <string.h>

const char *pattern_value(Arena *arena, const char *key, const json_t *value)
{
    if (json_is_integer(value)) {
        int64_t number = json_integer_value(value);
        if (text_equal(key, "initiative")) {
            return text_format(arena, "%+lld", (long long)number);
        }
        if (text_equal(key, "id") || text_ends_with(key, "_id") || text_equal(key, "group")) {
            return json_to_text(arena, value, false);
        }
        return text_ends_with(key, "_cp") ? money_format(arena, number)
                                          : text_thousands(arena, number);
    }
    if (json_is_array(value)) {
        return json_list_to_text(arena, value);
    }
    return json_is_real(value) ? json_to_text(arena, value, false)
                               : text_copy(arena, json_string_value(value));
}

Tone pattern_tone(const char *key, const char *text, Tone otherwise)
{
    bool judges = text_equal(key, "difficulty") || text_equal(key, "verdict");
    return judges ? tone_of_word(text) : otherwise;
}

bool pattern_fill(Arena *arena, const char *pattern, const json_t *group, Tone tone, Runs *runs)
{
    while (*pattern) {
        const char *closer = *pattern == '[' ? "]" : "}";
        if (*pattern != '[' && *pattern != '{') {
            const char *end = pattern + strcspn(pattern, "[{");
            LIST_PUSH(arena, runs, (Run){text_slice(arena, pattern, end), tone});
            pattern = end;
            continue;
        }
        const char *inside = text_slice(arena, pattern + 1, pattern + strcspn(pattern, closer));
        size_t runs_before = runs->count;
        if (*pattern == '[') {
            runs->count =
                pattern_fill(arena, inside, group, tone, runs) ? runs->count : runs_before;
        } else {
            const char *bar = strchr(inside, '|');
            const char *key = bar ? text_slice(arena, inside, bar) : inside;
            const char *text = text_or(pattern_value(arena, key, json_object_get(group, key)),
                                       bar ? bar + 1 : NULL);
            if (!text) {
                return false;
            }
            LIST_PUSH(arena, runs, (Run){text, pattern_tone(key, text, tone)});
        }
        pattern += strnlen(pattern, strlen(inside) + 2);
    }
    return true;
}
