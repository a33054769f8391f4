#include "import/file/spreadsheet.h"

#include "import/file/csv_stream.h"

#include <string.h>

struct RowReader {
    Arena *arena;
    CsvStream *stream;
    TextList header;
};

RowReader *row_reader_new(const Spreadsheet *sheet)
{
    CsvDialect dialect = {sheet->separator, sheet->columns.count, sheet->is_export};
    TextPlace start = {sheet->header.end, sheet->first_line};
    Arena *arena = arena_new();
    RowReader *reader = ARENA_NEW(arena, RowReader);
    *reader = (RowReader){arena, csv_stream_new(sheet->file, dialect, start), sheet->header.cells};
    return reader;
}

void row_reader_free(RowReader *reader)
{
    if (reader) {
        csv_stream_free(reader->stream);
        arena_free(reader->arena);
    }
}

/* As it does where pages or files were joined. */
static bool repeats_header(const RowReader *reader, TextList cells)
{
    if (cells.count != reader->header.count) {
        return false;
    }
    for (size_t i = 0; i < cells.count; i++) {
        if (!text_equal(cells.items[i], reader->header.items[i])) {
            return false;
        }
    }
    return true;
}

/* Empty but for the dashes that underline a header, or the fence of a block, as in Markdown. */
static bool is_ruled_line(TextList cells)
{
    for (size_t i = 0; i < cells.count; i++) {
        const char *cell = cells.items[i];
        size_t length = strspn(cell, "-=:+`");
        if (cell[length] || length == 1) {
            return false;
        }
    }
    return true;
}

bool row_reader_next(RowReader *reader, Arena *arena, FileRow *row, Error *error)
{
    do {
        if (!csv_stream_next(reader->stream, arena, row, error)) {
            return false;
        }
    } while (row->line && (repeats_header(reader, row->cells) || is_ruled_line(row->cells)));
    return true;
}
