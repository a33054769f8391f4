/* Opening, creating and copying campaign files. A file that is refused is left as it was. */
#pragma once

#include "db/db.h"

/* Sets work->db, which the caller closes even after a failure. An older file is opened as
 * it is; see game/upgrade.h. */
bool db_open(Work *work, const char *path);
void db_close(Db *db);
const char *db_path(const Db *db);
bool db_is_read_only(const Db *db);
void db_mark_read_only(Db *db);

/* An empty file of format 0, held in memory until db_save_as gives it a file. */
bool db_create(Work *work);

/* Sets copy->db to a copy that nobody else can see, and that is gone once it is closed. */
bool db_open_copy(Work *work, Work *copy);

/* Whether a write waits for another program's, as it does at first; and if one has failed since,
 * whether that was for such a lock. */
void db_wait_for_locks(Db *db, bool waits);
bool db_was_busy(const Db *db);

/* Writes a copy that appears whole or not at all, and never overwrites. */
bool db_save_as(Work *work, const char *path);

/* Whether db_save_as would find the name free. */
bool db_name_is_free(Work *work, const char *path);

/* Refuses a path at which another kind of file would destroy a database, or its log. */
bool db_spare_databases(Work *work, const char *path);

/* A number that changes when another connection writes to the file. */
bool db_outside_version(Work *work, int64_t *version);
