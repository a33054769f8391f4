#include "model/tally.h"

#include "rules/name.h"

const char *words_joined(Arena *arena, TextList words, const char *last_link)
{
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_separate(&joined, i + 1 == words.count ? last_link : ", ");
        buffer_add(&joined, words.items[i]);
    }
    return buffer_text(&joined);
}

const char *name_with_count(Arena *arena, const char *name, int64_t count)
{
    return count > 1 ? text_format(arena, "%s ×%s", name, text_thousands(arena, count)) : name;
}

typedef struct {
    const char *first; /* of the names */
    const char *stem;
    int count;
} Tally;

TextList tally_names(Arena *arena, TextList names)
{
    Tally *tallies = ARENA_ARRAY(arena, Tally, names.count);
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *stem = name_without_number(arena, names.items[i]);
        size_t place = 0;
        while (place < count && !text_equal(tallies[place].stem, stem)) {
            place++;
        }
        if (place == count) {
            tallies[count++] = (Tally){names.items[i], stem, 0};
        }
        tallies[place].count++;
    }
    TextList told = {0};
    for (size_t i = 0; i < count; i++) {
        const Tally *it = &tallies[i];
        LIST_PUSH(arena, &told,
                  it->count > 1 ? name_with_count(arena, it->stem, it->count) : it->first);
    }
    return told;
}

const char *tally_text(Arena *arena, TextList names)
{
    return words_joined(arena, tally_names(arena, names), " and ");
}
