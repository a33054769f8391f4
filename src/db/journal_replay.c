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
    return FAIL(work->error, "a player or another program has changed the table \"%s\" since then",
                table);
}

/* More changes than expected are a cascade into rows that the step never knew. */
static bool check_no_cascade(Work *work, int64_t changes)
{
    return work->db->journal.changes == changes ||
           FAIL(work->error, "a player or another program has added rows that depend on it");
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
    return check_no_cascade(work, changes_before + 1);
}

/* One row of the journal. A range stands for more rows, and keeps the ids before its own free. */
typedef struct {
    int64_t id;
    const char *table_name;
    Change change;
    bool is_range;
    int64_t rows_more;
    uint64_t digest;
} Entry;

static Entry read_entry(Query *query, JournalTables tables)
{
    const char *name = query_text(query, 1);
    int64_t first = query_number(query, 2);
    int64_t last = query_number(query, 3);
    return (Entry){.id = query_number(query, 0),
                   .table_name = name,
                   .change = {journal_table_named(tables, name), first, query_value(query, 5),
                              query_value(query, 6)},
                   .is_range = last != 0,
                   .rows_more = last ? last - first : 0,
                   .digest = (uint64_t)query_number(query, 4)};
}

/* A range's rows are copied into the journal only now, when a redo comes to need them. */
static bool take_back_range(Work *work, int64_t step, const Entry *range)
{
    Arena *arena = work->arena;
    const JournalTable *table = range->change.table;
    int64_t first = range->change.row_id;
    int64_t last = first + range->rows_more;
    uint64_t digest = 0;
    if (!journal_table_digest(work, table, first, last, &digest)) {
        return false;
    }
    if (digest != range->digest) {
        return fail_changed(work, table->name);
    }
    const char *rows = text_format(arena, "FROM %s WHERE rowid BETWEEN ?1 AND ?2", table->quoted);
    const char *copy = text_format(arena,
                                   "INSERT INTO undo_row (id, step_id, table_name, row_id, new_row)"
                                   " SELECT ?5 - ?2 + rowid, ?3, ?4, rowid, %s %s",
                                   journal_table_call(arena, table, "json_array", ""), rows);
    Args args = ARGS(value_number(first), value_number(last), value_number(step),
                     value_text(table->name), value_number(range->id));
    int64_t changes_before = work->db->journal.changes;
    return db_run(work, "DELETE FROM undo_row WHERE id = ?5", args) && db_run(work, copy, args) &&
           db_run(work, text_format(arena, "DELETE %s", rows), args) &&
           check_no_cascade(work, changes_before + range->rows_more + 1);
}

static bool replay_entry(Work *work, int64_t step, const Entry *entry)
{
    if (!entry->change.table) {
        return fail_changed(work, entry->table_name);
    }
    return entry->is_range ? take_back_range(work, step, entry) : apply(work, &entry->change);
}

/* Each is looked up afresh, since taking a range back adds rows to the journal. */
static bool replay_rows(Work *work, JournalTables tables, int64_t step, bool backward)
{
    const char *sql = backward
                          ? "SELECT id, table_name, row_id, last_row_id, digest, new_row, old_row"
                            " FROM undo_row WHERE step_id = ?1 AND id < ?2 ORDER BY id DESC"
                          : "SELECT id, table_name, row_id, last_row_id, digest, old_row, new_row"
                            " FROM undo_row WHERE step_id = ?1 AND id > ?2 ORDER BY id";
    bool ok = true;
    bool more = true;
    for (int64_t place = backward ? INT64_MAX : 0; ok && more;) {
        Scratch scratch = scratch_begin(work);
        Query query = query_begin(work, sql, ARGS(value_number(step), value_number(place)));
        more = query_next(&query);
        Entry entry = more ? read_entry(&query, tables) : (Entry){0};
        ok = query_end(&query) && (!more || replay_entry(work, step, &entry));
        place = entry.id - entry.rows_more;
        scratch_end(work, scratch);
    }
    return ok;
}

static bool replay_step(Work *work, int64_t step, bool backward)
{
    JournalTables tables;
    if (!journal_tables(work, &tables) || !db_run_script(work, "PRAGMA defer_foreign_keys = ON") ||
        !replay_rows(work, tables, step, backward)) {
        return false;
    }
    if (db_has_dangling_reference(work->db)) {
        return FAIL(work->error,
                    "a player or another program has changed rows that it refers to or by");
    }
    return journal_weigh_step(work, step) &&
           db_run(work, "UPDATE undo_step SET undone = ?2 WHERE id = ?1",
                  ARGS(value_number(step), value_number(backward)));
}

static bool replay_next(Work *work, bool backward, const char **label)
{
    const char *verb = backward ? "undo" : "redo";
    const char *sql =
        backward
            ? "SELECT id, label FROM undo_step WHERE NOT undone AND NOT by_player ORDER BY id DESC"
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
