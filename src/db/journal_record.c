/* Records steps, through TEMP triggers that are made from the tables' own shapes. They belong to
 * this connection, so other programs can write to the file without knowing of them. */
#include "db/journal.h"

#include "db/connection.h"
#include "db/journal_table.h"

/* journal_wants(): counts a change, and says whether to record it. */
static void wants(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    Db *db = sqlite3_user_data(context);
    db->journal.changes++;
    sqlite3_result_int(context, db->journal.step != 0);
}

static void current_step(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    const Db *db = sqlite3_user_data(context);
    sqlite3_result_int64(context, db->journal.step);
}

static void add_trigger(Buffer *sql, const JournalTable *table, size_t number, const char *event)
{
    Arena *arena = sql->arena;
    bool inserts = text_equal(event, "INSERT");
    bool deletes = text_equal(event, "DELETE");
    const char *name = text_replace(arena, table->name, "'", "''");
    const char *old_row = inserts ? "NULL" : journal_table_call(arena, table, "json_array", "old.");
    const char *new_row = deletes ? "NULL" : journal_table_call(arena, table, "json_array", "new.");
    buffer_format(sql,
                  "CREATE TEMP TRIGGER journal_%zu_%s AFTER %s ON main.%s"
                  " WHEN journal_wants() BEGIN"
                  " INSERT INTO undo_row (step_id, table_name, row_id, old_row, new_row)"
                  " VALUES (journal_step(), '%s', %s.rowid, %s, %s); END;",
                  number, event, event, table->quoted, name, deletes ? "old" : "new", old_row,
                  new_row);
}

static bool make_triggers(Work *work)
{
    Db *db = work->db;
    JournalTables tables;
    if (!journal_tables(work, &tables)) {
        return false;
    }
    /* Direct only, which leaves them to our TEMP triggers and keeps them from the file's own SQL.
     */
    int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
    sqlite3_create_function(db->handle, "journal_wants", 0, flags, db, wants, NULL, NULL);
    sqlite3_create_function(db->handle, "journal_step", 0, flags, db, current_step, NULL, NULL);
    Buffer sql = {.arena = work->arena};
    for (size_t i = 0; i < tables.count; i++) {
        add_trigger(&sql, &tables.items[i], i, "INSERT");
        add_trigger(&sql, &tables.items[i], i, "UPDATE");
        add_trigger(&sql, &tables.items[i], i, "DELETE");
    }
    return db_run_script(work, buffer_text(&sql));
}

/* In a transaction for speed: it writes only to the TEMP schema, and so takes no lock. */
bool journal_watch(Work *work)
{
    Db *db = work->db;
    if (db->journal.watching) {
        return true;
    }
    db->journal.watching = db_begin_read(work) && make_triggers(work) && db_commit(work);
    if (!db->journal.watching) {
        db_rollback(db);
    }
    return db->journal.watching;
}

bool journal_begin_step(Work *work)
{
    if (!db_run(work,
                "INSERT INTO undo_step (label, actor, made_at, clock)"
                " VALUES ('', '', 0, (SELECT clock FROM campaign))",
                NO_ARGS)) {
        return false;
    }
    work->db->journal.step = db_last_id(work->db);
    return true;
}

/* It leaves room before its own id for a row each, which an undo fills in. */
bool journal_record_range(Work *work, const char *table, int64_t first, int64_t last,
                          uint64_t digest)
{
    int64_t step = work->db->journal.step;
    return !step || last < first ||
           db_run(work,
                  "INSERT INTO undo_row (id, step_id, table_name, row_id, last_row_id, digest)"
                  " SELECT ifnull(max(id), 0) + ?4 - ?3 + 1, ?1, ?2, ?3, ?4, ?5 FROM undo_row",
                  ARGS(value_number(step), value_text(table), value_number(first),
                       value_number(last), value_number((int64_t)digest)));
}

bool journal_weigh_step(Work *work, int64_t step)
{
    return db_run(work,
                  "UPDATE undo_step SET bytes = (SELECT total(length(CAST(old_row AS BLOB)))"
                  " + total(length(CAST(new_row AS BLOB))) FROM undo_row WHERE step_id = ?1)"
                  " WHERE id = ?1",
                  ARG_ID(step));
}

static bool drop_oldest_steps(Work *work, int64_t newest)
{
    int64_t last_dropped = 0;
    int64_t bytes = 0;
    Query query = query_begin(work,
                              "SELECT id, max(0, min(bytes, ?1 + 1)) FROM undo_step"
                              " WHERE by_player = 0 AND undone = 0 ORDER BY id DESC",
                              ARG_ID(JOURNAL_BYTES_KEPT));
    for (int steps = 1; !last_dropped && query_next(&query); steps++) {
        int64_t step = query_number(&query, 0);
        bytes += query_number(&query, 1);
        if (step != newest && (steps > JOURNAL_STEPS_KEPT || bytes > JOURNAL_BYTES_KEPT)) {
            last_dropped = step;
        }
    }
    return query_end(&query) &&
           db_run(work, "DELETE FROM undo_step WHERE by_player = 0 AND undone = 0 AND id <= ?1",
                  ARG_ID(last_dropped));
}

static bool keep_step(Work *work, int64_t step, const char *label, const char *actor,
                      int64_t unix_time)
{
    return db_run(work, "UPDATE undo_step SET label = ?2, actor = ?3, made_at = ?4 WHERE id = ?1",
                  ARGS(value_number(step), value_text(label), value_text(actor),
                       value_number(unix_time))) &&
           db_run(work, "DELETE FROM undo_step WHERE by_player = 0 AND undone", NO_ARGS) &&
           journal_weigh_step(work, step) && drop_oldest_steps(work, step);
}

bool journal_clear(Work *work)
{
    return db_run(work, "DELETE FROM undo_step", NO_ARGS);
}

bool journal_note_player(Work *work, const char *label, const char *actor, int64_t unix_time)
{
    return db_run(work,
                  "INSERT INTO undo_step (label, actor, made_at, by_player, clock)"
                  " VALUES (?1, ?2, ?3, 1, (SELECT clock FROM campaign))",
                  ARGS(value_text(label), value_text(actor), value_number(unix_time))) &&
           db_run(work, "DELETE FROM undo_step WHERE by_player = 1 AND undone = 0 AND id <= ?1",
                  ARG_ID(db_last_id(work->db) - JOURNAL_STEPS_KEPT));
}

bool journal_end_step(Work *work, const char *label, const char *actor, int64_t unix_time)
{
    Db *db = work->db;
    int64_t step = db->journal.step;
    db->journal.step = 0;

    int64_t changed = 0;
    if (!db_number(work,
                   "SELECT 1 FROM undo_row"
                   " WHERE step_id = ?1 AND (old_row IS NOT new_row OR last_row_id)",
                   ARG_ID(step), &changed)) {
        return false;
    }
    return changed ? keep_step(work, step, label, actor, unix_time)
                   : db_run(work, "DELETE FROM undo_step WHERE id = ?1", ARG_ID(step));
}
