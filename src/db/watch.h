/* Lets a front end keep in touch with its user while the file keeps it waiting. */
#pragma once

#include "db/db.h"

/* A watcher's calls come from inside a statement, and must not use the connection. */

typedef struct {
    void (*waiting)(void *context); /* again and again, once the wait is long enough to notice */
    void *context;
    int patience_ms; /* filled by db_watch_locks */
} LockWatcher;

/* Waits for other programs' locks as long as before. The watcher must last until the second. */
bool db_watch_locks(Work *work, LockWatcher *watcher);
void db_unwatch_locks(Db *db, const LockWatcher *watcher);

typedef struct {
    bool (*carry_on)(void *context); /* false makes the running statement fail */
    void *context;
    /* In bytes. A statement that needs more fails. */
    int longest_value;
    int64_t most_memory;
} QueryWatcher;

/* For SQL that might never end. The watcher must last until the second. */
void db_watch_queries(Db *db, QueryWatcher *watcher);
void db_unwatch_queries(Db *db);
