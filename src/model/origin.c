#include "model/origin.h"

#include <string.h>

#define SEPARATOR "\x1f"

bool origin_applies(KindId kind)
{
    return kind_is(kind, KIND_MANY) || kind == KIND_ZONE || kind == KIND_EXIT;
}

const char *origin_column(Arena *arena, KindId kind)
{
    return text_format(arena, "%s_id", kinds[kind].name);
}

const char *origin_pack(Arena *arena, TextList cells)
{
    size_t size = 1;
    for (size_t i = 0; i < cells.count; i++) {
        size += strlen(cells.items[i]) + 1;
    }
    char *packed = arena_alloc(arena, size);
    char *end = packed;
    for (size_t i = 0; i < cells.count; i++) {
        for (const char *at = cells.items[i]; *at; at++) {
            *end++ = (char)(*at == *SEPARATOR ? ' ' : *at);
        }
        *end++ = *SEPARATOR;
    }
    /* Spreadsheets add and drop empty columns at the end as they please. */
    while (end > packed && end[-1] == *SEPARATOR) {
        *--end = '\0';
    }
    return packed;
}

TextList origin_unpack(Arena *arena, const char *packed)
{
    TextList cells = {0};
    while (packed && *packed) {
        const char *end = packed + strcspn(packed, SEPARATOR);
        LIST_PUSH(arena, &cells, text_slice(arena, packed, end));
        packed = *end ? end + 1 : end;
    }
    return cells;
}

bool origin_save_sheet(Work *work, const OriginSheet *sheet, int64_t *id)
{
    Args args = ARGS(value_text(sheet->file_name), value_text(sheet->headers),
                     value_text(sheet->recipe), value_number(sheet->is_export));
    return db_number(work,
                     "SELECT id FROM import_sheet"
                     " WHERE (file_name, headers, recipe, is_export) = (?1, ?2, ?3, ?4)",
                     args, id) &&
           (*id != 0 || db_number(work,
                                  "INSERT INTO import_sheet (file_name, headers, recipe, is_export)"
                                  " VALUES (?1, ?2, ?3, ?4) RETURNING id",
                                  args, id));
}

bool origin_load_sheet(Work *work, int64_t id, OriginSheet *sheet)
{
    Query query = query_begin(
        work, "SELECT file_name, headers, recipe, is_export FROM import_sheet WHERE id = ?1",
        ARG_ID(id));
    *sheet = (OriginSheet){0};
    if (query_next(&query)) {
        *sheet = (OriginSheet){query_text(&query, 0), query_text(&query, 1), query_text(&query, 2),
                               query_int(&query, 3)};
    }
    return query_end(&query);
}

TextList origin_columns(Arena *arena, KindId kind)
{
    const char *names[] = {text_format(arena, "\"%s\"", origin_column(arena, kind)),
                           "\"sheet_id\"",
                           "\"key\"",
                           "\"cells\"",
                           "\"unread\"",
                           "\"is_export\"",
                           NULL};
    return text_list_of(arena, names);
}

bool origin_save(Work *work, KindId kind, int64_t id, const Origin *origin)
{
    const char *insert =
        db_insert_sql(work->arena, ORIGIN_TABLE, origin_columns(work->arena, kind));
    const char *sql = text_format(
        work->arena,
        "%s ON CONFLICT DO UPDATE SET (sheet_id, key, cells, unread) = (?2, ?3, ?4, ?5)", insert);
    return db_run(work, sql, ORIGIN_VALUES(id, origin));
}

bool origin_load(Work *work, KindId kind, int64_t id, bool is_export, Origin *origin)
{
    const char *sql = text_format(
        work->arena,
        "SELECT sheet_id, key, cells, unread FROM import_row WHERE %s = ?1 AND is_export = ?2",
        origin_column(work->arena, kind));
    Query query = query_begin(work, sql, ARGS(value_number(id), value_number(is_export)));
    *origin = (Origin){0};
    if (query_next(&query)) {
        *origin = (Origin){query_number(&query, 0), query_number(&query, 1), query_text(&query, 2),
                           query_text(&query, 3), is_export};
    }
    return query_end(&query);
}

static void keep_filled(Arena *arena, TextList all_headers, TextList all_cells, TextList *headers,
                        TextList *cells)
{
    for (size_t i = 0; i < all_cells.count; i++) {
        const char *header = i < all_headers.count ? all_headers.items[i] : "";
        if (!*all_cells.items[i]) {
            continue;
        }
        if (!*header || text_list_has(*headers, header)) {
            header = text_format(arena, "%s%scolumn %zu", header, *header ? ", " : "", i + 1);
        }
        LIST_PUSH(arena, headers, header);
        LIST_PUSH(arena, cells, all_cells.items[i]);
    }
}

static bool read_exported(Work *work, TextList *headers, TextList *cells)
{
    const char *json = NULL;
    for (size_t i = 0; i < headers->count; i++) {
        json = text_equal(headers->items[i], "original") ? cells->items[i] : json;
    }
    *headers = *cells = (TextList){0};
    Query query = query_begin(work,
                              "SELECT key, value FROM json_each(iif(json_valid(?1), ?1, '{}'))"
                              " WHERE type = 'text' AND key NOT NULL",
                              ARGS(value_text(json)));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, headers, query_text(&query, 0));
        LIST_PUSH(work->arena, cells, query_text(&query, 1));
    }
    return query_end(&query);
}

bool origin_cells(Work *work, KindId kind, int64_t id, TextList *headers, TextList *cells)
{
    Arena *arena = work->arena;
    Origin origin;
    OriginSheet sheet = {0};
    *headers = *cells = (TextList){0};
    if (!origin_load(work, kind, id, false, &origin) ||
        (!origin.sheet_id && !origin_load(work, kind, id, true, &origin)) ||
        (origin.sheet_id && !origin_load_sheet(work, origin.sheet_id, &sheet))) {
        return false;
    }
    keep_filled(arena, origin_unpack(arena, sheet.headers), origin_unpack(arena, origin.cells),
                headers, cells);
    return !sheet.is_export || read_exported(work, headers, cells);
}
