#include "db/connection.h"

#include "db/campaign_file.h"

#include <errno.h>

enum {
    BUSY_WAIT_MS = 5000,
    SAVEPOINT_MEMORY = 127 << 10, /* SQLite spills it in one write, which fails from 128 KiB on */
};

/* What went wrong with the file itself, or NULL if the fault lies with the statement. */
static const char *file_trouble(int code)
{
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return "is busy: another program is writing to it. Nothing was changed; try again";
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return "is read-only, or its folder is. Nothing was changed";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return "is damaged, and was left as it is. " RESTORE_ADVICE;
    case SQLITE_FULL:
        return "cannot grow: the disk is full. Nothing was changed";
    case SQLITE_CANTOPEN:
        return "cannot be opened: check that it and its folder exist and can be written";
    case SQLITE_IOERR:
        return "could not be read or written: the disk reported an error";
    case SQLITE_NOMEM:
        return "could not be worked on: out of memory";
    default:
        return NULL;
    }
}

/* SQLite calls it an I/O error when a quota runs out, or the log's index cannot grow. */
static int failure_code(sqlite3 *handle)
{
    int code = sqlite3_errcode(handle);
    int cause = sqlite3_system_errno(handle);
    return code == SQLITE_IOERR && (cause == ENOSPC || cause == EDQUOT) ? SQLITE_FULL : code;
}

bool connection_fail(Work *work)
{
    Db *db = work->db;
    int code = failure_code(db->handle);
    const char *message = sqlite3_errmsg(db->handle);
    bool lacks_part = !db->runs_users_sql && text_starts_with(message, "no such ");
    db->was_busy = code == SQLITE_BUSY;
    /* A search index that is out of step is the lesser kind of damage, which a repair mends. */
    bool is_of_search = sqlite3_extended_errcode(db->handle) == SQLITE_CORRUPT_VTAB;
    db->is_damaged |= (code == SQLITE_CORRUPT && !is_of_search) || code == SQLITE_NOTADB;
    if (file_trouble(code)) {
        error_set(work->error, ERROR_FILE, "%s %s", db->path, file_trouble(code));
    } else if (lacks_part) {
        error_set(work->error, ERROR_FILE, "%s is damaged (%s). " RESTORE_ADVICE, db->path,
                  message);
    } else {
        error_set(work->error, ERROR_REFUSED, "%s", message);
    }
    transaction_note_failure(work, lacks_part || code == SQLITE_CORRUPT);
    return false;
}

bool connection_check_writable(Work *work)
{
    return !work->db->read_only ||
           FAIL_AS(ERROR_FILE, work->error, "%s %s", work->db->path, file_trouble(SQLITE_READONLY));
}

/* The file may be anybody's, so its SQL gets no way to other files or to code. */
static void confine(sqlite3 *handle)
{
    const char *modules_kept[] = {"fts5", "json_each", "json_tree", NULL};
    sqlite3_drop_modules(handle, modules_kept);
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 0, NULL);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, 0, NULL);
}

bool connection_open(Work *work, const char *path, const char *name, int flags)
{
    Arena *arena = arena_new();
    Db *db = ARENA_NEW(arena, Db);
    db->arena = arena;
    db->path = text_copy(arena, path);
    db->read_only = (flags & SQLITE_OPEN_READONLY) != 0;
    work->db = db;

    /* Only the first call counts. By default a savepoint goes to a file from its eighth page. */
    sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, SAVEPOINT_MEMORY);
    if (sqlite3_open_v2(name, &db->handle, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
        return connection_fail(work);
    }
    sqlite3_busy_timeout(db->handle, BUSY_WAIT_MS);
    confine(db->handle);
    /* Otherwise a missing "column" would quietly read as the text of its own name. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    return connection_define_functions(work) &&
           db_run_script(work, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;"
                               "PRAGMA cell_size_check = ON");
}

void connection_load_in_bulk(Db *db, bool is_on)
{
    if (db->in_bulk == is_on) {
        return;
    }
    db->in_bulk = is_on;
    /* Unlike the pragma for it, this works inside a transaction. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, !is_on, NULL);
    /* A failure that matters ends the transaction, whose next statement then tells of it. */
    Work quiet = {.db = db, .error = &(Error){0}};
    db_run_script(&quiet, is_on ? "PRAGMA cache_size = -16000" : "PRAGMA cache_size = -2000");
}

void db_close(Db *db)
{
    if (!db) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(db->cache); i++) {
        sqlite3_finalize(db->cache[i]);
    }
    sqlite3_close(db->handle);
    arena_free(db->arena);
}

const char *db_path(const Db *db)
{
    return db->path;
}

bool db_is_read_only(const Db *db)
{
    return db->read_only;
}

void db_wait_for_locks(Db *db, bool waits)
{
    db->was_busy = false;
    sqlite3_busy_timeout(db->handle, waits ? BUSY_WAIT_MS : 0);
}

bool db_was_busy(const Db *db)
{
    return db->was_busy;
}
