#include "imported.h"

#include "campaign.h"

#include "import/import.h"
#include "import/row/row.h"
#include "model/field_value.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *path_holding(Input input)
{
    static FILE *file;
    file = file ? file : tmpfile();
    REQUIRE(file && ftruncate(fileno(file), 0) == 0);
    REQUIRE(pwrite(fileno(file), input.bytes, input.length, 0) == (ssize_t)input.length);
    return text_format(arena, "/dev/fd/%d", fileno(file));
}

/* The row is kept in the campaign as packed text, from which a later import reads it again. */
static void check_cells(TextList cells)
{
    REQUIRE(cells.count <= COLUMNS_MAX);
    TextList unpacked = origin_unpack(arena, origin_pack(arena, cells));
    for (size_t i = 0; i < cells.count; i++) {
        REQUIRE(is_utf8(cells.items[i]));
        const char *kept =
            text_replace(arena, cells.items[i], "\x1F", " "); /* it parts the cells */
        REQUIRE_SAME(i < unpacked.count ? unpacked.items[i] : "", kept);
    }
}

/* A value that a field takes is printed in a form that it takes again. */
static void check_field(Work *work, FieldId field, const char *text)
{
    REQUIRE(is_utf8(text));
    if (fields[field].type == TYPE_REFERENCE) {
        return;
    }
    Value value;
    if (!field_parse(work, field, text, &value)) {
        REQUIRE(is_refusal(work->error));
        return;
    }
    const char *printed = field_format(arena, field, value);
    REQUIRE_DONE(field_parse(work, field, printed, &value), work->error);
    REQUIRE_SAME(field_format(arena, field, value), printed);
}

static void check_reading(Work *work, const Reading *reading)
{
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (reading->texts[field]) {
            check_field(work, field, reading->texts[field]);
        }
    }
    for (size_t i = 0; i < reading->remarks.count; i++) {
        REQUIRE(*reading->remarks.items[i].reason && is_utf8(reading->remarks.items[i].reason));
    }
}

static Recipe recipe_of(const Source *source)
{
    static const Vocabulary *vocabulary;
    if (!vocabulary) {
        Error error = {0};
        Work work = sample_work(&error);
        work.arena = lasting_arena();
        REQUIRE_DONE(vocabulary_load(&work, &vocabulary), &error);
    }
    Recipe recipe = {.context = {source->kind, recipe_style(&source->sheet, NULL), vocabulary},
                     .columns = source->sheet.columns};
    recipe_complete(arena, &recipe, source->name);
    return recipe;
}

/* Rows lie in the file, in order, and do not overlap. */
static void check_rows(Work *work, const Source *source)
{
    Recipe recipe = recipe_of(source);
    RowShape shape = row_shape_of(arena, source->kind, &source->sheet);
    SourcePass pass = source_pass_begin(source);
    FileRow last = {0};
    for (Row row = {0}; source_pass_next(&pass, arena, &row.file, work->error) && row.file.line;
         row = (Row){0}) {
        REQUIRE(row.file.line >= last.line && row.file.start >= last.end);
        REQUIRE_WITHIN(row.file.end, row.file.start, text_file_size(source->file));
        last = row.file;
        check_cells(row.file.cells);
        row_read(work, &recipe, source->stat_blocks ? NULL : &shape, &row);
        REQUIRE(row.file.problem ? is_utf8(row.file.problem) : row.reading != NULL);
        if (row.reading) {
            check_reading(work, row.reading);
        }
    }
    source_pass_end(&pass);
}

/* The schema's own checks are a last defence: a row is refused in words before it meets them. */
static bool check_note(Arena *scratch, const Note *note, void *context)
{
    (void)scratch;
    (void)context;
    REQUIRE(is_utf8(note->reason));
    REQUIRE_UNSAID(note->reason, "constraint failed");
    return true;
}

static void check_writing(Work *work, const Source *source)
{
    Game game = {.work = work, .unrecorded = true};
    ImportResult result = {0};
    REQUIRE_DONE(game_begin(&game), work->error);
    if (!import_run(&game, source, &(ImportOptions){0}, &result)) {
        REQUIRE_DONE(is_refusal(work->error), work->error);
        REQUIRE_UNSAID(work->error->message, "constraint failed");
    }
    REQUIRE_DONE(note_log_visit(&result.rejected, check_note, NULL, work->error) &&
                     note_log_visit(&result.warnings, check_note, NULL, work->error),
                 work->error);
    import_result_close(&result);
    game_abandon(&game);
}

void check_import(Input file, SourceRequest request, bool writes)
{
    Error error = {0};
    Work work = sample_work(&error);
    Source source;
    if (!source_open(&work, path_holding(file), &request, &source)) {
        REQUIRE_DONE(is_refusal(&error), &error);
    } else if (writes) {
        check_writing(&work, &source);
    } else {
        check_rows(&work, &source);
    }
    source_close(&source);
}
