/* The inside of a Db. Nothing outside db/ includes this. */
#pragma once

#include "db/db.h"

#include <sqlite3.h>

enum {
    STATEMENT_CACHE_SIZE = 512,
    STATEMENT_CACHE_WAYS = 8, /* the slots that one statement may be kept in */
};

struct Db {
    sqlite3 *handle;
    Arena *arena; /* for as long as the connection lives */
    const char *path;
    bool read_only;
    bool runs_users_sql; /* in which a missing table is a slip, and no sign of damage */
    bool in_bulk;
    bool was_busy; /* at its last failure */
    bool examined; /* for damage, before the first write */
    sqlite3_stmt *cache[STATEMENT_CACHE_SIZE];

    struct {
        bool is_open;
        bool writes;
        Error failure; /* that has put an end to it, if one has */
    } transaction;

    struct {
        bool watching;   /* whether its triggers exist yet */
        int64_t step;    /* being recorded, or 0 */
        int64_t changes; /* rows changed in journaled tables, recorded or not */
    } journal;
};

/* Opens the file without looking at what it holds. `name` is the path or an SQLite URI. */
bool connection_open(Work *work, const char *path, const char *name, int flags);

/* Puts the connection's last failure into words for a GM. Always false. */
bool connection_fail(Work *work);

/* Notes whether the failure that the work has just met leaves its transaction of any use. */
void transaction_note_failure(Work *work, bool is_damage);

/* Trades the checking of references, and some memory, for speed. A rollback ends it. */
void connection_load_in_bulk(Db *db, bool is_on);

/* Registers fold(). */
bool connection_define_functions(Work *work);

Value connection_value(Arena *arena, sqlite3_value *value);
