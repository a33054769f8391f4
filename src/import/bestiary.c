#include "import/bestiary.h"

#include "base/file.h"
#include "base/unicode.h"

static const char *name_of(Arena *arena, const BestiaryImport *import)
{
    return text_equal(import->path, "-") ? "standard input"
                                         : unicode_printable(arena, file_name(import->path));
}

static bool check_outcome(const BestiaryImport *import, Error *error)
{
    const ImportResult *result = &import->result;
    bool none_taken = result->imported + result->unchanged == 0;
    if (result->rejected.count == 0) {
        return !none_taken || FAIL(error, "there are no rows under the header");
    }
    const ImportNote *first = &result->rejected.items[0];
    return (!none_taken && !import->strict) ||
           FAIL(error, "line %d: %s. Rows rejected: %zu; nothing was imported", first->line,
                first->reason, result->rejected.count);
}

bool bestiary_import(Game *game, BestiaryImport *import)
{
    Work *work = game->work;
    const char *name = name_of(work->arena, import);
    if (!assignments_get(import->defaults, F_SOURCE)) {
        assignments_set(work->arena, &import->defaults, F_SOURCE, name);
    }
    ImportRequest request = {.kind = KIND_MONSTER,
                             .bytes = buffer_text(import->content),
                             .length = import->content->length,
                             .defaults = import->defaults};
    if (!import_csv(game, &request, &import->result) || !check_outcome(import, work->error)) {
        return work->error->kind == ERROR_REFUSED && FAIL_WITHIN(work->error, "%s", name);
    }
    import->undo_label =
        text_format(work->arena, "import %d monsters from %s", import->result.imported, name);
    return true;
}

static void add_line(Arena *arena, Summary *summary, bool is_heading, const char *text)
{
    LIST_PUSH(arena, summary, (SummaryLine){is_heading, text});
}

static void add_notes(Arena *arena, Summary *summary, const char *heading, ImportNotes notes,
                      size_t shown)
{
    if (notes.count > 0) {
        add_line(arena, summary, true, text_format(arena, "%s: %zu", heading, notes.count));
    }
    for (size_t i = 0; i < notes.count && i < shown; i++) {
        add_line(arena, summary, false,
                 text_format(arena, "line %d: %s", notes.items[i].line, notes.items[i].reason));
    }
    if (notes.count > shown) {
        size_t rest = notes.count - shown;
        add_line(arena, summary, false,
                 text_format(arena, "and %zu more; --format json lists them all", rest));
    }
}

static TextList unread_headers(Arena *arena, ImportColumns columns)
{
    TextList unread = {0};
    for (size_t i = 0; i < columns.count; i++) {
        if (!columns.items[i].field && *columns.items[i].header) {
            LIST_PUSH(arena, &unread, columns.items[i].header);
        }
    }
    return unread;
}

Summary bestiary_summary(Arena *arena, const BestiaryImport *import, size_t notes_shown)
{
    const ImportResult *result = &import->result;
    Summary summary = {0};
    add_line(arena, &summary, false,
             text_format(arena, "Imported %s monster%s from %s.",
                         text_thousands(arena, result->imported), result->imported == 1 ? "" : "s",
                         name_of(arena, import)));
    if (result->unchanged > 0) {
        add_line(arena, &summary, false,
                 text_format(arena, "Already there, and left alone: %s.",
                             text_thousands(arena, result->unchanged)));
    }
    TextList unread = unread_headers(arena, result->columns);
    if (unread.count > 0) {
        add_line(arena, &summary, true, "Columns kept only in each monster's `original`");
        add_line(arena, &summary, false, text_join(arena, unread, ", "));
    }
    add_notes(arena, &summary, "Rejected rows", result->rejected, notes_shown);
    add_notes(arena, &summary, "Warnings", result->warnings, notes_shown);
    return summary;
}
