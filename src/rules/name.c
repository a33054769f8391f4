#include "rules/name.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

const char *name_without_number(Arena *arena, const char *name)
{
    const char *end = name + strlen(name);
    while (end > name && is_digit(end[-1])) {
        end--;
    }
    return end > name && *end && end[-1] == ' ' ? text_slice(arena, name, end - 1) : name;
}

const char *name_without_plus(Arena *arena, const char *name)
{
    const char *plus = strrchr(name, '+');
    bool ends_in_plus = plus && plus > name && plus[-1] == ' ' && is_digit(plus[1]) &&
                        !plus[1 + strspn(plus + 1, "0123456789")];
    return ends_in_plus ? text_slice(arena, name, plus - 1) : name;
}

const char *name_spoken(Arena *arena, const char *name)
{
    const char *plain = name_without_plus(arena, name);
    TextList parts = text_split(arena, text_without_brackets(arena, plain), ",");
    Buffer spoken = {.arena = arena};
    for (size_t i = parts.count; i > 0; i--) {
        buffer_separate(&spoken, " ");
        buffer_add(&spoken, parts.items[i - 1]);
    }
    buffer_add(&spoken, name + strlen(plain));
    return buffer_text(&spoken);
}

const char *name_key(Arena *arena, const char *name)
{
    char *key = unicode_fold(arena, strpbrk(name, ",([") ? name_spoken(arena, name) : name);
    char *end = key;
    for (const char *at = key; *at; at++) {
        if (is_letter(*at) || is_digit(*at)) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return key;
}

const char *feat_without_superscript(Arena *arena, const char *feat)
{
    size_t length = strlen(feat);
    if (length > 2 && strchr("BM", feat[length - 1]) &&
        to_lower(feat[length - 2]) == feat[length - 2]) {
        return text_slice(arena, feat, feat + length - 1);
    }
    return feat;
}

const char *name_in_a_sentence(Arena *arena, const char *name, const char *base_name)
{
    const char *plain = name_without_plus(arena, name);
    bool is_the_catalogues = base_name && text_equal(plain, name_without_plus(arena, base_name));
    return is_the_catalogues ? text_lower(arena, name_spoken(arena, plain)) : name;
}
