#include "db/campaign_file.h"

#include "base/file.h"
#include "db/backup.h"
#include "db/connection.h"
#include "db/migration.h"
#include "db/schema_guard.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Places in an SQLite file's header. */
enum {
    HEADER_SIZE = 100,
    USER_VERSION_AT = 60,
    APPLICATION_ID_AT = 68,
};

const char *const campaign_file_endings[] = {"", "-wal", "-shm", "-journal", NULL};

static const char magic[] = "SQLite format 3";

static int64_t big_endian(const unsigned char *bytes)
{
    int64_t number = 0;
    for (int i = 0; i < 4; i++) {
        number = number * 256 + bytes[i];
    }
    return number;
}

/* Read by hand, because merely opening another program's database can write to it. */
static bool check_header(Work *work, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT) {
        if (backup_exists(work->arena, path)) {
            return FAIL_AS(ERROR_FILE, work->error, "%s does not exist. " RESTORE_ADVICE, path);
        }
        return FAIL_AS(ERROR_FILE, work->error,
                       "%s does not exist. `gmkit init` starts a campaign, `gmkit demo` opens the "
                       "sample, and -f FILE names another file",
                       path);
    }
    if (!file) {
        return FAIL_AS(ERROR_FILE, work->error, "%s cannot be read: %s", path, strerror(errno));
    }
    unsigned char header[HEADER_SIZE] = {0};
    size_t length = fread(header, 1, sizeof header, file);
    fclose(file);

    if (length < sizeof header || memcmp(header, magic, sizeof magic) != 0) {
        return FAIL_AS(ERROR_FILE, work->error,
                       "%s is not a gmkit campaign, or its start is damaged%s", path,
                       backup_exists(work->arena, path) ? ". " RESTORE_ADVICE : "");
    }
    if (big_endian(header + APPLICATION_ID_AT) != APPLICATION_ID) {
        return FAIL_AS(ERROR_FILE, work->error,
                       "%s is another program's database, not a gmkit campaign", path);
    }
    return migration_check_format(work, path, big_endian(header + USER_VERSION_AT));
}

/* A file that was marked read-only stays so, even for root. */
static bool is_writable(Arena *arena, const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) &&
           access(path, W_OK) == 0 && access(file_folder(arena, path), W_OK) == 0;
}

/* As a URI, no file name means something else to SQLite, as ":memory:" would. */
const char *campaign_file_uri(Arena *arena, const char *path)
{
    const char *escaped = text_replace(arena, path, "%", "%25");
    escaped = text_replace(arena, text_replace(arena, escaped, "?", "%3F"), "#", "%23");
    return text_format(arena, "file:%s%s", *path == '/' ? "//" : "./", escaped);
}

bool campaign_file_has_log(Arena *arena, const char *path)
{
    return file_exists(text_format(arena, "%s-wal", path));
}

static bool connect_to(Work *work, const char *path, bool may_write)
{
    const char *uri = campaign_file_uri(work->arena, path);
    if (may_write && is_writable(work->arena, path)) {
        return connection_open(work, path, uri, SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI);
    }
    /* A reader would leave read-only side files behind, which then block the next writer. */
    if (!campaign_file_has_log(work->arena, path)) {
        uri = text_format(work->arena, "%s?immutable=1", uri);
    }
    return connection_open(work, path, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

bool campaign_file_connect(Work *work, const char *path, bool may_write)
{
    /* The format is read again, since the log may hold a newer header than the file. */
    int64_t format = 0;
    if (!check_header(work, path) || !connect_to(work, path, may_write) ||
        !migration_file_format(work, &format)) {
        return false;
    }
    work->db->is_campaign_file = true;
    return true;
}

bool db_open(Work *work, const char *path)
{
    return campaign_file_connect(work, path, true) && schema_guard_reading(work);
}

bool db_create(Work *work)
{
    return connection_open(work, "the new campaign", ":memory:", SQLITE_OPEN_READWRITE) &&
           db_run_script(work, "PRAGMA page_size = 8192");
}

bool campaign_file_is_database(const char *path)
{
    FILE *file = file_is_plain(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    char start[sizeof magic];
    bool is_marked =
        fread(start, sizeof start, 1, file) == 1 && !memcmp(start, magic, sizeof magic);
    fclose(file);
    return is_marked;
}

bool db_spare_databases(Work *work, const char *path)
{
    for (size_t i = 0; campaign_file_endings[i]; i++) {
        const char *ending = campaign_file_endings[i];
        if (!text_ends_with(path, ending)) {
            continue;
        }
        const char *owner = text_slice(work->arena, path, path + strlen(path) - strlen(ending));
        /* The open campaign is not read: closing any handle on it would drop SQLite's locks. */
        if (file_is_same(owner, work->db->path) || campaign_file_is_database(owner)) {
            return FAIL(work->error, "%s is %sa campaign or another database; choose another name",
                        path, *ending ? "a part of " : "");
        }
    }
    return true;
}

bool db_outside_version(Work *work, int64_t *version)
{
    return db_number(work, "PRAGMA data_version", NO_ARGS, version);
}
