#include "db/journal_table.h"

#include "db/connection.h"

#include <xxhash.h>

static const char *quote(Arena *arena, const char *identifier)
{
    return text_format(arena, "\"%s\"", text_replace(arena, identifier, "\"", "\"\""));
}

bool journal_tables(Work *work, JournalTables *tables)
{
    *tables = (JournalTables){0};
    Query query = query_begin(work,
                              "SELECT t.name, c.name"
                              " FROM pragma_table_list t, pragma_table_info(t.name, 'main') c"
                              " WHERE t.schema = 'main' AND t.type = 'table' AND t.strict"
                              " AND NOT t.wr AND t.name NOT IN ('undo_step', 'undo_row')"
                              " ORDER BY t.name, c.cid",
                              NO_ARGS);
    while (query_next(&query)) {
        const char *name = query_text(&query, 0);
        if (tables->count == 0 || !text_equal(tables->items[tables->count - 1].name, name)) {
            JournalTable table = {.name = name, .quoted = quote(work->arena, name)};
            LIST_PUSH(work->arena, tables, table);
        }
        TextList *columns = &tables->items[tables->count - 1].columns;
        LIST_PUSH(work->arena, columns, quote(work->arena, query_text(&query, 1)));
    }
    return query_end(&query);
}

const JournalTable *journal_table_named(JournalTables tables, const char *name)
{
    for (size_t i = 0; i < tables.count; i++) {
        if (text_equal(tables.items[i].name, name)) {
            return &tables.items[i];
        }
    }
    return NULL;
}

const char *journal_table_call(Arena *arena, const JournalTable *table, const char *function,
                               const char *prefix)
{
    const char *separator = text_format(arena, ", %s", prefix);
    return text_format(arena, "%s(%s%s)", function, prefix,
                       text_join(arena, table->columns, separator));
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 1099511628211U;
}

static uint64_t mix_value(uint64_t hash, sqlite3_value *value)
{
    int type = sqlite3_value_type(value);
    hash = mix(hash, (uint64_t)type);
    if (type == SQLITE_INTEGER) {
        return mix(hash, (uint64_t)sqlite3_value_int64(value));
    }
    if (type == SQLITE_FLOAT) {
        double real = sqlite3_value_double(value);
        return mix(hash, XXH3_64bits(&real, sizeof real));
    }
    if (type == SQLITE_NULL) {
        return hash;
    }
    const void *bytes = sqlite3_value_blob(value);
    return mix(hash, XXH3_64bits(bytes, (size_t)sqlite3_value_bytes(value)));
}

bool journal_table_digest(Work *work, const JournalTable *table, int64_t first, int64_t last,
                          int64_t *digest)
{
    const char *sql =
        text_format(work->arena, "SELECT * FROM %s WHERE rowid BETWEEN ?1 AND ?2 ORDER BY rowid",
                    table->quoted);
    uint64_t hash = 0;
    Query query = query_begin(work, sql, ARGS(value_number(first), value_number(last)));
    while (query_next(&query)) {
        for (int column = 0; column < (int)table->columns.count; column++) {
            hash = mix_value(hash, sqlite3_column_value(query.statement, column));
        }
    }
    *digest = (int64_t)(hash >> 1U);
    return query_end(&query);
}
