/* Plays a step's rows backward or forward, checking each against the file as it is now. */
#include "db/journal.h"

#include "db/connection.h"
#include "db/journal_table.h"

/* One row, to be taken from one state to another. Null is "does not exist". */
typedef struct {
    const JournalTable *table;
    int64_t row_id;
    Value from;
    Value to;
} Change;

static bool fail_changed(Work *work, const char *table)
{
    return FAIL(work->error, "another program has changed the table \"%s\" since then", table);
}

static const char *change_sql(Arena *arena, const Change *change)
{
    const JournalTable *table = change->table;
    if (change->to.type == VALUE_NULL) {
        return text_format(arena, "DELETE FROM %s WHERE rowid = ?1", table->quoted);
    }
    Buffer values = {.arena = arena};
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_separate(&values, ", ");
        buffer_format(&values, "json_extract(?2, '$[%zu]')", i);
    }
    const char *columns = journal_table_call(arena, table, "", "");
    if (change->from.type == VALUE_NULL) {
        return text_format(arena, "INSERT INTO %s %s VALUES (%s)", table->quoted, columns,
                           buffer_text(&values));
    }
    return text_format(arena, "UPDATE %s SET %s = (%s) WHERE rowid = ?1", table->quoted, columns,
                       buffer_text(&values));
}

static bool apply(Work *work, const Change *change)
{
    const JournalTable *table = change->table;
    const char *image = journal_table_call(work->arena, table, "json_array", "");
    const char *read =
        text_format(work->arena, "SELECT %s FROM %s WHERE rowid = ?1", image, table->quoted);
    Value current;
    if (!db_value(work, read, ARG_ID(change->row_id), &current)) {
        return false;
    }
    if (!value_equal(current, change->from)) {
        return fail_changed(work, table->name);
    }
    int64_t changes_before = work->db->journal.changes;
    if (!db_run(work, change_sql(work->arena, change),
                ARGS(value_number(change->row_id), change->to))) {
        return false;
    }
    /* More than one change is a cascade into rows that the step never knew. */
    return work->db->journal.changes == changes_before + 1 ||
           FAIL(work->error, "another program has added rows that depend on it");
}

static bool expand_range(Work *work, JournalTables tables, int64_t step, Query *range)
{
    const char *name = query_text(range, 0);
    const JournalTable *table = journal_table_named(tables, name);
    int64_t first = query_number(range, 1);
    int64_t last = query_number(range, 2);
    int64_t digest = 0;
    if (table && !journal_table_digest(work, table, first, last, &digest)) {
        return false;
    }
    if (!table || digest != query_number(range, 3)) {
        return fail_changed(work, name);
    }
    const char *sql =
        text_format(work->arena,
                    "INSERT INTO undo_row (step_id, table_name, row_id, new_row)"
                    " SELECT ?1, ?2, rowid, %s FROM %s WHERE rowid BETWEEN ?3 AND ?4",
                    journal_table_call(work->arena, table, "json_array", ""), table->quoted);
    return db_run(
        work, sql,
        ARGS(value_number(step), value_text(name), value_number(first), value_number(last)));
}

/* A range's rows are copied into the journal only now, when a redo comes to need them. */
static bool expand_bulk(Work *work, JournalTables tables, int64_t step)
{
    Query range = query_begin(work,
                              "SELECT table_name, row_id, last_row_id, digest FROM undo_row"
                              " WHERE step_id = ?1 AND last_row_id ORDER BY +id",
                              ARG_ID(step));
    bool ok = true;
    while (ok && query_next(&range)) {
        ok = expand_range(work, tables, step, &range);
    }
    return query_end(&range) && ok &&
           db_run(work, "DELETE FROM undo_row WHERE step_id = ?1 AND last_row_id", ARG_ID(step));
}

static bool replay_rows(Work *work, JournalTables tables, int64_t step, bool backward)
{
    Work row_work = *work;
    row_work.arena = arena_new();
    const char *sql = backward ? "SELECT table_name, row_id, new_row, old_row FROM undo_row"
                                 " WHERE step_id = ?1 ORDER BY id DESC"
                               : "SELECT table_name, row_id, old_row, new_row FROM undo_row"
                                 " WHERE step_id = ?1 ORDER BY id";
    bool ok = true;
    Query rows = query_begin(&row_work, sql, ARG_ID(step));
    while (ok && query_next(&rows)) {
        const char *name = query_text(&rows, 0);
        Change change = {journal_table_named(tables, name), query_number(&rows, 1),
                         query_value(&rows, 2), query_value(&rows, 3)};
        ok = change.table ? apply(&row_work, &change) : fail_changed(work, name);
        arena_reset(row_work.arena);
    }
    ok = query_end(&rows) && ok;
    arena_free(row_work.arena);
    return ok;
}

static bool replay_step(Work *work, int64_t step, bool backward)
{
    JournalTables tables;
    if (!journal_tables(work, &tables) || !db_run_script(work, "PRAGMA defer_foreign_keys = ON") ||
        !expand_bulk(work, tables, step) || !replay_rows(work, tables, step, backward)) {
        return false;
    }
    if (db_has_dangling_reference(work->db)) {
        return FAIL(work->error, "another program has changed rows that it refers to or by");
    }
    return db_run(work, "UPDATE undo_step SET undone = ?2 WHERE id = ?1",
                  ARGS(value_number(step), value_number(backward)));
}

static bool replay_next(Work *work, bool backward, const char **label)
{
    const char *verb = backward ? "undo" : "redo";
    const char *sql = backward ? "SELECT id, label FROM undo_step WHERE NOT undone ORDER BY id DESC"
                               : "SELECT id, label FROM undo_step WHERE undone ORDER BY id";
    Query query = query_begin(work, sql, NO_ARGS);
    int64_t step = query_next(&query) ? query_number(&query, 0) : 0;
    *label = step ? query_text(&query, 1) : NULL;
    if (!query_end(&query)) {
        return false;
    }
    if (!step) {
        return FAIL(work->error, "there is nothing to %s", verb);
    }
    return replay_step(work, step, backward) ||
           FAIL_WITHIN(work->error, "cannot %s \"%s\"", verb, *label);
}

bool journal_undo(Work *work, const char **label)
{
    return replay_next(work, true, label);
}

bool journal_redo(Work *work, const char **label)
{
    return replay_next(work, false, label);
}
