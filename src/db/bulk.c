#include "db/bulk.h"

#include "db/journal.h"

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

static bool highest_id(Work *work, const char *table, int64_t *id)
{
    return db_number(work, text_format(work->arena, "SELECT max(id) FROM %s", table), NO_ARGS, id);
}

bool bulk_begin(Work *work, Arena *arena, const char *table, Bulk *bulk)
{
    *bulk = (Bulk){.table = table, .restore = {.arena = arena}};
    if (!highest_id(work, table, &bulk->rows_before) ||
        !set_aside(work, bulk,
                   "SELECT printf('DROP TRIGGER main.\"%w\"', name), sql FROM sqlite_schema"
                   " WHERE type = 'trigger' AND name = ?1 || '_search_insert'")) {
        return false;
    }
    bulk->is_searched = bulk->restore.length > 0;
    return set_aside(work, bulk,
                     "SELECT printf('DROP TRIGGER temp.\"%w\"', name),"
                     " replace(sql, 'CREATE TRIGGER', 'CREATE TEMP TRIGGER')"
                     " FROM sqlite_temp_schema WHERE tbl_name = ?1 AND name LIKE 'journal%INSERT'");
}

bool bulk_set_indexes_aside(Work *work, Bulk *bulk)
{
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
           db_run(work, sql.text, ARG_ID(bulk->rows_before));
}

bool bulk_end(Work *work, Bulk *bulk)
{
    int64_t last = 0;
    return highest_id(work, bulk->table, &last) &&
           (!bulk->is_searched || make_searchable(work, bulk)) &&
           db_run_script(work, buffer_text(&bulk->restore)) &&
           journal_record_range(work, bulk->table, bulk->rows_before + 1, last);
}
