#include "db/migration.h"

#include "base/asset.h"
#include "base/file.h"
#include "db/connection.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char folder[] = "migrations/";

static int format_of(const Asset *script)
{
    return (int)strtol(file_name(script->path), NULL, 10);
}

int migration_newest_format(void)
{
    int format = 0;
    for (int i = 0; asset_at(folder, i); i++) {
        format = format_of(asset_at(folder, i));
    }
    return format;
}

bool migration_check_format(Work *work, const char *path, int64_t format)
{
    return format <= migration_newest_format() ||
           FAIL_AS(ERROR_FILE, work->error,
                   "%s was made by a newer release of gmkit (format %" PRId64
                   "; this one reads up to %d). Upgrade gmkit to open it",
                   path, format, migration_newest_format());
}

bool migration_file_format(Work *work, int64_t *format)
{
    return db_number(work, "PRAGMA user_version", NO_ARGS, format) &&
           migration_check_format(work, work->db->path, *format);
}

bool migration_says(const char *text)
{
    for (int i = 0; asset_at(folder, i); i++) {
        if (strstr(asset_at(folder, i)->text, text)) {
            return true;
        }
    }
    return false;
}

static bool run_scripts_after(Work *work, int64_t format)
{
    for (int i = 0; asset_at(folder, i); i++) {
        const Asset *script = asset_at(folder, i);
        if (format_of(script) > format && !db_run_script(work, script->text)) {
            return FAIL_WITHIN(work->error, "%s", script->path);
        }
    }
    return db_run_script(work, text_format(work->arena,
                                           "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                           APPLICATION_ID, migration_newest_format()));
}

static bool count_dangling_references(Work *work, int64_t *count)
{
    return db_number(work, "SELECT count(*) FROM pragma_foreign_key_check", NO_ARGS, count);
}

bool migration_run_pending(Work *work)
{
    /* What dangled before is for `check` to speak of, and must not lock the GM out. */
    int64_t format = 0;
    int64_t before = 0;
    int64_t after = 0;
    if (!migration_file_format(work, &format) || !count_dangling_references(work, &before)) {
        return false;
    }
    connection_load_in_bulk(work->db, true);
    bool ok = run_scripts_after(work, format) && count_dangling_references(work, &after);
    connection_load_in_bulk(work->db, false);
    return ok && (after <= before ||
                  FAIL(work->error, "the migrations would leave references that point at nothing"));
}
