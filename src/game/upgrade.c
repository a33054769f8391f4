#include "game/upgrade.h"

#include "db/backup.h"
#include "db/campaign_file.h"
#include "db/journal.h"
#include "db/migration.h"
#include "game/refresh.h"
#include "model/sql_functions.h"
#include "rules/sheet/sheet.h"

static bool has_old_sheets(Work *work, bool *is_old)
{
    int64_t found = 0;
    bool ok = db_number(work, "SELECT 1 FROM campaign WHERE sheet_edition < ?1",
                        ARG_ID(SHEET_EDITION), &found);
    *is_old = found != 0;
    return ok;
}

static bool is_from_older_release(Work *work, bool *is_old)
{
    int64_t format = 0;
    if (!migration_file_format(work, &format)) {
        return false;
    }
    *is_old = format < migration_newest_format();
    return *is_old || has_old_sheets(work, is_old);
}

static bool rework_old_sheets(Work *work)
{
    bool is_old = false;
    if (!has_old_sheets(work, &is_old)) {
        return false;
    }
    return !is_old ||
           (refresh_keeping_totals(work) &&
            db_run(work, "UPDATE campaign SET sheet_edition = ?1", ARG_ID(SHEET_EDITION)));
}

/* The journal holds rows as the older release shaped them, so it goes. */
static bool bring_up_to_date(Work *work)
{
    return migration_run_pending(work) && rework_old_sheets(work) && journal_clear(work);
}

bool upgrade_run(Work *work)
{
    /* Asked again under the lock: another program may have upgraded the file meanwhile. */
    bool is_old = false;
    if (!db_begin_write(work) || !is_from_older_release(work, &is_old) ||
        (is_old && !bring_up_to_date(work))) {
        db_rollback(work->db);
        return false;
    }
    return db_commit(work);
}

static bool upgrade_a_copy(Work *work)
{
    Work original = *work;
    work->db = NULL;
    bool ok = db_open_copy(&original, work) && sql_functions_define(work) && upgrade_run(work);
    db_close(original.db);
    db_mark_read_only(work->db);
    return ok;
}

static bool upgrade_the_file(Work *work)
{
    const char *backup = NULL;
    if (!backup_make(work, BACKUP_BEFORE_UPGRADE, &backup)) {
        return false;
    }
    if (!upgrade_run(work)) {
        /* Otherwise every attempt would leave one more copy of an unchanged file. */
        backup_discard(work, backup);
        return false;
    }
    return true;
}

bool upgrade_if_old(Work *work)
{
    bool is_old = false;
    if (!is_from_older_release(work, &is_old)) {
        return false;
    }
    if (!is_old) {
        return true;
    }
    bool ok = db_is_read_only(work->db) ? upgrade_a_copy(work) : upgrade_the_file(work);
    return ok || FAIL_WITHIN(work->error,
                             "%s is from an older release and could not be upgraded, so it was "
                             "left as it is",
                             db_path(work->db));
}
