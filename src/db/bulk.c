#include "db/bulk.h"

#include "db/connection.h"
#include "db/journal.h"
#include "db/journal_table.h"

#include <string.h>

enum {
    /* Setting things aside costs about what these many rows do. */
    ASIDE_FROM = 100,
    INDEXES_ASIDE_FROM = 2000,

    ROWS_A_STATEMENT = 32,
    PENDING_BYTES = 256 << 10,

    /* Often, so that this is done while the next rows are still being read. */
    SEARCHABLE_EVERY = 125 * ROWS_A_STATEMENT,
};

Bulk bulk_new(Arena *arena, const char *table, TextList columns)
{
    Bulk bulk = {.arena = arena,
                 .table = table,
                 .columns = columns,
                 .sql = db_insert_sql(arena, table, columns),
                 .column_marks = ARENA_ARRAY(arena, uint64_t, columns.count)};
    for (size_t i = 0; i < columns.count; i++) {
        bulk.column_marks[i] = journal_column_mark(columns.items[i]);
    }
    return bulk;
}

/* One statement of each text: SQLite ignores what a file has after the first, and so must we. */
static bool run_each(Work *work, TextList statements)
{
    bool ok = true;
    for (size_t i = 0; ok && i < statements.count; i++) {
        ok = db_run(work, statements.items[i], NO_ARGS);
    }
    return ok;
}

/* `sql` gives, for each thing, the statement that drops it and the one that makes it again. */
static bool set_aside(Work *work, Bulk *bulk, const char *sql)
{
    TextList drops = {0};
    Query query = query_begin(work, sql, ARGS(value_text(bulk->table)));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &drops, query_text(&query, 0));
        LIST_PUSH(bulk->arena, &bulk->restore, text_copy(bulk->arena, query_text(&query, 1)));
    }
    return query_end(&query) && run_each(work, drops);
}

/* OR FAIL spares SQLite a journal for the statement; any failure ends the transaction anyway. */
static const char *sql_for_rows(Arena *arena, const Bulk *bulk, int rows)
{
    Buffer sql = {.arena = arena};
    buffer_format(&sql, "INSERT OR FAIL%s", bulk->sql + strlen("INSERT"));
    buffer_repeat(&sql, text_format(arena, ", %s", strrchr(bulk->sql, '(')), rows - 1);
    return buffer_text(&sql);
}

static bool write_pending(Work *work, Bulk *bulk)
{
    int rows = bulk->pending_rows;
    bulk->pending_rows = 0;
    bulk->pending_bytes = 0;
    return rows == 0 || (db_run(work,
                                rows == ROWS_A_STATEMENT ? bulk->full_sql
                                                         : sql_for_rows(work->arena, bulk, rows),
                                (Args){bulk->pending, (size_t)rows * bulk->columns.count}) &&
                         (db_last_id(work->db) == bulk->id_last ||
                          FAIL_AS(ERROR_FILE, work->error,
                                  "a trigger of another program's adds rows to %s", bulk->table)));
}

/* False if its texts do not fit among those that wait. */
static bool keep_pending(Bulk *bulk, Args values)
{
    Value *kept = bulk->pending + (size_t)bulk->pending_rows * values.count;
    size_t used = bulk->pending_bytes;
    for (size_t i = 0; i < values.count; i++) {
        kept[i] = values.values[i];
        if (kept[i].type == VALUE_TEXT) {
            size_t size = strlen(kept[i].text) + 1;
            if (used + size > PENDING_BYTES) {
                return false;
            }
            kept[i].text = memcpy(bulk->pending_texts + used, kept[i].text, size);
            used += size;
        }
    }
    bulk->pending_bytes = used;
    bulk->pending_rows++;
    return true;
}

