/* The inside of a Db. Nothing outside db/ includes this. */
#pragma once

#include "db/backup.h"

#include <sqlite3.h>

enum {
    STATEMENT_CACHE_SIZE = 512,
    STATEMENT_CACHE_WAYS = 8, /* the slots that one statement may be kept in */
};

struct Db {
    sqlite3 *handle;
    Arena *arena; /* for as long as the connection lives */
    const char *path;
    bool is_campaign_file; /* and no copy or rehearsal */
    bool read_only;
    bool runs_users_sql; /* in which a missing table is a slip, and no sign of damage */
    bool in_bulk;
    bool was_busy;   /* at its last failure */
    bool is_damaged; /* as far as a failure has shown */
    bool examined;   /* for damage, and found sound */
    bool is_cleared_to_write;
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

    struct {
        char hour[sizeof "2031-04-09-19"]; /* in which the daily one was last seen to */
        Error failure;                     /* of that one, until it has been told */
    } backup;
};

/* Opens the file without looking at what it holds. `name` is the path or an SQLite URI. */
bool connection_open(Work *work, const char *path, const char *name, int flags);

/* Puts the connection's last failure into words for a GM. Always false. */
bool connection_fail(Work *work);

/* Notes whether the failure that the work has just met leaves its transaction of any use. */
void transaction_note_failure(Work *work, bool is_damage);

/* Reads the whole file, once, and fails if it is damaged. */
bool connection_examine(Work *work);

bool connection_check_writable(Work *work);

/* Before a connection's first write: looks for damage, and for triggers that are not ours. */
bool connection_clear_to_write(Work *work);

/* Replaces all that `copy` holds, in one transaction. */
bool connection_copy(Work *source, Work *copy);

/* Trades the checking of references, and some memory, for speed. A rollback ends it. */
void connection_load_in_bulk(Db *db, bool is_on);

/* Registers fold(). */
bool connection_define_functions(Work *work);

Value connection_value(Arena *arena, sqlite3_value *value);

/* Opens a campaign of this format or an older one, without looking at its schema. */
bool campaign_file_connect(Work *work, const char *path, bool may_write);

/* What follows a campaign's name in its own and its side files' names. Ended by NULL. */
extern const char *const campaign_file_endings[];

const char *campaign_file_uri(Arena *arena, const char *path);
bool campaign_file_has_log(Arena *arena, const char *path);

/* Whether it starts as an SQLite file does. Not for a file that this program has open. */
bool campaign_file_is_database(const char *path);
