#include "db/journal_table.h"

#include "db/connection.h"

#include <string.h>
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
                              " AND NOT t.wr AND t.name NOT IN ('undo_step', 'undo_row', 'account')"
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

uint64_t journal_column_mark(const char *quoted_name)
{
    return XXH3_64bits(quoted_name, strlen(quoted_name));
}

uint64_t journal_cell_digest(int64_t row_id, uint64_t column_mark, Value value)
{
    if (value.type == VALUE_NULL) {
        return 0;
    }
    /* A column may have turned a whole number into a real one. */
    union {
        double real;
        uint64_t bits;
    } content = {value.type == VALUE_NUMBER ? (double)value.number : value.real};
    if (value.type == VALUE_TEXT) {
        content.bits = XXH3_64bits(value.text, strlen(value.text));
    }
    return XXH3_64bits_withSeed(&content, sizeof content, column_mark + (uint64_t)row_id);
}

bool journal_table_digest(Work *work, const JournalTable *table, int64_t first, int64_t last,
                          uint64_t *digest)
{
    const char *sql =
        text_format(work->arena, "SELECT * FROM %s WHERE rowid BETWEEN ?1 AND ?2", table->quoted);
    *digest = 0;
    Query query = query_begin(work, sql, ARGS(value_number(first), value_number(last)));
    while (query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        int64_t id = query_number(&query, 0);
        for (size_t i = 1; i < table->columns.count; i++) {
            *digest += journal_cell_digest(id, journal_column_mark(table->columns.items[i]),
                                           query_value(&query, (int)i));
        }
        scratch_end(work, scratch);
    }
    return query_end(&query);
}
