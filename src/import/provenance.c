#include "import/provenance.h"

static const char *unread_keys(Arena *arena, KindId kind, const Reading *reading)
{
    Buffer keys = {.arena = arena};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (reading->unreadable[*field]) {
            buffer_separate(&keys, ";");
            buffer_add(&keys, fields[*field].key);
        }
    }
    return keys.length > 0 ? buffer_text(&keys) : NULL;
}

bool provenance_of_row(Importer *importer, const Row *row, Origin *origin)
{
    Work *work = importer->work;
    if (!importer->sheet_id && !origin_save_sheet(work, &importer->sheet, &importer->sheet_id)) {
        return false;
    }
    *origin = (Origin){.sheet_id = importer->sheet_id,
                       .key = row_own_key(work->arena, row, importer->kind),
                       .cells = row->packed,
                       .unread = unread_keys(work->arena, importer->kind, row->reading)};
    return true;
}

bool provenance_keep(Importer *importer, const Row *row, int64_t id)
{
    Origin origin;
    return importer->options->builtin || (provenance_of_row(importer, row, &origin) &&
                                          origin_save(importer->work, importer->kind, id, &origin));
}

bool provenance_add_unread(Importer *importer, int64_t id, FieldId field)
{
    Work *work = importer->work;
    Origin origin;
    if (!origin_load(work, importer->kind, id, &origin)) {
        return false;
    }
    origin.unread =
        text_format(work->arena, "%s;%s", text_or(origin.unread, ""), fields[field].key);
    return !origin.sheet_id || origin_save(work, importer->kind, id, &origin);
}

static bool same_assignments(Assignments a, Assignments b)
{
    for (size_t i = 0; i < a.count; i++) {
        if (!text_equal(a.items[i].text, assignments_get(b, a.items[i].field))) {
            return false;
        }
    }
    return a.count == b.count;
}

static void compare(const Importer *importer, const OriginSheet *stored, EarlierSheet *sheet)
{
    const OriginSheet *own = &importer->sheet;
    const char *old_source = assignments_get(sheet->recipe.defaults, F_SOURCE);
    const char *new_source = assignments_get(importer->recipe.defaults, F_SOURCE);
    sheet->same_name =
        source_is_named(importer->source) && text_equal(stored->file_name, own->file_name);
    sheet->same_headers = text_equal(stored->headers, own->headers);
    sheet->same_defaults = same_assignments(sheet->recipe.defaults, importer->recipe.defaults);
    sheet->same_recipe = sheet->same_headers && text_equal(stored->recipe, own->recipe);
    sheet->other_source = old_source && new_source && !text_equal_nocase(old_source, new_source);
}

bool provenance_sheet(Importer *importer, int64_t sheet_id, EarlierSheet **sheet)
{
    for (size_t i = 0; i < importer->earlier.count; i++) {
        *sheet = importer->earlier.items[i];
        if ((*sheet)->id == sheet_id) {
            return true;
        }
    }
    Work lasting = *importer->work;
    lasting.arena = importer->kept;
    OriginSheet stored;
    if (!origin_load_sheet(&lasting, sheet_id, &stored)) {
        return false;
    }
    *sheet = ARENA_NEW(importer->kept, EarlierSheet);
    (*sheet)->id = sheet_id;
    (*sheet)->recipe =
        recipe_of_sheet(&lasting, importer->kind, importer->recipe.context.vocabulary, &stored);
    compare(importer, &stored, *sheet);
    LIST_PUSH(importer->kept, &importer->earlier, *sheet);
    return true;
}

bool provenance_load(Importer *importer, int64_t id, EarlierSheet **sheet, Row **row)
{
    Work *work = importer->work;
    Origin origin;
    *sheet = NULL;
    *row = NULL;
    if (!origin_load(work, importer->kind, id, &origin) ||
        (origin.sheet_id && !provenance_sheet(importer, origin.sheet_id, sheet))) {
        return false;
    }
    if (!*sheet) {
        return true;
    }
    Row *old = ARENA_NEW(work->arena, Row);
    old->file.cells = origin_unpack(work->arena, origin.cells);
    old->unread = origin.unread;
    row_read(work, &(*sheet)->recipe, NULL, old);
    *row = old->file.problem ? NULL : old;
    *sheet = *row ? *sheet : NULL;
    return true;
}
