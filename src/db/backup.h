/* The backups that gmkit makes by itself, in gmkit-backups/NAME/ beside the campaign NAME. */
#pragma once

#include "db/db.h"

typedef enum {
    BACKUP_DAILY,
    BACKUP_BEFORE_UPGRADE,
    BACKUP_BEFORE_RESTORE,
    BACKUP_DAMAGED, /* no copy, but the file itself, which a restore moved out of its way */
} BackupReason;

extern const char *const backup_reason_names[];

typedef struct {
    const char *name; /* "2031-04-09-193005-daily.db", so that names sort by time */
    const char *path;
    const char *made; /* "2031-04-09 19:30:05", in local time */
    BackupReason reason;
    int64_t bytes;
} Backup;

typedef LIST(Backup) BackupList;

#define RESTORE_ADVICE "`gmkit restore` lists its backups"

const char *backup_folder(Arena *arena, const char *campaign);

/* Oldest first. Whatever else is in the folder is not listed, and so never deleted. */
BackupList backup_list(Arena *arena, const char *campaign);

bool backup_exists(Arena *arena, const char *campaign);

/* A free name for a backup made now, in a folder that exists. */
bool backup_new_path(Work *work, const char *campaign, BackupReason reason, const char **path);

/* Copies the open campaign, unless it is damaged. Call it outside a transaction. */
bool backup_make(Work *work, BackupReason reason, const char **path);

/* Deletes a backup that proved needless, and the folders that this leaves empty. */
void backup_discard(Work *work, const char *path);