static bool set_triggers_aside(Work *work, Bulk *bulk)
{
    Arena *arena = bulk->arena;
    bulk->full_sql = sql_for_rows(arena, bulk, ROWS_A_STATEMENT);
    bulk->pending = ARENA_ARRAY(arena, Value, ROWS_A_STATEMENT * bulk->columns.count);
    bulk->pending_texts = arena_alloc(arena, PENDING_BYTES);
    bulk->id_before = bulk->id_searchable = bulk->id_last;
    connection_load_in_bulk(work->db, true);
    bool ok = set_aside(work, bulk,
                        "SELECT printf('DROP TRIGGER main.\"%w\"', name), sql FROM sqlite_schema"
                        " WHERE type = 'trigger' AND name = ?1 || '_search_insert'");
    bulk->is_searched = bulk->restore.count > 0;
    return ok &&
           set_aside(work, bulk,
                     "SELECT printf('DROP TRIGGER temp.\"%w\"', name),"
                     " replace(sql, 'CREATE TRIGGER', 'CREATE TEMP TRIGGER')"
                     " FROM sqlite_temp_schema WHERE tbl_name = ?1 AND name LIKE 'journal%INSERT'");
}

/* Wide indexes are built afresh, which pays once the new rows outnumber the old ones. Narrow ones
 * have few values, and grow cheaply at the end of each. */
static bool set_indexes_aside(Work *work, Bulk *bulk)
{
    if (bulk->indexes_aside || bulk->count < INDEXES_ASIDE_FROM || bulk->count < bulk->id_before) {
        return true;
    }
    bulk->indexes_aside = true;
    return set_aside(work, bulk,
                     "SELECT printf('DROP INDEX main.\"%w\"', name), sql FROM sqlite_schema s"
                     " WHERE type = 'index' AND tbl_name = ?1 AND sql LIKE 'CREATE INDEX%'"
                     " AND (SELECT count(*) FROM pragma_index_info(s.name)) > 1");
}

static bool make_searchable(Work *work, Bulk *bulk)
{
    int64_t after = bulk->id_searchable;
    Value sql;
    if (!bulk->is_searched) {
        return true;
    }
    bulk->id_searchable = bulk->id_last;
    return db_value(work,
                    "SELECT printf('INSERT INTO %s_search (rowid, %s)"
                    " SELECT * FROM %s_text WHERE id > ?1',"
                    " ?1, group_concat(printf('\"%w\"', name)), ?1)"
                    " FROM pragma_table_info(?1 || '_search')",
                    ARGS(value_text(bulk->table)), &sql) &&
           db_run(work, sql.text, ARG_ID(after));
}

static bool add_at_once(Work *work, Bulk *bulk, Args values)
{
    bool ok = write_pending(work, bulk) && db_run(work, bulk->sql, values);
    bulk->id_last = db_last_id(work->db);
    return ok;
}

bool bulk_add(Work *work, Bulk *bulk, Args values, int64_t *id)
{
    bool is_aside = ++bulk->count > ASIDE_FROM;
    if (is_aside && keep_pending(bulk, values)) {
        bulk->id_last++;
    } else if (!add_at_once(work, bulk, values)) {
        return false;
    }
    *id = bulk->id_last;
    if (!is_aside) {
        return bulk->count < ASIDE_FROM || set_triggers_aside(work, bulk);
    }
    for (size_t i = 0; i < values.count; i++) {
        bulk->digest += journal_cell_digest(*id, bulk->column_marks[i], values.values[i]);
    }
    bool is_search_due = bulk->id_last - bulk->id_searchable >= SEARCHABLE_EVERY;
    return bulk->pending_rows < ROWS_A_STATEMENT ||
           (write_pending(work, bulk) && set_indexes_aside(work, bulk) &&
            (!is_search_due || make_searchable(work, bulk)));
}

bool bulk_end(Work *work, Bulk *bulk)
{
    if (bulk->count < ASIDE_FROM) {
        return true;
    }
    if (!write_pending(work, bulk)) {
        return false;
    }
    connection_load_in_bulk(work->db, false);
    return make_searchable(work, bulk) && run_each(work, bulk->restore) &&
           journal_record_range(work, bulk->table, bulk->id_before + 1, bulk->id_last,
                                bulk->digest);
}
