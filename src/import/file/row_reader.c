#include "import/file/spreadsheet.h"

#include "import/file/csv_stream.h"

#include <string.h>

struct RowReader {
    Arena *arena;
    Arena *scratch; /* for one row */
    CsvStream *stream;
    const HeaderWatch *watch; /* NULL without a header */
    int other_header;         /* the line that heads the table being read, or 0 in the first */
};

RowReader *row_reader_new(const Spreadsheet *sheet)
{
    CsvDialect dialect = {sheet->separator, sheet->columns.count, sheet->is_export,
                          sheet->is_padded};
    TextPlace start = {sheet->header.end, sheet->first_line};
    Arena *arena = arena_new();
    RowReader *reader = ARENA_NEW(arena, RowReader);
    *reader = (RowReader){.arena = arena,
                          .scratch = arena_new(),
                          .stream = csv_stream_new(sheet->file, dialect, start),
                          .watch = sheet->watch};
    return reader;
}

void row_reader_free(RowReader *reader)
{
    if (reader) {
        csv_stream_free(reader->stream);
        arena_free(reader->scratch);
        arena_free(reader->arena);
    }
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

/* Also notes which table the row is in. Another table's header is not skipped but rejected, so that
 * a file of rejected rows does not put that table under the wrong header. */
static bool is_skipped(RowReader *reader, const FileRow *row)
{
    if (is_ruled_line(row->cells)) {
        return true;
    }
    LaterRow later =
        reader->watch ? header_watch_judge(reader->watch, reader->scratch, row->cells) : LATER_DATA;
    if (later != LATER_DATA) {
        reader->other_header = later == LATER_OTHER_HEADER ? row->line : 0;
    }
    return later == LATER_SAME_HEADER;
}

static TextList copy_cells(Arena *arena, TextList cells)
{
    TextList copy = {0};
    for (size_t i = 0; i < cells.count; i++) {
        LIST_PUSH(arena, &copy, text_copy(arena, cells.items[i]));
    }
    return copy;
}

bool row_reader_next(RowReader *reader, Arena *arena, FileRow *row, Error *error)
{
    /* Rows after a skipped one are read on trial, so that a long run of them takes no memory. */
    bool on_trial = false;
    for (;; on_trial = true) {
        arena_reset(reader->scratch);
        if (!csv_stream_next(reader->stream, on_trial ? reader->scratch : arena, row, error)) {
            return false;
        }
        if (!row->line || !is_skipped(reader, row)) {
            break;
        }
    }
    if (on_trial) {
        row->cells = copy_cells(arena, row->cells);
    }
    if (row->line && reader->other_header) {
        row->problem = text_format(arena,
                                   "the header on line %d starts a table with other columns. Save "
                                   "that table as a file of its own",
                                   reader->other_header);
    }
    return true;
}
