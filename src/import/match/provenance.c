#include "import/match/provenance.h"

#include "base/unicode.h"

#include <string.h>

static const char *pack_unread(Arena *arena, KindId kind, const Row *row)
{
    TextList entries = {0};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        const char *last_given = assignments_get(row->unread, *field);
        if (last_given || row->reading->unreadable[*field]) {
            LIST_PUSH(arena, &entries,
                      text_format(arena, "%s%s%s", fields[*field].key, last_given ? "=" : "",
                                  text_or(last_given, "")));
        }
    }
    return entries.count > 0 ? origin_pack(arena, entries) : NULL;
}

static Assignments unpack_unread(Arena *arena, KindId kind, const char *packed)
{
    Assignments unread = {0};
    TextList entries = origin_unpack(arena, packed);
    for (size_t i = 0; i < entries.count; i++) {
        const char *end = entries.items[i] + strcspn(entries.items[i], "=");
        assignments_set(arena, &unread, kind_field(kind, text_slice(arena, entries.items[i], end)),
                        *end ? end + 1 : NULL);
    }
    return unread;
}

static bool save_sheet(Importer *importer)
{
    return importer->sheet_id ||
           origin_save_sheet(importer->work, &importer->sheet, &importer->sheet_id);
}

bool provenance_of_row(Importer *importer, const Row *row, Origin *origin)
{
    Work *work = importer->work;
    if (!save_sheet(importer)) {
        return false;
    }
    *origin = (Origin){.sheet_id = importer->sheet_id,
                       .key = row_own_key(work->arena, row, importer->kind),
                       .cells = row->packed,
                       .is_export = importer_reads_export(importer),
                       .unread = pack_unread(work->arena, importer->kind, row)};
    return true;
}

bool provenance_keep(Importer *importer, const Row *row, int64_t id)
{
    Origin origin;
    return importer->options->builtin || !origin_applies(importer->kind) ||
           (provenance_of_row(importer, row, &origin) &&
            origin_save(importer->work, importer->kind, id, &origin));
}

bool provenance_keep_name(Importer *importer, KindId kind, Value record)
{
    Work *work = importer->work;
    int64_t key = row_key(unicode_fold(work->arena, record.text), 0);
    return save_sheet(importer) && origin_save(work, kind, record.number,
                                               &(Origin){importer->sheet_id, key, "", NULL, false});
}

bool provenance_add_unread(Importer *importer, int64_t id, FieldId field)
{
    Work *work = importer->work;
    Origin origin;
    if (!origin_load(work, importer->kind, id, importer_reads_export(importer), &origin)) {
        return false;
    }
    TextList entries = origin_unpack(work->arena, origin.unread);
    LIST_PUSH(work->arena, &entries, fields[field].key);
    origin.unread = origin_pack(work->arena, entries);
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

static bool differ_in(Assignments a, Assignments b, FieldId field)
{
    const char *first = assignments_get(a, field);
    const char *second = assignments_get(b, field);
    return first && second && !text_equal_nocase(first, second);
}

static void compare(const Importer *importer, const OriginSheet *stored, EarlierSheet *sheet)
{
    const OriginSheet *own = &importer->sheet;
    sheet->same_name =
        source_is_named(importer->source) && text_equal(stored->file_name, own->file_name);
    sheet->same_headers = text_equal(stored->headers, own->headers);
    sheet->same_defaults = same_assignments(sheet->recipe.defaults, importer->recipe.defaults);
    sheet->same_recipe = sheet->same_headers && text_equal(stored->recipe, own->recipe);
    sheet->is_apart = differ_in(sheet->recipe.defaults, importer->recipe.defaults, F_SOURCE);
    for (const FieldId *place = reading_places; *place; place++) {
        sheet->is_apart |= differ_in(sheet->recipe.defaults, importer->recipe.defaults, *place);
    }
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
    if (!origin_load(work, importer->kind, id, importer_reads_export(importer), &origin) ||
        (origin.sheet_id && !provenance_sheet(importer, origin.sheet_id, sheet))) {
        return false;
    }
    if (!*sheet) {
        return true;
    }
    Row *old = ARENA_NEW(work->arena, Row);
    old->file.cells = origin_unpack(work->arena, origin.cells);
    old->unread = unpack_unread(work->arena, importer->kind, origin.unread);
    row_read(work, &(*sheet)->recipe, NULL, old);
    *row = old->file.problem ? NULL : old;
    *sheet = *row ? *sheet : NULL;
    return true;
}
