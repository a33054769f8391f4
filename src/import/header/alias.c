#include "import/header/alias.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "import/header/alias_table.h"
#include "import/header/column_header.h"

#include <string.h>

static Aliases with_key(const AliasTable *table, const char *key)
{
    Aliases all = table->aliases;
    size_t first = 0;
    for (size_t end = all.count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (strcmp(all.items[middle].key, key) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    size_t count = 0;
    while (first + count < all.count && text_equal(all.items[first + count].key, key)) {
        count++;
    }
    return (Aliases){all.items + first, count, count};
}

/* In the singular or the plural. Abbreviations have neither: "res" is not "re". */
static Aliases with_any_number(Arena *arena, const AliasTable *table, const char *key)
{
    Aliases found = with_key(table, key);
    size_t length = strlen(key);
    if (found.count > 0 || length < 4) {
        return found;
    }
    if (key[length - 1] == 's') {
        return with_key(table, text_slice(arena, key, key + length - 1));
    }
    return with_key(table, text_format(arena, "%ss", key));
}

typedef enum {
    DROP_NOTHING,
    DROP_UNITS,
    DROP_FILLERS, /* and units */
    DROP_NUMBERS, /* and both */
    DROP_END,
} Dropping;

static const char *key_of(Arena *arena, const AliasTable *table, TextList words, Dropping dropping)
{
    Buffer key = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool dropped = (dropping >= DROP_UNITS && i > 0 && header_word_is_unit(word)) ||
                       (dropping >= DROP_FILLERS && text_list_has(table->fillers, word)) ||
                       (dropping >= DROP_NUMBERS && i > 0 && is_digit(*word));
        buffer_add(&key, dropped ? "" : word);
    }
    return buffer_text(&key);
}

/* Columns that are joined come numbered, as subtype1 does. On others it may be a footnote. */
static AliasMatch match_numbered(Arena *arena, Aliases aliases)
{
    Aliases joining = {0};
    for (size_t i = 0; i < aliases.count; i++) {
        if (aliases.items[i].rank == RANK_PART || aliases.items[i].rank == RANK_TAIL) {
            LIST_PUSH(arena, &joining, aliases.items[i]);
        }
    }
    return joining.count > 0 ? (AliasMatch){joining, LIKE_SAME}
                             : (AliasMatch){aliases, LIKE_GUESSED};
}

static AliasMatch find_words(Arena *arena, const AliasTable *table, const char *header)
{
    TextList words = header_words(arena, header);
    for (Dropping dropping = DROP_NOTHING; dropping < DROP_END; dropping++) {
        Aliases found = with_any_number(arena, table, key_of(arena, table, words, dropping));
        if (found.count > 0 && dropping == DROP_NUMBERS) {
            return match_numbered(arena, found);
        }
        if (found.count > 0) {
            return (AliasMatch){found, dropping == DROP_FILLERS ? LIKE_WORDIER : LIKE_SAME};
        }
    }
    return (AliasMatch){0};
}

AliasMatch alias_find(Arena *arena, const AliasTable *table, const char *header)
{
    if (!*header || strlen(header) > HEADER_BYTES_MAX) {
        return (AliasMatch){0};
    }
    AliasMatch match = find_words(arena, table, header);
    if (match.aliases.count == 0 && strpbrk(header, "([")) {
        match = find_words(arena, table, text_without_brackets(arena, header));
        match.likeness = LIKE_GUESSED;
    }
    return match;
}

static bool has_same_letters(const char *a, const char *b)
{
    return strlen(a) == strlen(b) && !a[strspn(a, b)] && !b[strspn(b, a)];
}

/* The shorter a word, the sooner a slip makes it another word: "game" is no misspelt "name". */
static bool misspells(const char *typed, const char *key)
{
    size_t length = strlen(key);
    if (*typed != *key || length < 4 || strlen(typed) < 4) {
        return false;
    }
    if (length <= 5 && strlen(typed) == length && !has_same_letters(typed, key)) {
        return false;
    }
    return edit_distance(typed, key) <= (length >= 9 ? 2 : 1);
}

AliasMatch alias_find_misspelt(Arena *arena, const AliasTable *table, const char *header,
                               const char *language)
{
    const char *typed = key_of(arena, table, header_words(arena, header), DROP_UNITS);
    AliasMatch match = {.likeness = LIKE_GUESSED};
    for (size_t i = 0; i < table->aliases.count; i++) {
        const Alias *alias = &table->aliases.items[i];
        bool spoken = text_equal(alias->language, "en") || text_equal(alias->language, language);
        if (!spoken || !misspells(typed, alias->key)) {
            continue;
        }
        if (match.aliases.count == 0) {
            LIST_PUSH(arena, &match.aliases, *alias);
        } else if (!meaning_equal(match.aliases.items[0].meaning, alias->meaning)) {
            return (AliasMatch){0};
        }
    }
    return match;
}
