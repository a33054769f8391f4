#include "import/write/packing.h"

#include "base/unicode.h"
#include "import/match/provenance.h"
#include "import/write/lookup.h"
#include "model/field_value.h"
#include "model/reference.h"
#include "model/world/item.h"

bool packing_begin(Importer *importer)
{
    return importer->kind != KIND_ITEM ||
           db_run_script(importer->work,
                         "CREATE TEMP TABLE packing (line, id, key, container, holder, location);"
                         "CREATE INDEX temp.packing_by_key ON packing (key, line)");
}

static bool find_place(Importer *importer, const Reading *reading, FieldId field, Value *found)
{
    *found = value_null();
    return text_is_empty(reading->texts[field]) ||
           lookup_record(importer, fields[field].target, reading->texts[field], found);
}

bool packing_note(Importer *importer, const Row *row, int64_t id, bool packs)
{
    Work *work = importer->work;
    Value holder = value_null();
    Value location = value_null();
    if (importer->kind != KIND_ITEM) {
        return true;
    }
    return (!packs || (find_place(importer, row->reading, F_HOLDER, &holder) &&
                       find_place(importer, row->reading, F_LOCATION, &location))) &&
           db_run(work, "INSERT INTO temp.packing VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                  ARGS(value_number(row->file.line), value_number(id),
                       value_number(row_own_key(work->arena, row, KIND_ITEM)),
                       value_text(packs ? row->reading->texts[F_CONTAINER] : NULL), holder,
                       location));
}

/* An item that has to be packed, and what its row says. */
typedef struct {
    int line;
    int64_t item;
    const char *container;
    Value holder;
    Value location;
} Parcel;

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
static bool find_beside(Work *work, const Parcel *parcel, int64_t *id)
{
    const char *sql = "SELECT id FROM item t WHERE name_key = fold(?2) AND id <> ?1 AND "
                      "iif(?3, " ITEM_CARRIED_BY_SQL("?3") ", " ITEM_LYING_AT_SQL("?4") ")";
    return (!parcel->holder.type && !parcel->location.type) ||
           db_number(work, sql,
                     ARGS(value_number(parcel->item), value_text(parcel->container), parcel->holder,
                          parcel->location),
                     id);
}

static bool put_inside(Importer *importer, const Parcel *parcel)
{
    Work *work = importer->work;
    Value found = value_null();
    if (!find_beside(work, parcel, &found.number) ||
        (!found.number && !find_in_file(work, parcel->container, parcel->line, &found.number)) ||
        (!found.number && !lookup_record(importer, KIND_ITEM, parcel->container, &found))) {
        return false;
    }
    if (!found.number) {
        return field_fail(work, F_CONTAINER);
    }
    Command set = {.type = COMMAND_SET,
                   .kind = KIND_ITEM,
                   .id = parcel->item,
                   .keep_totals = importer_reads_export(importer),
                   .is_placed_already = importer_reads_export(importer)};
    assignments_set(work->arena, &set.assignments, F_CONTAINER,
                    assignment_of_id(work->arena, found.number));
    return importer_apply(importer, &set);
}

static bool pack(Importer *importer, Query *query)
{
    Work *work = importer->work;
    Parcel parcel = {(int)query_number(query, 0), query_number(query, 1), query_text(query, 2),
                     query_value(query, 3), query_value(query, 4)};
    Note note = {.line = parcel.line, .value = parcel.container};
    if (put_inside(importer, &parcel)) {
        return true;
    }
    FileColumns columns = importer->recipe.columns;
    int column = columns_find(columns, (Meaning){.field = F_CONTAINER});
    note.column = column >= 0 ? columns.items[column].header : NULL;
    note.reason = work->error->message;
    return work->error->kind == ERROR_REFUSED &&
           note_log_add(&importer->result->warnings, work->arena, &note, work->error) &&
           provenance_add_unread(importer, parcel.item, F_CONTAINER);
}

bool packing_end(Importer *importer)
{
    Work *work = importer->work;
    if (importer->kind != KIND_ITEM) {
        return true;
    }
    bool ok = true;
    Query query = query_begin(work,
                              "SELECT line, id, container, holder, location FROM temp.packing"
                              " WHERE container NOT NULL ORDER BY line",
                              NO_ARGS);
    while (ok && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        ok = pack(importer, &query);
        scratch_end(work, scratch);
    }
    return query_end(&query) && ok && db_run_script(work, "DROP TABLE temp.packing");
}
