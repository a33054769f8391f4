#include "db/connection.h"

/* Looking a file over reads all of it, so larger ones are left to `gmkit check`. */
enum {
    EXAMINED_BYTES_MAX = 16 << 20
};

/* Writing to a damaged file makes it harder to rescue. */
static bool examine_once(Work *work)
{
    Db *db = work->db;
    if (db->examined) {
        return true;
    }
    int64_t pages = 0;
    int64_t page_size = 0;
    Value verdict = value_text("ok");
    if (!db_number(work, "PRAGMA page_count", NO_ARGS, &pages) ||
        !db_number(work, "PRAGMA page_size", NO_ARGS, &page_size) ||
        (pages * page_size <= EXAMINED_BYTES_MAX &&
         !db_value(work, "PRAGMA main.quick_check(1)", NO_ARGS, &verdict))) {
        return false;
    }
    db->examined = text_equal(verdict.text, "ok");
    return db->examined ||
           FAIL_AS(ERROR_FILE, work->error,
                   "%s is damaged, and was left as it is. `gmkit check` says how", db->path);
}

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
    if (work->db->read_only) {
        return FAIL_AS(ERROR_FILE, work->error,
                       "%s is read-only, or its folder is. Nothing was changed", work->db->path);
    }
    return examine_once(work) && begin(work, true);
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
