#include "db/restore.h"

#include "base/file.h"
#include "db/backup_schedule.h"
#include "db/campaign_file.h"
#include "db/connection.h"
#include "db/schema_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Every connection to a file in WAL mode holds a lock on it until it closes. */
static bool check_unused(Work *work, const char *path)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return true;
    }
    bool is_held = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return !is_held || FAIL_AS(ERROR_FILE, work->error,
                               "%s is open in process %ld. Close the forms and stop the server, "
                               "then restore it",
                               path, (long)lock.l_pid);
}

/* One transaction, under a lock that lets no change in between the safety copy and it. */
static bool overwrite(Work *backup, Work *campaign, Restore *restore)
{
    if (!connection_check_writable(campaign)) {
        return false;
    }
    return restore->dry_run ||
           (db_run_script(campaign, "PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT") &&
            backup_make(campaign, BACKUP_BEFORE_RESTORE, &restore->kept) &&
            connection_copy(backup, campaign));
}

/* SQLite cannot be trusted to write to a damaged file, and it may hold work worth rescuing. */
static bool move_aside(Work *work, Restore *restore)
{
    if (!backup_new_path(work, restore->campaign, BACKUP_DAMAGED, &restore->kept)) {
        return false;
    }
    for (size_t i = 0; campaign_file_endings[i]; i++) {
        const char *ending = campaign_file_endings[i];
        const char *from = text_format(work->arena, "%s%s", restore->campaign, ending);
        const char *to = text_format(work->arena, "%s%s", restore->kept, ending);
        if (file_exists(from) && rename(from, to) != 0) {
            return FAIL_AS(ERROR_FILE, work->error, "%s cannot be moved aside: %s", from,
                           strerror(errno));
        }
    }
    return true;
}

static bool replace_damaged(Work *backup, Restore *restore)
{
    if (restore->dry_run) {
        return true;
    }
    if (!move_aside(backup, restore)) {
        return false;
    }
    return db_save_as(backup, restore->campaign) ||
           FAIL_WITHIN(backup->error,
                       "the damaged file is now %s, but the backup is not in its place",
                       restore->kept);
}

/* Only its backups tell a campaign that has lost its start from a file named by mistake. */
static bool has_lost_its_start(Arena *arena, const char *path)
{
    return file_is_plain(path) && access(path, R_OK | W_OK) == 0 &&
           !campaign_file_is_database(path) && backup_exists(arena, path);
}

static bool put_in_place(Work *backup, Restore *restore)
{
    const char *path = restore->campaign;
    if (!file_exists(path)) {
        return restore->dry_run ? db_name_is_free(backup, path) : db_save_as(backup, path);
    }
    if (!check_unused(backup, path)) {
        return false;
    }
    if (has_lost_its_start(backup->arena, path)) {
        return replace_damaged(backup, restore);
    }
    Work campaign = {.arena = backup->arena, .error = backup->error};
    bool is_sound = campaign_file_connect(&campaign, path, true) && connection_examine(&campaign);
    bool is_damaged =
        !is_sound && campaign.db && campaign.db->is_damaged && !campaign.db->read_only;
    bool ok = is_sound && overwrite(backup, &campaign, restore);
    db_close(campaign.db);
    return is_damaged ? replace_damaged(backup, restore) : ok;
}

static bool open_backup(Work *backup, const Restore *restore)
{
    if (file_is_same(restore->backup, restore->campaign)) {
        return FAIL(backup->error, "%s is the campaign itself", restore->backup);
    }
    if (campaign_file_connect(backup, restore->backup, false) && connection_examine(backup) &&
        schema_guard_reading(backup)) {
        return true;
    }
    if (backup->db && backup->db->is_damaged) {
        return FAIL(backup->error, "the backup %s is damaged; choose another", restore->backup);
    }
    return false;
}

bool db_restore(Work *work, Restore *restore)
{
    Work backup = {.arena = work->arena, .error = work->error};
    bool ok = open_backup(&backup, restore) && put_in_place(&backup, restore);
    db_close(backup.db);
    if (ok && restore->kept) {
        backup_rotate_restores(work->arena, restore->campaign, restore->kept);
    }
    return ok;
}
