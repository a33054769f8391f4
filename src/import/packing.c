#include "import/packing.h"

#include "base/unicode.h"
#include "import/lookup.h"
#include "import/provenance.h"
#include "model/field_value.h"
#include "model/item.h"
#include "model/reference.h"

bool packing_begin(Importer *importer)
{
    return importer->kind != KIND_ITEM ||
           db_run_script(importer->work, "CREATE TEMP TABLE packing (line, id, key, container);"
                                         "CREATE INDEX temp.packing_by_key ON packing (key, line)");
}

bool packing_note(Importer *importer, const Row *row, int64_t id, const char *container)
{
    Work *work = importer->work;
    return importer->kind != KIND_ITEM ||
           db_run(work, "INSERT INTO temp.packing VALUES (?1, ?2, ?3, ?4)",
                  ARGS(value_number(row->file.line), value_number(id),
                       value_number(row_own_key(work->arena, row, KIND_ITEM)),
                       value_text(container)));
}

/* Of several bags in the file, a list means the nearest one above. */
static bool find_in_file(Work *work, const char *container, int line, int64_t *id)
{
    const char *name = container;
    int64_t stamp_id = 0;
    if (!stamp_split_reference(work->arena, container, &name, &stamp_id)) {
        name = container;
        stamp_id = 0;
    }
    int64_t key = row_key(unicode_fold(work->arena, name), stamp_id);
    return db_number(work,
                     "SELECT ifnull((SELECT id FROM temp.packing WHERE key = ?1 AND line < ?2"
                     "  ORDER BY line DESC), (SELECT id FROM temp.packing"
                     "  WHERE key = ?1 AND line > ?2 ORDER BY line))",
                     ARGS(value_number(key), value_number(line)), id);
}

/* A row that names a holder or a location too means the container that is there. */
static bool find_beside(Work *work, int64_t item, const char *container, int64_t *id)
{
    return db_number(work,
                     "SELECT b.id FROM item i, item b WHERE i.id = ?1 AND b.name_key = fold(?2)"
                     " AND b.id <> i.id"
                     " AND (b.holder_id = i.holder_id OR b.location_id = i.location_id)",
                     ARGS(value_number(item), value_text(container)), id);
}

static bool put_inside(Importer *importer, int64_t item, const char *container, int line)
{
    Work *work = importer->work;
    Value found = value_null();
    if (!find_beside(work, item, container, &found.number) ||
        (!found.number && !find_in_file(work, container, line, &found.number)) ||
        (!found.number && !lookup_record(importer, KIND_ITEM, container, &found))) {
        return false;
    }
    if (!found.number) {
        return field_fail(work, F_CONTAINER);
    }
    Command set = {.type = COMMAND_SET,
                   .kind = KIND_ITEM,
                   .id = item,
                   .keep_totals = importer_reads_export(importer)};
    assignments_set(work->arena, &set.assignments, F_CONTAINER,
                    assignment_of_id(work->arena, found.number));
    game_forget_events(importer->game, work->arena);
    return game_try(importer->game, &set);
}

static bool pack(Importer *importer, Query *query)
{
    Work *work = importer->work;
    int64_t id = query_number(query, 1);
    Note note = {.line = query_int(query, 0), .value = query_text(query, 2)};
    if (put_inside(importer, id, note.value, note.line)) {
        return true;
    }
    FileColumns columns = importer->recipe.columns;
    int column = columns_find(columns, (Meaning){.field = F_CONTAINER});
    note.column = column >= 0 ? columns.items[column].header : NULL;
    note.reason = work->error->message;
    return work->error->kind == ERROR_REFUSED &&
           note_log_add(&importer->result->warnings, work->arena, &note, work->error) &&
           provenance_add_unread(importer, id, F_CONTAINER);
}

bool packing_end(Importer *importer)
{
    Work *work = importer->work;
    if (importer->kind != KIND_ITEM) {
        return true;
    }
    bool ok = true;
    Query query = query_begin(
        work, "SELECT line, id, container FROM temp.packing WHERE container NOT NULL ORDER BY line",
        NO_ARGS);
    while (ok && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        ok = pack(importer, &query);
        scratch_end(work, scratch);
    }
    return query_end(&query) && ok && db_run_script(work, "DROP TABLE temp.packing");
}
