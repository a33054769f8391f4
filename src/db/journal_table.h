/* A journaled table's shape, as pieces of SQL. Nothing outside db/ includes this. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *name;
    const char *quoted;
    TextList columns; /* quoted */
} JournalTable;

typedef LIST(JournalTable) JournalTables;

/* Every ordinary table but the journal's own. */
bool journal_tables(Work *work, JournalTables *tables);
const JournalTable *journal_table_named(JournalTables tables, const char *name);

/* `function(prefix"a", prefix"b", ...)` over the table's columns. */
const char *journal_table_call(Arena *arena, const JournalTable *table, const char *function,
                               const char *prefix);

/* The digest of a range of rows is the sum over their cells, so it can be kept as they are added.
 */
uint64_t journal_column_mark(const char *quoted_name);
uint64_t journal_cell_digest(int64_t row_id, uint64_t column_mark, Value value);
bool journal_table_digest(Work *work, const JournalTable *table, int64_t first, int64_t last,
                          uint64_t *digest);
