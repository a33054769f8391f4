#include "import/file/spreadsheet.h"

#include "import/file/separator.h"
#include "import/header/column_guess.h"
#include "model/export_stamp.h"

#include <string.h>

enum {
    SAMPLE_BYTES = 1 << 20
};

/* Reads the header again, to learn the line that follows it. */
static bool take_header(Work *work, const FileRow *found, Spreadsheet *sheet)
{
    CsvDialect dialect = {.separator = sheet->separator};
    CsvStream *stream =
        csv_stream_new(sheet->file, dialect, (TextPlace){found->start, found->line});
    bool ok = csv_stream_next(stream, work->arena, &sheet->header, work->error);
    sheet->first_line = csv_stream_place(stream).line;
    csv_stream_free(stream);
    sheet->is_export = text_list_has(sheet->header.cells, STAMP_HEADER);
    return ok;
}

static bool note_padding(Work *work, Spreadsheet *sheet)
{
    const char *text = NULL;
    if (!text_file_slice(work->arena, sheet->file, sheet->header.start, sheet->header.end, &text,
                         work->error)) {
        return false;
    }
    const char *separator = strchr(text, sheet->separator);
    sheet->is_padded = separator && separator[1] == ' ';
    return true;
}

static void start_without_header(TextPlace start, Spreadsheet *sheet)
{
    sheet->header = (FileRow){.start = start.offset, .end = start.offset};
    sheet->first_line = start.line;
}

static bool find_start(Work *work, const Opening *opening, HeaderWish wish, Spreadsheet *sheet)
{
    const FileRow *found = &opening->rows.items[opening->header.index];
    if (wish == HEADER_ABSENT || opening->header.is_data) {
        start_without_header((TextPlace){found->start, found->line}, sheet);
        return true;
    }
    sheet->has_header = true;
    sheet->header_guessed = opening->header.matches == 0;
    const FileRow *skipped = header_row_data_above(opening->rows, opening->header.index);
    if (skipped) {
        sheet->doubt = text_format(
            work->arena,
            "line %d looks like data, but is above the header on line %d and is skipped",
            skipped->line, found->line);
    }
    return take_header(work, found, sheet) && note_padding(work, sheet);
}

static void widen(Arena *arena, FileColumns *columns, size_t width)
{
    while (columns->count < width) {
        LIST_PUSH(arena, columns, (FileColumn){.header = ""});
    }
}

static bool take_samples(Work *work, Spreadsheet *sheet)
{
    RowReader *reader = row_reader_new(sheet);
    FileRow row = {0};
    bool ok = true;
    while (sheet->samples.count < SAMPLE_ROWS && row.end - sheet->header.end < SAMPLE_BYTES) {
        ok = row_reader_next(reader, work->arena, &row, work->error);
        if (!ok || !row.line) {
            break;
        }
        LIST_PUSH(work->arena, &sheet->samples, row);
    }
    row_reader_free(reader);
    return ok;
}

bool spreadsheet_examine(Work *work, const TextFile *file, KindId kind, HeaderWish wish,
                         TextList named, Spreadsheet *sheet)
{
    Arena *arena = work->arena;
    KnownHeaders known = {alias_table_load(arena, kind), named};
    Opening opening;
    if (!separator_find(work, file, wish == HEADER_SOUGHT ? &known : NULL, &opening)) {
        return false;
    }
    /* A GM who maps columns by hand has said which way the table lies. */
    if (wish == HEADER_SOUGHT && named.count == 0 &&
        header_row_is_sideways(arena, &known, opening.rows, opening.header)) {
        return FAIL(
            work->error,
            "the sheet lies sideways, with the names of fields down its first column. "
            "Transpose it (in a spreadsheet: Paste Special), so that they are its first row");
    }
    *sheet = (Spreadsheet){.file = file, .separator = opening.separator};
    if (!find_start(work, &opening, wish, sheet)) {
        return false;
    }
    TextList headers = sheet->header.cells;
    sheet->watch = sheet->has_header ? header_watch_new(arena, known.aliases, headers) : NULL;
    widen(arena, &sheet->columns, sheet->has_header ? headers.count : opening.width);
    if (!take_samples(work, sheet)) {
        return false;
    }
    for (size_t i = 0; i < headers.count; i++) {
        sheet->columns.items[i].header = headers.items[i];
    }
    for (size_t i = 0; !sheet->has_header && i < sheet->samples.count; i++) {
        const FileRow *sample = &sheet->samples.items[i];
        widen(arena, &sheet->columns, sample->problem ? 1 : sample->cells.count);
    }
    if (sheet->is_export) {
        sheet->language = "en";
        columns_match_keys(arena, kind, sheet->columns);
    } else {
        sheet->language = columns_language(arena, known.aliases, sheet->columns);
        columns_guess(arena, known.aliases, sheet->language, sheet->samples, sheet->columns);
    }
    return true;
}
