#include "db/migration.h"

#include "base/asset.h"
#include "db/connection.h"

int migration_count(void)
{
    int count = 0;
    while (asset_at("migrations/", count)) {
        count++;
    }
    return count;
}

static bool run_scripts(Work *work)
{
    /* Read under the lock: another program may have upgraded the file meanwhile. */
    int64_t version = 0;
    if (!db_number(work, "PRAGMA user_version", NO_ARGS, &version)) {
        return false;
    }
    for (int i = (int)version; i < migration_count(); i++) {
        const Asset *script = asset_at("migrations/", i);
        if (!db_run_script(work, script->text)) {
            return FAIL_WITHIN(work->error, "%s", script->path);
        }
    }
    /* The journal's rows have the old tables' shapes. */
    return db_run_script(work, text_format(work->arena,
                                           "DELETE FROM undo_step; PRAGMA application_id = %d;"
                                           "PRAGMA user_version = %d",
                                           APPLICATION_ID, migration_count()));
}

bool migration_run_pending(Work *work)
{
    if (!db_begin_write(work) || !run_scripts(work)) {
        db_rollback(work->db);
        return false;
    }
    return db_commit(work);
}
