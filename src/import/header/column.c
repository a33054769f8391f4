/* The GM's own say in what a column means. */
#include "import/header/column.h"

#include "base/suggestion.h"
#include "import/header/alias.h"
#include "import/header/column_header.h"

#include <stdlib.h>
#include <string.h>

/* What a header of this spelling would mean, so that hp does for max_hp, and cost_cp for cost. */
static Meaning meaning_of_alias(Arena *arena, KindId kind, const char *key)
{
    AliasMatch match = alias_find(arena, alias_table_load(arena, kind), key);
    for (size_t i = 0; match.likeness == LIKE_SAME && i < match.aliases.count; i++) {
        if (text_equal(match.aliases.items[i].language, "en")) {
            return match.aliases.items[i].meaning;
        }
    }
    return (Meaning){0};
}

bool meaning_find(Work *work, KindId kind, const char *key, Meaning *meaning)
{
    Meanings meanings = meanings_of(work->arena, kind);
    *meaning = meanings_lookup(meanings, key);
    if (meaning_is_set(*meaning) || !*key || text_equal_nocase(key, "none")) {
        return true;
    }
    *meaning = meaning_of_alias(work->arena, kind, key);
    if (meaning_is_set(*meaning)) {
        return true;
    }
    Suggestion suggestion = suggestion_begin(work->arena, key);
    for (size_t i = 0; i < meanings.count; i++) {
        suggestion_consider(&suggestion, meaning_key(meanings.items[i]));
    }
    const char *name = kinds[kind].name;
    const char *help = text_format(work->arena, "; `gmkit fields %s` lists them", name);
    return FAIL(work->error, "%s has no field \"%s\" to import%s", name, key,
                text_or(suggestion_text(&suggestion), kind_is_named(kind) ? help : ""));
}

int columns_find(FileColumns columns, Meaning meaning)
{
    for (size_t i = 0; i < columns.count; i++) {
        if (meaning_equal(columns.items[i].meaning, meaning)) {
            return (int)i;
        }
    }
    return -1;
}

void columns_settle_joints(FileColumns columns)
{
    for (size_t i = 0; i < columns.count; i++) {
        FileColumn *column = &columns.items[i];
        if (!meaning_is_set(column->meaning) || columns_find(columns, column->meaning) == (int)i) {
            column->joint = NULL;
        } else if (!column->joint) {
            column->joint = meaning_joint(column->meaning);
        }
    }
}

void columns_choose(Arena *arena, FileColumns columns, size_t index, Meaning meaning)
{
    for (size_t i = 0; meaning_is_set(meaning) && i < columns.count; i++) {
        FileColumn *other = &columns.items[i];
        if (!other->chosen && meaning_equal(other->meaning, meaning)) {
            *other = (FileColumn){.header = other->header};
        }
    }
    const char *header = columns.items[index].header;
    columns.items[index] = (FileColumn){
        .header = header,
        .meaning = meaning,
        .unit = header_unit(arena, header, meaning),
        .chosen = true,
    };
    columns_settle_joints(columns);
}

static bool find_by_number(Work *work, FileColumns columns, const char *digits, size_t *index)
{
    unsigned long number = strtoul(digits, NULL, 10);
    *index = number - 1;
    return (number >= 1 && number <= columns.count) ||
           FAIL(work->error, "there is no column %s; the file's are numbered from 1 to %zu", digits,
                columns.count);
}

static bool find_by_header(Work *work, FileColumns columns, const char *header, size_t *index)
{
    for (*index = 0; *index < columns.count; (*index)++) {
        if (text_equal(columns.items[*index].header, header)) {
            return true;
        }
    }
    Suggestion suggestion = suggestion_begin(work->arena, header);
    for (*index = 0; *index < columns.count; (*index)++) {
        if (header_equal(work->arena, columns.items[*index].header, header)) {
            return true;
        }
        suggestion_consider(&suggestion, columns.items[*index].header);
    }
    return FAIL(work->error, "the file has no column \"%s\"%s", header,
                text_or(suggestion_text(&suggestion), "; give a header, or a number from 1"));
}

bool columns_map(Work *work, KindId kind, FileColumns columns, const char *mapping)
{
    Arena *arena = work->arena;
    const char *equals = strrchr(mapping, '=');
    const char *column = equals ? text_trim(arena, text_slice(arena, mapping, equals)) : "";
    if (!*column) {
        return FAIL_AS(ERROR_USAGE, work->error, "\"%s\" is not COLUMN=FIELD", mapping);
    }
    const char *key = text_trim(arena, equals + 1);
    bool is_number = !column[strspn(column, "0123456789")];
    size_t index = 0;
    Meaning meaning;
    if (!(is_number ? find_by_number : find_by_header)(work, columns, column, &index) ||
        !meaning_find(work, kind, key, &meaning)) {
        return false;
    }
    columns_choose(arena, columns, index, meaning);
    /* As in 6=cost_cp. The key weight_lb always names a unit, so the header's comes first. */
    FileColumn *mapped = &columns.items[index];
    mapped->unit = text_or(mapped->unit, header_unit(arena, key, meaning));
    return true;
}
