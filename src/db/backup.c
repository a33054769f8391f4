#include "db/backup.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "db/connection.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *const backup_reason_names[] = {
    [BACKUP_DAILY] = "daily",
    [BACKUP_BEFORE_UPGRADE] = "before-upgrade",
    [BACKUP_BEFORE_RESTORE] = "before-restore",
    [BACKUP_DAMAGED] = "damaged",
    NULL,
};

#define TWO_DIGITS "[0-9][0-9]"

static const char stamp_format[] = "%Y-%m-%d-%H%M%S";
static const char name_pattern[] = TWO_DIGITS TWO_DIGITS
    "-" TWO_DIGITS "-" TWO_DIGITS "-" TWO_DIGITS TWO_DIGITS TWO_DIGITS "-*.db";

enum {
    STAMP_SIZE = sizeof "2031-04-09-193005"
};

static const char *folder_of_all(Arena *arena, const char *campaign)
{
    return file_beside(arena, campaign, "gmkit-backups");
}

const char *backup_folder(Arena *arena, const char *campaign)
{
    return text_format(arena, "%s/%s", folder_of_all(arena, campaign), file_name(campaign));
}

static bool read_backup(Arena *arena, const char *folder, const char *name, Backup *backup)
{
    if (fnmatch(name_pattern, name, 0) != 0) {
        return false;
    }
    const char *path = text_format(arena, "%s/%s", folder, name);
    int reason =
        text_index(backup_reason_names, text_slice(arena, name + STAMP_SIZE, strrchr(name, '.')));
    struct stat status;
    if (reason < 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    const char *hour = name + strlen("2031-04-09-");
    *backup = (Backup){
        .name = name,
        .path = path,
        .made = text_format(arena, "%.10s %.2s:%.2s:%.2s", name, hour, hour + 2, hour + 4),
        .reason = (BackupReason)reason,
        .bytes = status.st_size,
    };
    return true;
}

BackupList backup_list(Arena *arena, const char *campaign)
{
    const char *folder = backup_folder(arena, campaign);
    TextList names = file_names_in(arena, folder);
    BackupList backups = {0};
    for (size_t i = 0; i < names.count; i++) {
        Backup backup;
        if (read_backup(arena, folder, names.items[i], &backup)) {
            LIST_PUSH(arena, &backups, backup);
        }
    }
    return backups;
}

static bool make_folder(Work *work, const char *folder)
{
    if (mkdir(folder, ACCESSPERMS) == 0) {
        file_sync_name(work->arena, folder);
        return true;
    }
    return errno == EEXIST ||
           FAIL_AS(ERROR_FILE, work->error, "%s cannot be made: %s", folder, strerror(errno));
}

static const char *path_at(Arena *arena, const char *folder, time_t moment, BackupReason reason)
{
    char stamp[STAMP_SIZE] = "";
    struct tm local;
    strftime(stamp, sizeof stamp, stamp_format, localtime_r(&moment, &local));
    return text_format(arena, "%s/%s-%s.db", folder, stamp, backup_reason_names[reason]);
}

bool backup_new_path(Work *work, const char *campaign, BackupReason reason, const char **path)
{
    const char *folder = backup_folder(work->arena, campaign);
    time_t moment = time(NULL);
    do {
        *path = path_at(work->arena, folder, moment++, reason);
    } while (file_exists(*path));
    return make_folder(work, folder_of_all(work->arena, campaign)) && make_folder(work, folder);
}

static void remove_empty_folders(Work *work)
{
    rmdir(backup_folder(work->arena, work->db->path));
    rmdir(folder_of_all(work->arena, work->db->path));
}

bool backup_exists(Arena *arena, const char *campaign)
{
    return backup_list(arena, campaign).count > 0;
}

bool backup_make(Work *work, BackupReason reason, const char **path)
{
    work->db->examined = false; /* A server's last look may be weeks old. */
    if (!connection_examine(work)) {
        return false;
    }
    if (!backup_new_path(work, work->db->path, reason, path) || !db_save_as(work, *path)) {
        remove_empty_folders(work);
        return false;
    }
    return true;
}

void backup_discard(Work *work, const char *path)
{
    remove(path);
    remove_empty_folders(work);
}
