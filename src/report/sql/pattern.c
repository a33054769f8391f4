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

/* The text between an opening bracket and `closer`, or the pattern's end. It moves past both. */
static const char *take_enclosed(Arena *arena, const char **pattern, const char *closer)
{
    const char *start = *pattern + 1;
    const char *end = start + strcspn(start, closer);
    *pattern = *end ? end + 1 : end;
    return text_slice(arena, start, end);
}

static const char *take_until(Arena *arena, const char **pattern, const char *opener)
{
    const char *start = *pattern;
    *pattern += strcspn(start, opener);
    return text_slice(arena, start, *pattern);
}

/* "key" or "key|words". False if it has neither a value nor words. */
static bool fill_value(Arena *arena, const char *inside, const json_t *group, Tone tone, Runs *runs)
{
    const char *key = take_until(arena, &inside, "|");
    const char *words = *inside ? inside + 1 : NULL;
    const char *text = text_or(pattern_value(arena, key, json_object_get(group, key)), words);
    if (text) {
        LIST_PUSH(arena, runs, (Run){text, pattern_tone(key, text, tone)});
    }
    return text != NULL;
}

/* Parts do not nest: within one, a square bracket is only text. */
static bool fill(Arena *arena, const char *pattern, bool is_part, const json_t *group, Tone tone,
                 Runs *runs)
{
    while (*pattern) {
        if (*pattern == '{') {
            if (!fill_value(arena, take_enclosed(arena, &pattern, "}"), group, tone, runs)) {
                return false;
            }
        } else if (*pattern == '[' && !is_part) {
            size_t before = runs->count;
            if (!fill(arena, take_enclosed(arena, &pattern, "]"), true, group, tone, runs)) {
                runs->count = before;
            }
        } else {
            LIST_PUSH(arena, runs, (Run){take_until(arena, &pattern, is_part ? "{" : "[{"), tone});
        }
    }
    return true;
}

bool pattern_fill(Arena *arena, const char *pattern, const json_t *group, Tone tone, Runs *runs)
{
    return fill(arena, pattern, false, group, tone, runs);
}
