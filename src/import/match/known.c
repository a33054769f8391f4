#include "import/match/known.h"

#include "base/unicode.h"
#include "import/match/provenance.h"
#include "model/export_row.h"

/* One bit for each key spares most new rows a query. */
enum {
    FILTER_BYTES = 1 << 20
};

static uint8_t *filter_byte(const Importer *importer, int64_t key)
{
    return &importer->key_filter[(uint64_t)key / 8 % FILTER_BYTES];
}

static uint8_t filter_bit(int64_t key)
{
    return (uint8_t)(1U << ((uint64_t)key % 8));
}

static bool may_be_known(const Importer *importer, int64_t key)
{
    return (*filter_byte(importer, key) & filter_bit(key)) != 0;
}

static Value sql_row_key(Arena *arena, const Value *values, const void *context)
{
    (void)arena, (void)context;
    return value_number(row_key(text_or(values[0].text, ""), values[1].number));
}

/* `key` is SQL over the record `t` and its origin `r`. With `is_other`, it is added only where it
 * differs from the origin's own. */
static bool add_keys(Importer *importer, const char *key, bool is_other)
{
    Work *work = importer->work;
    const char *sql = text_format(
        work->arena,
        "INSERT INTO temp.known (key, is_foreign, id, digest, sheet_id, has_unread)"
        " SELECT %s AS its_key, s.file_name IS NOT ?1, t.id,"
        "  iif(%s = r.key, row_key(r.cells, 0), NULL), r.sheet_id, r.unread NOT NULL"
        " FROM %s t LEFT JOIN import_row r ON r.%s = t.id AND r.is_export = ?2"
        " LEFT JOIN import_sheet s ON s.id = r.sheet_id WHERE %s",
        key, key, kinds[importer->kind].table, origin_column(work->arena, importer->kind),
        is_other ? "its_key IS NOT r.key" : "its_key NOT NULL");
    return db_run(
        work, sql,
        ARGS(value_text(importer->sheet.file_name), value_number(importer_reads_export(importer))));
}

static bool fill_filter(Importer *importer)
{
    importer->key_filter = arena_alloc(importer->kept, FILTER_BYTES);
    Query query = query_begin(importer->work, "SELECT key FROM temp.known", NO_ARGS);
    while (query_next(&query)) {
        int64_t key = query_number(&query, 0);
        *filter_byte(importer, key) |= filter_bit(key);
    }
    return query_end(&query);
}

/* Where a record is; or for a template, its source. */
static const char *place_sql(KindId kind)
{
    switch (kind) {
    case KIND_MONSTER:
    case KIND_GEAR:
        return "ifnull(t.source, '')";
    case KIND_LOCATION:
        return "ifnull((SELECT name FROM zone WHERE id = t.zone_id), '')";
    case KIND_CHARACTER:
        return "ifnull((SELECT name FROM character_place JOIN location l ON l.id = location_id"
               " WHERE character_id = t.id), '')";
    case KIND_ITEM:
        return "coalesce((SELECT name FROM item b WHERE b.id = t.container_id),"
               " (SELECT name FROM character c WHERE c.id = t.holder_id),"
               " (SELECT name FROM location l WHERE l.id = t.location_id), '')";
    default:
        return "''";
    }
}

int64_t known_place_key(const Importer *importer, const Row *row)
{
    const char *place =
        kind_is(importer->kind, KIND_TEMPLATE) ? row->reading->texts[F_SOURCE] : NULL;
    for (const FieldId *field = reading_places; *field; field++) {
        place = text_or(place, row->reading->texts[*field]);
    }
    return row_key(unicode_fold(importer->work->arena, text_or(place, "")), row->key);
}

bool known_begin(Importer *importer)
{
    Work *work = importer->work;
    const char *name = kind_key_sql(work->arena, importer->kind);
    const char *by_name = text_format(work->arena, "row_key(%s, 0)", name);
    const char *by_stamp = text_format(work->arena, "row_key(%s, t.id)", name);
    const char *by_place =
        text_format(work->arena, "row_key(fold(%s), %s)", place_sql(importer->kind), by_name);
    return db_define(work, "row_key", 2, sql_row_key, NULL) &&
           db_run_script(work, "CREATE TEMP TABLE known"
                               " (key, is_foreign, id, digest, sheet_id, has_unread)") &&
           add_keys(importer, "r.key", false) && add_keys(importer, by_name, true) &&
           add_keys(importer, by_place, true) &&
           (!importer_reads_export(importer) || add_keys(importer, by_stamp, true)) &&
           db_run_script(work, "CREATE INDEX temp.known_by_key ON known (key, is_foreign, id);"
                               "CREATE INDEX temp.known_by_cells ON known (digest, is_foreign, id);"
                               "CREATE INDEX temp.known_by_id ON known (id)") &&
           fill_filter(importer);
}

