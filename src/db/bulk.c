#include "db/bulk.h"

#include "db/connection.h"
#include "db/journal.h"
#include "db/journal_table.h"

enum {
    /* Setting things aside costs about what these many rows do. */
    ASIDE_FROM = 100,
    INDEXES_ASIDE_FROM = 2000,
};

Bulk bulk_new(Arena *arena, const char *table, TextList columns)
{
    Bulk bulk = {.table = table,
                 .sql = db_insert_sql(arena, table, columns),
                 .column_marks = ARENA_ARRAY(arena, uint64_t, columns.count),
                 .restore = {.arena = arena}};
    for (size_t i = 0; i < columns.count; i++) {
        bulk.column_marks[i] = journal_column_mark(columns.items[i]);
    }
    return bulk;
}

/* `sql` gives, for each thing, the statement that drops it and the one that makes it again. */
static bool set_aside(Work *work, Bulk *bulk, const char *sql)
{
    Buffer drop = {.arena = work->arena};
    Query query = query_begin(work, sql, ARGS(value_text(bulk->table)));
    while (query_next(&query)) {
        buffer_format(&drop, "%s;", query_text(&query, 0));
        buffer_format(&bulk->restore, "%s;", query_text(&query, 1));
    }
    return query_end(&query) && db_run_script(work, buffer_text(&drop));
}

static bool set_triggers_aside(Work *work, Bulk *bulk)
{
    bulk->id_before = bulk->id_last;
    connection_check_references(work->db, false);
    bool ok = set_aside(work, bulk,
                        "SELECT printf('DROP TRIGGER main.\"%w\"', name), sql FROM sqlite_schema"
                        " WHERE type = 'trigger' AND name = ?1 || '_search_insert'");
    bulk->is_searched = bulk->restore.length > 0;
    return ok &&
           set_aside(work, bulk,
                     "SELECT printf('DROP TRIGGER temp.\"%w\"', name),"
                     " replace(sql, 'CREATE TRIGGER', 'CREATE TEMP TRIGGER')"
                     " FROM sqlite_temp_schema WHERE tbl_name = ?1 AND name LIKE 'journal%INSERT'");
}

/* They are built afresh, which pays once the new rows outnumber the old ones. */
static bool set_indexes_aside(Work *work, Bulk *bulk)
{
    if (bulk->indexes_aside || bulk->count < INDEXES_ASIDE_FROM || bulk->count < bulk->id_before) {
        return true;
    }
    bulk->indexes_aside = true;
    return set_aside(work, bulk,
                     "SELECT printf('DROP INDEX main.\"%w\"', name), sql FROM sqlite_schema"
                     " WHERE type = 'index' AND tbl_name = ?1 AND sql LIKE 'CREATE INDEX%'");
}

static bool make_searchable(Work *work, const Bulk *bulk)
{
    Value sql;
    return db_value(work,
                    "SELECT printf('INSERT INTO %s_search (rowid, %s)"
                    " SELECT * FROM %s_text WHERE id > ?1',"
                    " ?1, group_concat(printf('\"%w\"', name)), ?1)"
                    " FROM pragma_table_info(?1 || '_search')",
                    ARGS(value_text(bulk->table)), &sql) &&
           db_run(work, sql.text, ARG_ID(bulk->id_before));
}

bool bulk_add(Work *work, Bulk *bulk, Args values, int64_t *id)
{
    if (!db_run(work, bulk->sql, values)) {
        return false;
    }
    *id = bulk->id_last = db_last_id(work->db);
    if (++bulk->count <= ASIDE_FROM) {
        return bulk->count < ASIDE_FROM || set_triggers_aside(work, bulk);
    }
    for (size_t i = 0; i < values.count; i++) {
        bulk->digest += journal_cell_digest(*id, bulk->column_marks[i], values.values[i]);
    }
    return set_indexes_aside(work, bulk);
}

bool bulk_end(Work *work, Bulk *bulk)
{
    if (bulk->count < ASIDE_FROM) {
        return true;
    }
    connection_check_references(work->db, true);
    return (!bulk->is_searched || make_searchable(work, bulk)) &&
           db_run_script(work, buffer_text(&bulk->restore)) &&
           journal_record_range(work, bulk->table, bulk->id_before + 1, bulk->id_last,
                                bulk->digest);
}
