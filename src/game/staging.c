#include "game/staging.h"

#include "base/file.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "db/campaign_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MIRROR_BYTES_MAX = 1 << 20
};

static bool ensure_table(Work *work)
{
    return db_run(work,
                  "CREATE TEMP TABLE IF NOT EXISTS temp_inventory (character_id INTEGER NOT NULL,"
                  " id INTEGER NOT NULL, step TEXT NOT NULL, item INTEGER NOT NULL,"
                  " quantity INTEGER NOT NULL, target INTEGER NOT NULL, origin TEXT, label TEXT,"
                  " PRIMARY KEY (character_id, id)) STRICT",
                  NO_ARGS);
}

bool staging_read(Work *work, int64_t character, StepList *steps)
{
    *steps = (StepList){0};
    if (!ensure_table(work)) {
        return false;
    }
    Query query = query_begin(work,
                              "SELECT id, step, item, quantity, target, origin, label"
                              " FROM temp_inventory WHERE character_id = ?1 ORDER BY id",
                              ARG_ID(character));
    while (query_next(&query)) {
        Step step = {.id = query_int(&query, 0),
                     .type = (StepType)text_index(step_names, query_text(&query, 1)),
                     .item = query_number(&query, 2),
                     .quantity = query_int(&query, 3),
                     .target = query_number(&query, 4),
                     .origin = query_text(&query, 5),
                     .label = query_text(&query, 6)};
        LIST_PUSH(work->arena, steps, step);
    }
    return query_end(&query);
}

static const char *mirror_path(Work *work, int64_t character)
{
    return text_format(work->arena, "%s-staged-%" PRId64, db_path(work->db), character);
}

/* A line a step: type, id, item, quantity, target, origin or "-", and the label. The mirror is a
 * courtesy, so a folder that cannot take it does not stop the staging. */
static void write_mirror(Work *work, int64_t character, StepList steps)
{
    Buffer text = {.arena = work->arena};
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        buffer_format(&text, "%s %d %" PRId64 " %d %" PRId64 " %s %s\n", step_names[step->type],
                      step->id, step->item, step->quantity, step->target,
                      text_or(step->origin, "-"),
                      unicode_printable(work->arena, text_or(step->label, "")));
    }
    Error ignored;
    if (steps.count == 0) {
        remove(mirror_path(work, character));
    } else {
        file_replace(work->arena, mirror_path(work, character), buffer_text(&text), &ignored);
    }
}

bool staging_write(Work *work, int64_t character, StepList steps)
{
    bool ok = ensure_table(work) &&
              db_run(work, "DELETE FROM temp_inventory WHERE character_id = ?1", ARG_ID(character));
    for (size_t i = 0; ok && i < steps.count; i++) {
        const Step *step = &steps.items[i];
        ok = db_run(work, "INSERT INTO temp_inventory VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    ARGS(value_number(character), value_number(step->id),
                         value_text(step_names[step->type]), value_number(step->item),
                         value_number(step->quantity), value_number(step->target),
                         value_text(step->origin), value_text(step->label)));
    }
    if (ok) {
        write_mirror(work, character, steps);
    }
    return ok;
}

static const char *take_word(Arena *arena, const char **at)
{
    skip_spaces(at);
    const char *start = *at;
    *at += strcspn(start, " ");
    return text_slice(arena, start, *at);
}

static bool read_line(Arena *arena, const char *line, Step *step)
{
    int type = text_index(step_names, take_word(arena, &line));
    int64_t quantity = 0;
    *step = (Step){.type = (StepType)max_int(0, type)};
    if (type < 0 || !scan_count(&line, &step->id) || !scan_integer(&line, &step->item) ||
        !scan_integer(&line, &quantity) || !scan_integer(&line, &step->target) || quantity < 0 ||
        quantity > INT32_MAX) {
        return false;
    }
    step->quantity = (int)quantity;
    const char *origin = take_word(arena, &line);
    step->origin = text_equal(origin, "-") ? NULL : origin;
    step->label = text_trim(arena, line);
    return true;
}

StepList staging_recover(Work *work, int64_t character)
{
    StepList steps = {0};
    Buffer text = {.arena = work->arena};
    Error none_left;
    if (!file_read(mirror_path(work, character), MIRROR_BYTES_MAX, &text, &none_left)) {
        return steps;
    }
    for (const char *at = buffer_text(&text); *at; at += strspn(at, "\n")) {
        const char *start = at;
        at += strcspn(at, "\n");
        Step step;
        if (read_line(work->arena, text_slice(work->arena, start, at), &step) &&
            step.id >= staging_next_id(steps)) {
            LIST_PUSH(work->arena, &steps, step);
        }
    }
    return steps;
}

int staging_next_id(StepList steps)
{
    return steps.count > 0 ? steps.items[steps.count - 1].id + 1 : 1;
}