bool known_end(Importer *importer)
{
    return db_run_script(importer->work,
                         "DROP TABLE temp.known; DROP TABLE IF EXISTS temp.stamped");
}

bool known_has(Importer *importer, int64_t key, bool *has)
{
    int64_t found = 0;
    bool ok =
        !may_be_known(importer, key) ||
        db_number(importer->work, "SELECT 1 FROM temp.known WHERE key = ?1", ARG_ID(key), &found);
    *has = found != 0;
    return ok;
}

/* Equal cells under other headers, or with another place given for all, are another thing. */
static bool can_hold_twins(const EarlierSheet *sheet)
{
    return !sheet->is_apart && (sheet->same_name || (sheet->same_headers && sheet->same_defaults));
}

bool known_claim_twin(Importer *importer, const Row *row, Twin *twin)
{
    Work *work = importer->work;
    *twin = (Twin){0};
    if (!may_be_known(importer, row_own_key(work->arena, row, importer->kind))) {
        return true;
    }
    for (;;) {
        Query query = query_begin(work,
                                  "SELECT id, sheet_id, has_unread FROM temp.known"
                                  " WHERE digest = ?1 ORDER BY is_foreign, id",
                                  ARG_ID(row->digest));
        int64_t id = query_next(&query) ? query_number(&query, 0) : 0;
        int64_t sheet_id = id ? query_number(&query, 1) : 0;
        bool has_unread = id && query_int(&query, 2);
        EarlierSheet *sheet = NULL;
        bool ok = query_end(&query) && (!id || provenance_sheet(importer, sheet_id, &sheet));
        if (!ok || !sheet) {
            return ok;
        }
        if (can_hold_twins(sheet)) {
            *twin = (Twin){id, sheet->same_recipe && !has_unread};
            sheet->shares_rows = true;
            return known_claim(importer, id);
        }
        if (!db_run(work, "UPDATE temp.known SET digest = NULL WHERE sheet_id = ?1",
                    ARG_ID(sheet_id))) {
            return false;
        }
    }
}

static bool stamp_records(Importer *importer)
{
    Work *work = importer->work;
    bool ok =
        db_run_script(work, "CREATE TEMP TABLE stamped (digest, id, PRIMARY KEY (digest, id))");
    Query query = query_begin(work, "SELECT DISTINCT id FROM temp.known", NO_ARGS);
    while (ok && query_next(&query)) {
        Scratch scratch = scratch_begin(work);
        int64_t id = query_number(&query, 0);
        TextList cells;
        Stamp stamp;
        ok = export_row(work, importer->kind, id, &cells) &&
             (!stamp_parse(cells.items[cells.count - 1], &stamp) ||
              db_run(work, "INSERT INTO temp.stamped VALUES (?1, ?2)",
                     ARGS(value_number(stamp.digest), value_number(id))));
        scratch_end(work, scratch);
    }
    importer->has_stamps = true;
    return query_end(&query) && ok;
}

bool known_claim_by_stamp(Importer *importer, const Row *row, int64_t *id)
{
    return (importer->has_stamps || stamp_records(importer)) &&
           db_number(importer->work,
                     "SELECT id FROM temp.stamped s WHERE digest = ?1"
                     " AND EXISTS (SELECT 1 FROM temp.known WHERE id = s.id) ORDER BY id <> ?2",
                     ARGS(value_number(row->stamp.digest), value_number(row->stamp.id)), id) &&
           known_claim(importer, *id);
}

bool known_candidates(Importer *importer, int64_t key, int most, ValueList *ids)
{
    return db_values(importer->work,
                     "SELECT id FROM temp.known WHERE key = ?1 ORDER BY is_foreign, id LIMIT ?2",
                     ARGS(value_number(key), value_number(most)), ids);
}

bool known_claim(Importer *importer, int64_t id)
{
    return db_run(importer->work, "DELETE FROM temp.known WHERE id = ?1", ARG_ID(id));
}
