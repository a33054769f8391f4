#include "import/known.h"

#include "import/provenance.h"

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

/* `condition` picks the records for which this key is one more. */
static bool add_keys(Importer *importer, const char *key, const char *condition)
{
    Work *work = importer->work;
    const char *sql =
        text_format(work->arena,
                    "INSERT INTO temp.known (key, is_foreign, id, digest, sheet_id, has_unread)"
                    " SELECT %s AS its_key, s.file_name IS NOT ?1, t.id,"
                    "  iif(%s = r.key, row_key(r.cells, 0), NULL), r.sheet_id, r.unread NOT NULL"
                    " FROM %s t LEFT JOIN import_row r ON r.%s = t.id"
                    " LEFT JOIN import_sheet s ON s.id = r.sheet_id WHERE %s",
                    key, key, kinds[importer->kind].table,
                    origin_column(work->arena, importer->kind), condition);
    return db_run(work, sql, ARGS(value_text(importer->sheet.file_name)));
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

bool known_begin(Importer *importer)
{
    Work *work = importer->work;
    const char *name = kind_key_sql(work->arena, importer->kind);
    const char *by_name = text_format(work->arena, "row_key(%s, 0)", name);
    const char *by_stamp = text_format(work->arena, "row_key(%s, t.id)", name);
    const char *is_another = "its_key IS NOT r.key";
    return db_define(work, "row_key", 2, sql_row_key, NULL) &&
           db_run_script(work, "CREATE TEMP TABLE known"
                               " (key, is_foreign, id, digest, sheet_id, has_unread)") &&
           add_keys(importer, "r.key", "r.key NOT NULL") &&
           add_keys(importer, by_name, is_another) &&
           (!importer_reads_export(importer) || add_keys(importer, by_stamp, is_another)) &&
           db_run_script(work, "CREATE INDEX temp.known_by_key ON known (key, is_foreign, id);"
                               "CREATE INDEX temp.known_by_cells ON known (digest, is_foreign, id);"
                               "CREATE INDEX temp.known_by_id ON known (id)") &&
           fill_filter(importer);
}

bool known_end(Importer *importer)
{
    return db_run_script(importer->work, "DROP TABLE temp.known");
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
    return !sheet->other_source &&
           (sheet->same_name || (sheet->same_headers && sheet->same_defaults));
}

bool known_claim_twin(Importer *importer, const Row *row, Twin *twin)
{
    Work *work = importer->work;
    *twin = (Twin){0};
    if (!may_be_known(importer, row_own_key(work->arena, row, importer->kind))) {
        return true;
    }
    bool ok = true;
    Query query = query_begin(
        work,
        "SELECT id, sheet_id, has_unread FROM temp.known WHERE digest = ?1 ORDER BY is_foreign, id",
        ARG_ID(row->digest));
    while (ok && !twin->id && query_next(&query)) {
        EarlierSheet *sheet = NULL;
        ok = provenance_sheet(importer, query_number(&query, 1), &sheet);
        if (ok && can_hold_twins(sheet)) {
            *twin = (Twin){query_number(&query, 0), sheet->same_recipe && !query_int(&query, 2)};
            sheet->shares_rows = true;
        }
    }
    return query_end(&query) && ok && (!twin->id || known_claim(importer, twin->id));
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
