#include "import/cell/vocabulary.h"

#include <string.h>

static const struct {
    bool covered;
    WordGroup group;
} lists[KIND_COUNT] = {
    [KIND_ALIGNMENT] = {true, WORDS_ALIGNMENT}, [KIND_CREATURE_TYPE] = {true, WORDS_CREATURE_TYPE},
    [KIND_DIRECTION] = {true, WORDS_DIRECTION}, [KIND_GENDER] = {true, WORDS_GENDER},
    [KIND_ITEM_TYPE] = {true, WORDS_ITEM_TYPE}, [KIND_RACE] = {true, WORDS_RACE},
    [KIND_SIZE] = {true, WORDS_SIZE},           [KIND_SLOT] = {true, WORDS_SLOT},
    [KIND_CLASS] = {true, WORDS_CLASS},
};

typedef struct {
    Value record;
    const char *abbreviation; /* or NULL */
} Name;

typedef LIST(Name) Names;

struct Vocabulary {
    Names names[KIND_COUNT];
    Words *words;
};

static bool load_names(Work *work, KindId kind, Names *names)
{
    const char *sql =
        text_format(work->arena, "SELECT id, name, %s FROM %s ORDER BY id",
                    kind_has(kind, F_ABBREVIATION) ? "abbreviation" : "NULL", kinds[kind].table);
    Query query = query_begin(work, sql, NO_ARGS);
    while (query_next(&query)) {
        Value record = value_reference(query_number(&query, 0), query_text(&query, 1));
        LIST_PUSH(work->arena, names, (Name){record, query_text(&query, 2)});
    }
    return query_end(&query);
}

static void add_names(Arena *arena, Vocabulary *vocabulary, KindId kind)
{
    for (size_t i = 0; i < vocabulary->names[kind].count; i++) {
        Name name = vocabulary->names[kind].items[i];
        if (name.abbreviation) {
            words_add(arena, vocabulary->words, lists[kind].group, name.abbreviation,
                      name.record.text);
        }
        words_add(arena, vocabulary->words, lists[kind].group, name.record.text, name.record.text);
    }
}

bool vocabulary_load(Work *work, const Vocabulary **vocabulary)
{
    Vocabulary *loaded = ARENA_NEW(work->arena, Vocabulary);
    size_t count = 0;
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (vocabulary_covers(kind) && !load_names(work, kind, &loaded->names[kind])) {
            return false;
        }
        count += loaded->names[kind].count;
    }
    loaded->words = words_load(work->arena, 2 * count);
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        add_names(work->arena, loaded, kind);
    }
    *vocabulary = loaded;
    return true;
}

bool vocabulary_covers(KindId kind)
{
    return lists[kind].covered;
}

bool vocabulary_find(const Vocabulary *vocabulary, KindId kind, const char *name, Value *found)
{
    for (size_t i = 0; i < vocabulary->names[kind].count; i++) {
        Value record = vocabulary->names[kind].items[i].record;
        if (record.text[0] == name[0] && strcmp(record.text, name) == 0) {
            *found = record;
            return true;
        }
    }
    return false;
}

const Words *vocabulary_words(const Vocabulary *vocabulary)
{
    return vocabulary->words;
}

WordGroup vocabulary_group(KindId kind)
{
    return lists[kind].group;
}
