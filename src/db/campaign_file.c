#include "db/campaign_file.h"

#include "base/file.h"
#include "db/connection.h"
#include "db/migration.h"

#include <errno.h>
#include <inttypes.h>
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

static const char magic[] = "SQLite format 3";

static int64_t big_endian(const unsigned char *bytes)
{
    int64_t number = 0;
    for (int i = 0; i < 4; i++) {
        number = number * 256 + bytes[i];
    }
    return number;
}

static bool check_version(Work *work, const char *path, int64_t version)
{
    return version <= migration_count() ||
           FAIL_AS(ERROR_FILE, work->error,
                   "%s was made by a newer release of gmkit (format %" PRId64
                   "; this one reads up to %d). Upgrade gmkit to open it",
                   path, version, migration_count());
}

/* Read by hand, because merely opening another program's database can write to it. */
static bool check_header(Work *work, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT) {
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
                       "%s is not a gmkit campaign, or its start is damaged", path);
    }
    if (big_endian(header + APPLICATION_ID_AT) != APPLICATION_ID) {
        return FAIL_AS(ERROR_FILE, work->error,
                       "%s is another program's database, not a gmkit campaign", path);
    }
    return check_version(work, path, big_endian(header + USER_VERSION_AT));
}

/* A file that was marked read-only stays so, even for root. */
static bool is_writable(Arena *arena, const char *path)
{
    struct stat status;
    const char *folder = text_or(text_slice(arena, path, file_name(path)), ".");
    return stat(path, &status) == 0 && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) &&
           access(path, W_OK) == 0 && access(folder, W_OK) == 0;
}

/* As a URI, no file name means something else to SQLite, as ":memory:" would. */
static const char *uri_of(Arena *arena, const char *path, const char *options)
{
    const char *escaped = text_replace(arena, path, "%", "%25");
    escaped = text_replace(arena, text_replace(arena, escaped, "?", "%3F"), "#", "%23");
    return text_format(arena, "file:%s%s%s", *path == '/' ? "//" : "./", escaped, options);
}

static bool has_log(Arena *arena, const char *path)
{
    return file_exists(text_format(arena, "%s-wal", path));
}

static bool connect_to(Work *work, const char *path)
{
    if (is_writable(work->arena, path)) {
        return connection_open(work, path, uri_of(work->arena, path, ""),
                               SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI);
    }
    /* A reader would leave read-only side files behind, which then block the next writer. */
    const char *options = has_log(work->arena, path) ? "" : "?immutable=1";
    return connection_open(work, path, uri_of(work->arena, path, options),
                           SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

static bool upgrade(Work *work, const char *path, int64_t version)
{
    const char *backup = text_format(work->arena, "%s.format-%" PRId64, path, version);
    while (file_exists(backup)) {
        backup = text_format(work->arena, "%s~", backup);
    }
    return (db_save_as(work, backup) && migration_run_pending(work)) ||
           FAIL_WITHIN(work->error, "%s is from an older release and could not be upgraded", path);
}

bool db_open(Work *work, const char *path)
{
    int64_t version = 0;
    if (!check_header(work, path) || !connect_to(work, path) ||
        !db_number(work, "PRAGMA user_version", NO_ARGS, &version) ||
        !check_version(work, path, version)) {
        return false;
    }
    return version == migration_count() || upgrade(work, path, version);
}

bool db_create(Work *work)
{
    return connection_open(work, "the new campaign", ":memory:", SQLITE_OPEN_READWRITE) &&
           db_run_script(work, "PRAGMA page_size = 8192") && migration_run_pending(work);
}

bool db_name_is_free(Work *work, const char *path)
{
    if (file_exists(path)) {
        return FAIL(work->error, "%s already exists, and gmkit never overwrites a file", path);
    }
    return !has_log(work->arena, path) ||
           FAIL(work->error,
                "%s-wal is left from an earlier campaign of this name, and may hold its last "
                "changes. Move it beside that campaign, or delete it",
                path);
}

/* The open campaign is not read here: closing any handle on it would drop SQLite's locks. */
static bool is_database(const Db *db, const char *path)
{
    struct stat status;
    struct stat own;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    if (stat(db->path, &own) == 0 && own.st_dev == status.st_dev && own.st_ino == status.st_ino) {
        return true;
    }
    char start[sizeof magic];
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    bool is_marked =
        fread(start, sizeof start, 1, file) == 1 && !memcmp(start, magic, sizeof magic);
    fclose(file);
    return is_marked;
}

bool db_spare_databases(Work *work, const char *path)
{
    static const char *const endings[] = {"-wal", "-shm", "-journal", ""};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (!text_ends_with(path, endings[i])) {
            continue;
        }
        const char *owner = text_slice(work->arena, path, path + strlen(path) - strlen(endings[i]));
        if (is_database(work->db, owner)) {
            return FAIL(work->error, "%s is %sa campaign or another database; choose another name",
                        path, *endings[i] ? "a part of " : "");
        }
    }
    return true;
}

static bool copy_into(Work *source, Work *copy)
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
    return connection_open(copy, "the rehearsal", "", SQLITE_OPEN_READWRITE) &&
           copy_into(work, copy);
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
    const char *draft = text_format(work->arena, "%s.new-%ld", path, (long)getpid());
    Work copy = {.arena = work->arena, .error = work->error};
    bool ok = connection_open(&copy, path, uri_of(work->arena, draft, ""),
                              SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI) &&
              copy_into(work, &copy) && db_run(&copy, "PRAGMA journal_mode = WAL", NO_ARGS);
    db_close(copy.db);
    ok = ok && publish(work, draft, path);
    remove(draft);
    return ok;
}

bool db_outside_version(Work *work, int64_t *version)
{
    return db_number(work, "PRAGMA data_version", NO_ARGS, version);
}
