#include "game/staging.h"

static bool ensure_table(Work *work)
{
    return db_run(work,
                  "CREATE TEMP TABLE IF NOT EXISTS temp_inventory (kind TEXT NOT NULL,"
                  " record_id INTEGER NOT NULL, id INTEGER NOT NULL, step TEXT NOT NULL,"
                  " subject INTEGER NOT NULL, quantity INTEGER NOT NULL, target INTEGER NOT NULL,"
                  " favored_hp INTEGER NOT NULL, origin TEXT, label TEXT,"
                  " templates INTEGER NOT NULL,"
                  " PRIMARY KEY (kind, record_id, id)) STRICT",
                  NO_ARGS);
}

bool staging_read(Work *work, KindId kind, int64_t id, StepList *steps)
{
    *steps = (StepList){0};
    if (!ensure_table(work)) {
        return false;
    }
    Query query =
        query_begin(work,
                    "SELECT id, step, subject, quantity, target, favored_hp, origin, label,"
                    " templates FROM temp_inventory WHERE kind = ?1 AND record_id = ?2 ORDER BY id",
                    ARGS(value_text(kinds[kind].name), value_number(id)));
    while (query_next(&query)) {
        Step step = {.id = query_int(&query, 0),
                     .type = (StepType)text_index(step_names, query_text(&query, 1)),
                     .subject = query_number(&query, 2),
                     .quantity = query_int(&query, 3),
                     .target = query_number(&query, 4),
                     .favored_hp = query_int(&query, 5),
                     .origin = query_text(&query, 6),
                     .label = query_text(&query, 7),
                     .templates = (Templates)query_int(&query, 8)};
        LIST_PUSH(work->arena, steps, step);
    }
    return query_end(&query);
}

bool staging_clear(Work *work, KindId kind, int64_t id)
{
    return ensure_table(work) &&
           db_run(work, "DELETE FROM temp_inventory WHERE kind = ?1 AND record_id = ?2",
                  ARGS(value_text(kinds[kind].name), value_number(id)));
}

bool staging_write(Work *work, KindId kind, int64_t id, StepList steps)
{
    Value kind_name = value_text(kinds[kind].name);
    /* To the campaign this is a read: only the temporary table is written. */
    bool ok = db_begin_read(work) && staging_clear(work, kind, id);
    for (size_t i = 0; ok && i < steps.count; i++) {
        const Step *step = &steps.items[i];
        ok = db_run(work, "INSERT INTO temp_inventory VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    ARGS(kind_name, value_number(id), value_number(step->id),
                         value_text(step_names[step->type]), value_number(step->subject),
                         value_number(step->quantity), value_number(step->target),
                         value_number(step->favored_hp), value_text(step->origin),
                         value_text(step->label), value_number(step->templates)));
    }
    if (!ok) {
        db_rollback(work->db);
    }
    return ok && db_commit(work);
}

int staging_next_id(StepList steps)
{
    return steps.count > 0 ? steps.items[steps.count - 1].id + 1 : 1;
}
