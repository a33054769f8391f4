#include "import/cell/words.h"

#include "base/asset.h"
#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

enum {
    KEY_BYTES_MAX = 96,
    PHRASE_WORDS_MAX = 5,
};

const char *const languages[LANGUAGE_COUNT + 1] = {"en", "fr", "de", "es", "pt", NULL};

static const char *const group_names[WORDS_GROUP_COUNT + 1] = {
    [WORDS_ALIGNMENT] = "alignment",
    [WORDS_ANSWER] = "answer",
    [WORDS_BLANK] = "blank",
    [WORDS_CLASS] = "class",
    [WORDS_COIN] = "coin",
    [WORDS_CREATURE_TYPE] = "creature_type",
    [WORDS_DAMAGE_TYPE] = "damage_type",
    [WORDS_DIRECTION] = "direction",
    [WORDS_DOOR] = "door",
    [WORDS_GENDER] = "gender",
    [WORDS_HEDGE] = "hedge",
    [WORDS_ITEM_TYPE] = "item_type",
    [WORDS_JOINT] = "joint",
    [WORDS_LABEL] = "label",
    [WORDS_LENGTH] = "length",
    [WORDS_LIGHTING] = "lighting",
    [WORDS_MONTH] = "month",
    [WORDS_MOVEMENT] = "movement",
    [WORDS_OTHER_TYPE] = "other_type",
    [WORDS_PLAYER] = "player",
    [WORDS_RACE] = "race",
    [WORDS_SIDE] = "side",
    [WORDS_SIZE] = "size",
    [WORDS_SLOT] = "slot",
    [WORDS_TERM] = "term",
    [WORDS_THING] = "thing",
    [WORDS_WEIGHT] = "weight",
};

/* A word's group, and then its folded letters. */
typedef struct {
    char bytes[KEY_BYTES_MAX];
    size_t length;
} Key;

typedef struct {
    const char *key;
    size_t length;
    const char *means[LANGUAGE_COUNT];
} Entry;

/* A hash table with open addressing, never more than half full. */
struct Words {
    Entry **slots;
    size_t mask;
};

static bool joins_words(char c)
{
    return c == ' ' || c == '-' || c == '_' || c == '\'';
}

static bool is_ascii(const char *start, const char *end)
{
    while (start < end && (unsigned char)*start < 0x80) {
        start++;
    }
    return start == end;
}

/* False for a text too long to be a word. */
static bool make_key(Arena *arena, WordGroup group, const char *start, const char *end, Key *key)
{
    if (end - start >= KEY_BYTES_MAX) {
        return false;
    }
    if (!is_ascii(start, end)) {
        start = unicode_fold(arena, text_slice(arena, start, end));
        end = start + strnlen(start, KEY_BYTES_MAX - 1);
    }
    key->bytes[0] = (char)group;
    key->length = 1;
    for (const char *at = start; at < end; at++) {
        if (!joins_words(*at) && *at != '.') {
            key->bytes[key->length++] = to_lower(*at);
        }
    }
    return true;
}

/* The slot that holds the key, or the empty one where it belongs. The hash is FNV-1a. */
static Entry **slot_of(const Words *words, const Key *key)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < key->length; i++) {
        hash = (hash ^ (unsigned char)key->bytes[i]) * 16777619U;
    }
    for (size_t index = hash;; index++) {
        Entry **slot = &words->slots[index & words->mask];
        if (!*slot || ((*slot)->length == key->length &&
                       memcmp((*slot)->key, key->bytes, key->length) == 0)) {
            return slot;
        }
    }
}

static void add_word(Dictionary dictionary, WordGroup group, const char *word, const char *means)
{
    Key key;
    if (!make_key(dictionary.arena, group, word, word + strlen(word), &key)) {
        return;
    }
    Entry **slot = slot_of(dictionary.words, &key);
    if (!*slot) {
        *slot = ARENA_NEW(dictionary.arena, Entry);
        (*slot)->key = text_slice(dictionary.arena, key.bytes, key.bytes + key.length);
        (*slot)->length = key.length;
    }
    (*slot)->means[text_index(languages, dictionary.language)] = means;
}

void words_add(Arena *arena, Words *words, WordGroup group, const char *word, const char *means)
{
    add_word((Dictionary){arena, words, languages[ENGLISH]}, group, word, means);
}

/* The file has no quotes: a line is a group, a meaning, and each language's words between bars. */
static void add_line(Arena *arena, Words *words, char *line)
{
    int group = text_index(group_names, strsep(&line, ","));
    const char *means = strsep(&line, ",");
    for (const char *const *language = languages; group >= 0 && *language; language++) {
        TextList spellings = text_split(arena, strsep(&line, ","), "|");
        for (size_t i = 0; i < spellings.count; i++) {
            add_word((Dictionary){arena, words, *language}, (WordGroup)group, spellings.items[i],
                     means);
        }
    }
}

Words *words_load(Arena *arena, size_t extra)
{
    char *text = text_copy(arena, asset_at("aliases/words.csv", 0)->text);
    size_t most = extra;
    for (const char *at = text; *at; at++) {
        most += *at == ',' || *at == '|';
    }
    size_t capacity = 1;
    while (capacity <= 2 * most) {
        capacity *= 2;
    }
    Words *words = ARENA_NEW(arena, Words);
    *words = (Words){ARENA_ARRAY(arena, Entry *, capacity), capacity - 1};
    while (text) {
        add_line(arena, words, strsep(&text, "\n"));
    }
    return words;
}

static const char *meaning_in(const Entry *entry, const char *language)
{
    int own = language ? text_index(languages, language) : ENGLISH;
    if (own > ENGLISH && entry->means[own]) {
        return entry->means[own];
    }
    if (entry->means[ENGLISH]) {
        return entry->means[ENGLISH];
    }
    const char *agreed = NULL;
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (agreed && entry->means[i] && entry->means[i] != agreed) {
            return NULL;
        }
        agreed = text_or(agreed, entry->means[i]);
    }
    return agreed;
}

static const char *find_between(Dictionary dictionary, WordGroup group, const char *start,
                                const char *end)
{
    Key key;
    if (!make_key(dictionary.arena, group, start, end, &key)) {
        return NULL;
    }
    const Entry *entry = *slot_of(dictionary.words, &key);
    return entry ? meaning_in(entry, dictionary.language) : NULL;
}

const char *words_find(Dictionary dictionary, WordGroup group, const char *text)
{
    return find_between(dictionary, group, text, text + strnlen(text, KEY_BYTES_MAX));
}

const char *words_scan(Dictionary dictionary, WordGroup group, const char **at)
{
    const char *start = *at;
    skip_spaces(&start);
    const char *ends[PHRASE_WORDS_MAX];
    size_t count = 0;
    for (const char *next = start; count < PHRASE_WORDS_MAX && is_letter(*next);) {
        while (is_letter(*next)) {
            next++;
        }
        ends[count++] = next;
        next += joins_words(*next);
    }
    while (count-- > 0) {
        const char *means = find_between(dictionary, group, start, ends[count]);
        if (means) {
            *at = ends[count];
            return means;
        }
    }
    return NULL;
}
