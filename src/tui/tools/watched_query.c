#include "tui/tools/watched_query.h"

#include "db/watch.h"
#include "model/sql_functions.h"
#include "tui/frame.h"

#include <string.h>

enum {
    ROWS_MAX = 2000,
    BYTES_MAX = 2 << 20,
    MEMORY_MAX = 32 << 20, /* for sorting, say */
    SECONDS_MAX = 10,
    LOOK_UP_MS = 200,
};

typedef struct {
    Ui *ui;
    const Table *table; /* as it fills; may be NULL */
    size_t rows_measured;
    size_t bytes;
    int64_t started_ms;
    int64_t looked_up_ms;
    const char *stopped; /* why, or NULL */
} Watch;

static bool is_full(Watch *watch)
{
    const Table *table = watch->table;
    for (; watch->rows_measured < table->rows.count; watch->rows_measured++) {
        for (size_t i = 0; i < table->names.count; i++) {
            const Value *cell = &table->rows.items[watch->rows_measured][i];
            watch->bytes += sizeof *cell + strlen(text_or(cell->text, ""));
        }
    }
    return table->rows.count > ROWS_MAX || watch->bytes > BYTES_MAX;
}

static bool carry_on(void *context)
{
    Watch *watch = context;
    int64_t now_ms = keyboard_clock_ms();
    if (now_ms - watch->started_ms > (int64_t)SECONDS_MAX * 1000) {
        watch->stopped = text_format(
            watch->ui->work->arena,
            "The query was stopped after %d seconds; the command line has no limit.", SECONDS_MAX);
    } else if (now_ms - watch->looked_up_ms > LOOK_UP_MS) {
        watch->looked_up_ms = now_ms;
        draw_busy(watch->ui, "Running the query… Esc stops it.");
        watch->stopped =
            keyboard_interrupts(&watch->ui->keyboard) ? "The query was stopped." : NULL;
    }
    return !watch->stopped && !(watch->table && is_full(watch));
}

bool watched_query_run(Ui *ui, const char *sql, Table *table, bool *cut_short)
{
    Work *work = ui->work;
    *table = (Table){0};
    if (!sql_functions_define_with_rules(work)) {
        return false;
    }
    Watch watch = {.ui = ui, .table = table, .started_ms = keyboard_clock_ms()};
    watch.looked_up_ms = watch.started_ms;
    QueryWatcher watcher = {carry_on, &watch, BYTES_MAX, MEMORY_MAX};
    db_watch_queries(work->db, &watcher);
    Query query = query_begin_read_only(work, sql);
    bool ok = table_read(&query, table);
    db_unwatch_queries(work->db);
    if (watch.stopped) {
        return FAIL(work->error, "%s", watch.stopped);
    }
    *cut_short = table->rows.count > ROWS_MAX || (!ok && is_full(&watch));
    table->rows.count = (size_t)min_int((int)table->rows.count, ROWS_MAX);
    return ok || *cut_short;
}

bool watched_report_run(Ui *ui, Work *work, const Definition *definition, const Value *arguments,
                        size_t most_rows, Report *report)
{
    Watch watch = {.ui = ui, .started_ms = keyboard_clock_ms()};
    watch.looked_up_ms = watch.started_ms;
    QueryWatcher watcher = {carry_on, &watch, BYTES_MAX, MEMORY_MAX};
    db_watch_queries(work->db, &watcher);
    bool ok = report_run(work, definition, arguments, most_rows, report);
    db_unwatch_queries(work->db);
    return watch.stopped ? FAIL(work->error, "%s", watch.stopped) : ok;
}
