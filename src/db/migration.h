/* The scripts of migrations/. Those whose names start with a number bring a file to that format,
 * which its user_version holds. */
#pragma once

#include "db/db.h"

/* "GMKT", in the header of every campaign file. */
enum {
    APPLICATION_ID = 0x474D4B54
};

/* The format that this release writes. */
int migration_newest_format(void);

/* Both refuse the format of a newer release. */
bool migration_check_format(Work *work, const char *path, int64_t format);
bool migration_file_format(Work *work, int64_t *format);

/* Whether any script holds exactly this text. */
bool migration_says(const char *text);

/* Runs those that the file has not had, inside the caller's transaction. References are checked
 * only at the end, so that a script can rebuild a table that others refer to. */
bool migration_run_pending(Work *work);
