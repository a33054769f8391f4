#include "db/connection.h"
#include "db/migration.h"

static bool begin(Work *work, bool writes)
{
    if (!db_run(work, writes ? "BEGIN IMMEDIATE" : "BEGIN", NO_ARGS)) {
        return false;
    }
    work->db->transaction.is_open = true;
    work->db->transaction.writes = writes;
    return true;
}

static void forget_transaction(Db *db)
{
    db->transaction.is_open = false;
    db->transaction.failure.kind = ERROR_NONE;
}

void transaction_note_failure(Work *work, bool is_damage)
{
    Db *db = work->db;
    /* A reader may look further after damage, so that `check` can tell of it. */
    bool is_grave = work->error->kind == ERROR_FILE && (db->transaction.writes || !is_damage);
    bool was_rolled_back = sqlite3_get_autocommit(db->handle);
    if (db->transaction.is_open && (is_grave || was_rolled_back)) {
        work->error->kind = ERROR_FILE;
        db->transaction.failure = *work->error;
    }
}

bool db_transaction_stands(Work *work)
{
    const Error *failure = &work->db->transaction.failure;
    return failure->kind == ERROR_NONE || FAIL_AS(ERROR_FILE, work->error, "%s", failure->message);
}

bool db_begin_write(Work *work)
{
    if (!connection_check_writable(work) || !connection_clear_to_write(work) ||
        !begin(work, true)) {
        return false;
    }
    /* A newer release may have upgraded the file since it was opened. */
    int64_t format = 0;
    if (!migration_file_format(work, &format)) {
        db_rollback(work->db);
        return false;
    }
    return true;
}

bool db_begin_read(Work *work)
{
    return begin(work, false);
}

bool db_commit(Work *work)
{
    if (!db_run(work, "COMMIT", NO_ARGS)) {
        db_rollback(work->db);
        return false;
    }
    forget_transaction(work->db);
    return true;
}

void db_rollback(Db *db)
{
    if (!sqlite3_get_autocommit(db->handle)) {
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    forget_transaction(db);
    db->journal.step = 0;
    connection_load_in_bulk(db, false);
}

bool db_has_dangling_reference(Db *db)
{
    int dangling = 0;
    int highest = 0;
    sqlite3_db_status(db->handle, SQLITE_DBSTATUS_DEFERRED_FKS, &dangling, &highest, 0);
    return dangling != 0;
}

bool db_part_begin(Work *work)
{
    return db_run(work, "SAVEPOINT part", NO_ARGS);
}

bool db_part_end(Work *work, bool keep)
{
    return (keep || db_run(work, "ROLLBACK TO part", NO_ARGS)) &&
           db_run(work, "RELEASE part", NO_ARGS);
}
