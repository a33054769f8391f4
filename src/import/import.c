#include "import/importer.h"

#include "import/cell.h"
#include "import/encoding.h"
#include "model/origin.h"
#include "model/rulebook_load.h"

#include <string.h>

const char *importer_cell(const Importer *importer, FieldId field)
{
    const ImportColumns *columns = &importer->result->columns;
    const TextList *cells = &importer->row.cells;
    Buffer joined = {.arena = importer->work->arena};
    for (size_t i = 0; i < columns->count && i < cells->count; i++) {
        bool counts = field == F_NAME ? *cells->items[i] != '\0' : !cell_is_blank(cells->items[i]);
        if (columns->items[i].field == field && counts) {
            buffer_separate(&joined, text_or(columns->items[i].joint, "; "));
            buffer_add(&joined, cells->items[i]);
        }
    }
    return text_or(joined.bytes, "");
}

void importer_warn(Importer *importer, FieldId field, const char *reason)
{
    ImportNote note = {.line = importer->row.line, .reason = text_copy(importer->kept, reason)};
    const ImportColumns *columns = &importer->result->columns;
    for (size_t i = 0; field && !note.column && i < columns->count; i++) {
        if (columns->items[i].field == field) {
            note.column = columns->items[i].header;
            note.value = text_copy(importer->kept, importer_cell(importer, field));
        }
    }
    LIST_PUSH(importer->kept, &importer->result->warnings, note);
}

/* A cell under no header means that the row was split where it should not have been. */
static bool check_shape(Importer *importer)
{
    const CsvRow *row = &importer->row;
    const ImportColumns *columns = &importer->result->columns;
    if (row->problem) {
        return FAIL(importer->work->error, "%s", row->problem);
    }
    size_t headed = columns->count;
    while (headed > 0 && !*columns->items[headed - 1].header) {
        headed--;
    }
    for (size_t i = headed; i < row->cells.count; i++) {
        if (*row->cells.items[i]) {
            return FAIL(importer->work->error,
                        "it has more cells than the header, so its columns may have shifted");
        }
    }
    if (text_equal(origin_pack(importer->work->arena, row->cells), importer->headers)) {
        return FAIL(importer->work->error, "it repeats the header");
    }
    if (row->cells.count < headed) {
        importer_warn(importer, F_NONE, "the row has fewer cells than the header");
    }
    return true;
}

static bool import_row(Importer *importer)
{
    bool is_monster = importer->request->kind == KIND_MONSTER;
    if (check_shape(importer) &&
        (is_monster ? import_monster_row(importer) : import_world_row(importer))) {
        return true;
    }
    const Error *error = importer->work->error;
    ImportNote note = {.line = importer->row.line,
                       .reason = text_copy(importer->kept, error->message)};
    LIST_PUSH(importer->kept, &importer->result->rejected, note);
    return error->kind == ERROR_REFUSED;
}

static bool read_header(Importer *importer, CsvReader *reader)
{
    Work *work = importer->work;
    const ImportRequest *request = importer->request;
    ImportColumns *columns = &importer->result->columns;
    const char *text = NULL;
    if (!encoding_decode(work->arena, request->bytes, request->length, &text, work->error)) {
        return false;
    }
    if (!header_find(work->arena, text, request->kind, reader, columns)) {
        return FAIL(work->error,
                    "no header row was found: none of the first rows has a column called %s",
                    fields[kinds[request->kind].fields[0]].label);
    }
    if (request->kind == KIND_MONSTER && !columns_have(*columns, F_CR) &&
        !columns_have(*columns, F_XP_AWARD) && !columns_have(*columns, F_MAX_HP) &&
        !columns_have(*columns, F_AC)) {
        return FAIL(work->error, "this is not a bestiary: its header has no CR, XP, HP or AC");
    }
    TextList headers = {0};
    for (size_t i = 0; i < columns->count; i++) {
        LIST_PUSH(work->arena, &headers, columns->items[i].header);
    }
    importer->headers = origin_pack(work->arena, headers);
    return true;
}

/* A bad default is the command's fault, and would otherwise be blamed on every row. */
static bool check_defaults(Work *work, const ImportRequest *request)
{
    return assignments_apply(work, record_new(work->arena, request->kind), request->defaults);
}

bool import_csv(Game *game, const ImportRequest *request, ImportResult *result)
{
    Work *work = game->work;
    Importer importer = {
        .game = game, .work = work, .request = request, .result = result, .kept = work->arena};
    CsvReader reader;
    *result = (ImportResult){0};
    bool ok =
        check_defaults(work, request) && read_header(&importer, &reader) && rulebook_load(work);
    if (ok && request->kind == KIND_MONSTER) {
        ok = db_number(work, "SELECT max(id) FROM monster", NO_ARGS, &importer.last_old_id);
    }
    for (bool more = true; ok && more;) {
        Scratch scratch = scratch_begin(work);
        more = csv_reader_next(&reader, work->arena, &importer.row);
        ok = !more || import_row(&importer);
        scratch_end(work, scratch);
    }
    return ok;
}
