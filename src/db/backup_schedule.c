#include "db/backup_schedule.h"

#include "base/draft_file.h"
#include "base/file.h"
#include "base/scan.h"
#include "db/connection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    DAYS_KEPT = 7,
    MONTHS_KEPT = 12,
    RESTORES_KEPT = 5,
    ABANDONED_AFTER_SECONDS = 60 * 60,

    /* How much of a backup's name says which. */
    MONTH_LENGTH = sizeof "2031-04" - 1,
    DAY_LENGTH = sizeof "2031-04-09" - 1,
};

static BackupList backups_for(Arena *arena, const char *campaign, BackupReason reason)
{
    BackupList all = backup_list(arena, campaign);
    BackupList some = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].reason == reason) {
            LIST_PUSH(arena, &some, all.items[i]);
        }
    }
    return some;
}

/* The one just made stays even if a wrong clock has left others that seem newer. */
static void rotate(BackupList backups, int64_t newest_kept, int months_kept, const char *just_made)
{
    for (size_t i = backups.count; i-- > 0;) {
        const Backup *backup = &backups.items[i];
        bool is_recent = newest_kept-- > 0;
        bool opens_a_month = i == 0 || strncmp(backup[-1].name, backup->name, MONTH_LENGTH) != 0;
        bool stands_for_its_month = opens_a_month && months_kept-- > 0;
        if (!is_recent && !stands_for_its_month && !text_equal(backup->path, just_made)) {
            remove(backup->path);
        }
    }
}

void backup_rotate_restores(Arena *arena, const char *campaign, const char *just_made)
{
    rotate(backups_for(arena, campaign, BACKUP_BEFORE_RESTORE), RESTORES_KEPT, 0, just_made);
}

/* What a program left that was killed in the middle of a backup. */
static void remove_abandoned_drafts(Arena *arena, const char *campaign)
{
    const char *folder = backup_folder(arena, campaign);
    TextList names = file_names_in(arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = text_format(arena, "%s/%s", folder, names.items[i]);
        struct stat status;
        if (strstr(names.items[i], ".db" DRAFT_MARK) && stat(path, &status) == 0 &&
            time(NULL) - status.st_mtime > ABANDONED_AFTER_SECONDS) {
            remove(path);
        }
    }
}

static bool is_made_on(Work *work, const char *day)
{
    BackupList backups = backups_for(work->arena, work->db->path, BACKUP_DAILY);
    for (size_t i = 0; i < backups.count; i++) {
        if (strncmp(backups.items[i].name, day, DAY_LENGTH) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_days_kept(Error *error, int64_t *days)
{
    const char *text = getenv("GMKIT_BACKUPS");
    const char *at = text;
    *days = DAYS_KEPT;
    return text_is_empty(text) || (scan_integer(&at, days) && scan_end(&at) && *days >= 0) ||
           FAIL(error, "GMKIT_BACKUPS must be a number of days, or 0 for none, not \"%s\"", text);
}

static bool make_if_due(Work *work, const char *today)
{
    const char *campaign = work->db->path;
    int64_t days = 0;
    if (!read_days_kept(work->error, &days)) {
        return false;
    }
    if (days == 0 || is_made_on(work, today)) {
        return true;
    }
    remove_abandoned_drafts(work->arena, campaign);
    const char *path = NULL;
    if (!backup_make(work, BACKUP_DAILY, &path)) {
        /* Another program may have been quicker. */
        return is_made_on(work, today);
    }
    rotate(backups_for(work->arena, campaign, BACKUP_DAILY), days, MONTHS_KEPT, path);
    return true;
}

void backup_daily(Work *work)
{
    Db *db = work->db;
    char hour[sizeof db->backup.hour] = "";
    time_t now = time(NULL);
    struct tm local;
    strftime(hour, sizeof hour, "%Y-%m-%d-%H", localtime_r(&now, &local));
    if (!db->is_campaign_file || db->read_only || text_equal(hour, db->backup.hour)) {
        return;
    }
    memcpy(db->backup.hour, hour, sizeof hour);

    Work quiet = {.db = db, .arena = work->arena, .error = &db->backup.failure};
    if (make_if_due(&quiet, hour)) {
        db->backup.failure.kind = ERROR_NONE;
    }
}

const char *backup_take_warning(Work *work)
{
    Db *db = work->db;
    if (!db || db->backup.failure.kind == ERROR_NONE) {
        return NULL;
    }
    db->backup.failure.kind = ERROR_NONE;
    return text_format(work->arena, "today's backup was not made: %s", db->backup.failure.message);
}
