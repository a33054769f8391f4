/* When the daily backup is made, and how long backups are kept. */
#pragma once

#include "db/backup.h"

/* Backs the campaign up unless that was done today. Call it before a write begins. A failure does
 * not stop the GM's work: it is kept for backup_take_warning, and tried again the next hour. */
void backup_daily(Work *work);

/* Why the daily backup failed, once; or NULL. The work need have no campaign open. */
const char *backup_take_warning(Work *work);

/* Deletes all but the last few backups from before a restore. */
void backup_rotate_restores(Arena *arena, const char *campaign, const char *just_made);
