/* The numbered scripts of migrations/. A file's user_version is how many it has had. */
#pragma once

#include "db/db.h"

/* "GMKT", in the header of every campaign file. */
enum {
    APPLICATION_ID = 0x474D4B54
};

int migration_count(void);

/* Runs those that the file has not had, in one transaction. */
bool migration_run_pending(Work *work);
