#include "model/tally.h"

#include "base/scan.h"

#include <string.h>

const char *words_joined(Arena *arena, TextList words, const char *last_link)
{
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_separate(&joined, i + 1 == words.count ? last_link : ", ");
        buffer_add(&joined, words.items[i]);
    }
    return buffer_text(&joined);
}

static const char *without_number(Arena *arena, const char *name)
{
    const char *end = name + strlen(name);
    while (end > name && is_digit(end[-1])) {
        end--;
    }
    return end > name && *end && end[-1] == ' ' ? text_slice(arena, name, end - 1) : name;
}

TextList tally_names(Arena *arena, TextList names)
{
    TextList stems = {0};
    TextList tallies = {0};
    int *counts = ARENA_ARRAY(arena, int, names.count);
    for (size_t i = 0; i < names.count; i++) {
        const char *stem = without_number(arena, names.items[i]);
        size_t place = 0;
        while (place < stems.count && !text_equal(stems.items[place], stem)) {
            place++;
        }
        if (counts[place]++ == 0) {
            LIST_PUSH(arena, &stems, stem);
            LIST_PUSH(arena, &tallies, names.items[i]);
        } else {
            tallies.items[place] = text_format(arena, "%s ×%d", stem, counts[place]);
        }
    }
    return tallies;
}

const char *tally_text(Arena *arena, TextList names)
{
    return words_joined(arena, tally_names(arena, names), " and ");
}
