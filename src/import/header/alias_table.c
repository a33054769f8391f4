#include "import/header/alias_table.h"

#include "import/file/csv_cells.h"
#include "import/header/column_header.h"
#include "model/export_row.h"

#include <stdlib.h>
#include <string.h>

/* The columns of aliases/headers.csv, which aliases/README.md explains. */
enum {
    AT_KINDS,
    AT_FIELD,
    AT_LANGUAGE,
    AT_RANK,
    AT_NEEDS,
    AT_JOINT,
    AT_HEADERS,
    TABLE_WIDTH
};

static const char *const rank_words[] = {"best", "key", "", "tail", "part", "weak", "last", NULL};
static const char *const need_words[] = {"",       "words",    "numbers", "no flags",
                                         "speeds", "initials", "json",    NULL};
static const char *const joint_words[] = {"space", "comma", "slash", NULL};
static const char *const joints[] = {" ", ", ", "/"};

static bool is_for_kind(Arena *arena, const char *words, KindId kind)
{
    return !*words || text_list_has(text_split(arena, words, " "),
                                    text_or(export_kind_word(kind), kinds[kind].name));
}

static void add_row(Arena *arena, AliasTable *table, Meanings meanings, const char **cells)
{
    int joint = text_index(joint_words, cells[AT_JOINT]);
    Alias alias = {
        .meaning = meanings_lookup(meanings, cells[AT_FIELD]),
        .language = cells[AT_LANGUAGE],
        .rank = (AliasRank)text_index(rank_words, cells[AT_RANK]),
        .need = (AliasNeed)text_index(need_words, cells[AT_NEEDS]),
        .joint = joint < 0 ? NULL : joints[joint],
    };
    bool is_filler = text_equal(cells[AT_FIELD], "(filler)");
    if (!meaning_is_set(alias.meaning) && !is_filler && !text_equal(cells[AT_FIELD], "(none)")) {
        return;
    }
    TextList headers = text_split(arena, cells[AT_HEADERS], "|");
    for (size_t i = 0; i < headers.count; i++) {
        alias.key = header_key(arena, headers.items[i]);
        if (is_filler) {
            LIST_PUSH(arena, &table->fillers, alias.key);
        } else {
            LIST_PUSH(arena, &table->aliases, alias);
        }
    }
}

/* Unless the table has it already, and so gives it another rank or a need. */
static void add_own_name(Arena *arena, AliasTable *table, const char *name, Meaning meaning,
                         AliasRank rank)
{
    Alias own = {
        .key = header_key(arena, name), .meaning = meaning, .language = "en", .rank = rank};
    for (size_t i = 0; i < table->aliases.count; i++) {
        const Alias *alias = &table->aliases.items[i];
        if (meaning_equal(alias->meaning, meaning) && text_equal(alias->key, own.key) &&
            text_equal(alias->language, own.language)) {
            return;
        }
    }
    LIST_PUSH(arena, &table->aliases, own);
}

/* A full order, so that the outcome is the same with any qsort. */
static int compare_aliases(const void *first, const void *second)
{
    const Alias *a = first;
    const Alias *b = second;
    int order = strcmp(a->key, b->key);
    order = order ? order : (int)a->rank - (int)b->rank;
    order = order ? order : strcmp(a->language, b->language);
    return order ? order : (int)a->meaning.field - (int)b->meaning.field;
}

const AliasTable *alias_table_load(Arena *arena, KindId kind)
{
    AliasTable *table = ARENA_NEW(arena, AliasTable);
    table->kind = kind;
    Meanings meanings = meanings_of(arena, kind);
    FileRows rows = csv_asset_rows(arena, "aliases/headers.csv", TABLE_WIDTH);
    for (size_t i = 0; i < rows.count; i++) {
        const char **cells = rows.items[i].cells.items;
        if (is_for_kind(arena, cells[AT_KINDS], kind)) {
            add_row(arena, table, meanings, cells);
        }
    }
    for (size_t i = 0; i < meanings.count; i++) {
        Meaning meaning = meanings.items[i];
        add_own_name(arena, table, meaning_key(meaning), meaning, RANK_KEY);
        add_own_name(arena, table, meaning_label(meaning), meaning, RANK_USUAL);
    }
    if (table->aliases.items) {
        qsort(table->aliases.items, table->aliases.count, sizeof(Alias), compare_aliases);
    }
    return table;
}

KindId alias_table_kind(const AliasTable *table)
{
    return table->kind;
}
