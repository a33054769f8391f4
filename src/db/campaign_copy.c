/* Copies of a whole campaign, made through SQLite so that they hold one moment of it. */
#include "db/campaign_file.h"

#include "base/draft_file.h"
#include "base/file.h"
#include "db/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool connection_copy(Work *source, Work *copy)
{
    sqlite3_backup *backup =
        sqlite3_backup_init(copy->db->handle, "main", source->db->handle, "main");
    if (!backup) {
        return connection_fail(copy);
    }
    int status = sqlite3_backup_step(backup, -1);
    if (sqlite3_backup_finish(backup) != SQLITE_OK) {
        return connection_fail(copy);
    }
    return status == SQLITE_DONE ||
           FAIL_AS(ERROR_FILE, copy->error, "%s is busy; try again", source->db->path);
}

bool db_open_copy(Work *work, Work *copy)
{
    /* SQLite makes a temporary file of a database without a name. */
    if (!connection_open(copy, "the temporary copy", "", SQLITE_OPEN_READWRITE) ||
        !connection_copy(work, copy)) {
        return false;
    }
    copy->db->path = text_copy(copy->db->arena, work->db->path);
    return true;
}

void db_mark_read_only(Db *db)
{
    db->read_only = true;
}

bool db_name_is_free(Work *work, const char *path)
{
    if (file_exists(path)) {
        return FAIL(work->error, "%s already exists, and gmkit never overwrites a file", path);
    }
    return !campaign_file_has_log(work->arena, path) ||
           FAIL(work->error,
                "%s-wal is left from an earlier campaign of this name, and may hold its last "
                "changes. Move it beside that campaign, or delete it",
                path);
}

/* A copy is as private as its original, which holds the GM's secrets and the accounts. */
static mode_t permissions_for_copy(const Db *db)
{
    const char *original = sqlite3_db_filename(db->handle, "main");
    struct stat status;
    if (text_is_empty(original) || stat(original, &status) != 0) {
        return S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
    }
    return (status.st_mode & DEFFILEMODE) | S_IRUSR | S_IWUSR;
}

static void remove_draft(Arena *arena, const char *draft)
{
    for (size_t i = 0; campaign_file_endings[i]; i++) {
        remove(text_format(arena, "%s%s", draft, campaign_file_endings[i]));
    }
}

static bool write_draft(Work *work, const char *draft, const char *path)
{
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, permissions_for_copy(work->db));
    if (descriptor < 0) {
        return FAIL_AS(ERROR_FILE, work->error, "%s cannot be written: %s", path, strerror(errno));
    }
    close(descriptor);
    Work copy = {.arena = work->arena, .error = work->error};
    bool ok = connection_open(&copy, path, campaign_file_uri(work->arena, draft),
                              SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI) &&
              connection_copy(work, &copy) && db_run(&copy, "PRAGMA journal_mode = WAL", NO_ARGS);
    db_close(copy.db);
    return ok;
}

/* link() cannot overwrite; rename() serves on file systems that have no links. */
static bool publish(Work *work, const char *draft, const char *path)
{
    if (link(draft, path) == 0) {
        return true;
    }
    return db_name_is_free(work, path) &&
           (rename(draft, path) == 0 ||
            FAIL_AS(ERROR_FILE, work->error, "%s: %s", path, strerror(errno)));
}

bool db_save_as(Work *work, const char *path)
{
    if (!db_name_is_free(work, path)) {
        return false;
    }
    /* A killed program of the same number may have left one. */
    const char *draft = draft_path(work->arena, path);
    remove_draft(work->arena, draft);
    bool ok = write_draft(work, draft, path) && publish(work, draft, path);
    remove_draft(work->arena, draft);
    file_sync_name(work->arena, path);
    return ok;
}
