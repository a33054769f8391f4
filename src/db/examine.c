/* Looking a file over for damage, since writing to a damaged one makes it harder to rescue. */
#include "db/connection.h"
#include "db/schema_guard.h"

/* Looking a file over reads all of it, so larger ones are left to the daily backup and to
 * `gmkit check`. */
enum {
    EXAMINED_BYTES_MAX = 16 << 20
};

static bool fail_as_damaged(Work *work)
{
    return FAIL_AS(
        ERROR_FILE, work->error,
        "%s is damaged, and was left as it is. `gmkit check` says how, and " RESTORE_ADVICE,
        work->db->path);
}

/* A value that breaks a CHECK endangers no other, and testing those takes most of the time. */
static bool check_structure(Work *work, Value *verdict)
{
    bool ok = db_run_script(work, "PRAGMA ignore_check_constraints = ON") &&
              db_value(work, "PRAGMA main.quick_check(1)", NO_ARGS, verdict);
    return db_run_script(work, "PRAGMA ignore_check_constraints = OFF") && ok;
}

bool connection_examine(Work *work)
{
    Db *db = work->db;
    if (!db->examined) {
        Value verdict;
        if (!check_structure(work, &verdict)) {
            return false;
        }
        /* Only a clean verdict is kept: a disk that failed one read may serve the next. */
        db->examined = text_equal(verdict.text, "ok");
        db->is_damaged = !db->examined;
    }
    return db->examined || fail_as_damaged(work);
}

bool connection_clear_to_write(Work *work)
{
    Db *db = work->db;
    int64_t pages = 0;
    int64_t page_size = 0;
    if (db->is_cleared_to_write) {
        return true;
    }
    if (!db_number(work, "PRAGMA page_count", NO_ARGS, &pages) ||
        !db_number(work, "PRAGMA page_size", NO_ARGS, &page_size)) {
        return false;
    }
    bool is_too_large = pages * page_size > EXAMINED_BYTES_MAX && !db->is_damaged;
    db->is_cleared_to_write =
        (is_too_large || connection_examine(work)) && schema_guard_writing(work);
    return db->is_cleared_to_write;
}
