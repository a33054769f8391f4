/* Putting a backup in a campaign's place. What was there is kept among the backups. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *campaign;
    const char *backup;
    bool dry_run;
    const char *kept; /* set to where the campaign as it was is now; NULL if it was missing */
} Restore;

/* The work has no campaign open. It is refused if the backup is damaged, or if any other program
 * has the campaign open, since that would go on with records that are no longer there. */
bool db_restore(Work *work, Restore *restore);
