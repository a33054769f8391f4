#include "db/watch.h"

#include "db/connection.h"

#include <limits.h>

enum {
    RETRY_MS = 20,
    NOTICEABLE_MS = 200,
    STEPS_BETWEEN_CALLS = 100,
};

static int on_busy(void *argument, int tries)
{
    const LockWatcher *watcher = argument;
    int waited_ms = tries * RETRY_MS;
    if (waited_ms >= watcher->patience_ms) {
        return 0;
    }
    if (waited_ms >= NOTICEABLE_MS) {
        watcher->waiting(watcher->context);
    }
    sqlite3_sleep(RETRY_MS);
    return 1;
}

bool db_watch_locks(Work *work, LockWatcher *watcher)
{
    int64_t patience_ms = 0;
    if (!db_number(work, "PRAGMA busy_timeout", NO_ARGS, &patience_ms)) {
        return false;
    }
    watcher->patience_ms = (int)patience_ms;
    sqlite3_busy_handler(work->db->handle, on_busy, watcher);
    return true;
}

void db_unwatch_locks(Db *db, const LockWatcher *watcher)
{
    sqlite3_busy_timeout(db->handle, watcher->patience_ms);
}

static int on_progress(void *argument)
{
    const QueryWatcher *watcher = argument;
    return !watcher->carry_on(watcher->context);
}

void db_watch_queries(Db *db, QueryWatcher *watcher)
{
    sqlite3_limit(db->handle, SQLITE_LIMIT_LENGTH, watcher->longest_value);
    sqlite3_hard_heap_limit64(sqlite3_memory_used() + watcher->most_memory);
    sqlite3_progress_handler(db->handle, STEPS_BETWEEN_CALLS, on_progress, watcher);
}

void db_unwatch_queries(Db *db)
{
    /* SQLite lowers this to the limit that it was built with, which is where it began. */
    sqlite3_limit(db->handle, SQLITE_LIMIT_LENGTH, INT_MAX);
    sqlite3_hard_heap_limit64(0);
    sqlite3_soft_heap_limit64(0); /* which the hard one had lowered */
    sqlite3_progress_handler(db->handle, 0, NULL, NULL);
}
