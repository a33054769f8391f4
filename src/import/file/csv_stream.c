#include "import/file/csv_stream.h"

#include "base/heap.h"
#include "import/file/csv_cells.h"
#include "import/file/csv_quote.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_BYTES_MIN = 64 * 1024,
    WINDOW_BYTES_MAX = ROW_BYTES_MAX + 1,
};

struct CsvStream {
    const TextFile *file;
    CsvDialect dialect;
    TextPlace place;
    char *window;
    size_t capacity;
    const char *at;  /* the place, in the window */
    const char *end; /* of what the window holds; a zero */
    SplitRow split;
};

CsvStream *csv_stream_new(const TextFile *file, CsvDialect dialect, TextPlace start)
{
    CsvStream *stream = heap_resize(NULL, sizeof *stream);
    const char *nothing = "";
    *stream = (CsvStream){
        .file = file, .dialect = dialect, .place = start, .at = nothing, .end = nothing};
    return stream;
}

void csv_stream_free(CsvStream *stream)
{
    if (stream) {
        free(stream->window);
        free(stream);
    }
}

TextPlace csv_stream_place(const CsvStream *stream)
{
    return stream->place;
}

static size_t bytes_ahead(const CsvStream *stream)
{
    return (size_t)(stream->end - stream->at);
}

/* Starts the window at the place, with room for well more than it held from there. */
static bool move_window(CsvStream *stream, Error *error)
{
    size_t length = bytes_ahead(stream) * 2 + WINDOW_BYTES_MIN;
    length = length < WINDOW_BYTES_MAX ? length : WINDOW_BYTES_MAX;
    if (length > stream->capacity) {
        stream->window = heap_resize(stream->window, length + 1);
        stream->capacity = length;
    }
    bool ok = text_file_read(stream->file, stream->place.offset, stream->window, &length, error);
    length = ok ? length : 0;
    stream->window[length] = '\0';
    stream->at = stream->window;
    stream->end = stream->window + length;
    return ok;
}

static bool split_was_cut_short(const CsvStream *stream)
{
    int64_t window_end = stream->place.offset + (int64_t)bytes_ahead(stream);
    return stream->split.furthest == stream->end && window_end < text_file_size(stream->file);
}

static bool split_next(CsvStream *stream, Error *error)
{
    csv_split(&stream->dialect, stream->at, &stream->split);
    while (split_was_cut_short(stream) && bytes_ahead(stream) < WINDOW_BYTES_MAX) {
        if (!move_window(stream, error)) {
            return false;
        }
        csv_split(&stream->dialect, stream->at, &stream->split);
    }
    return true;
}

static bool fail_long_cell(const CsvStream *stream, size_t index, Error *error)
{
    return FAIL(error, "line %d: the cell in column %zu is longer than the limit of %d MiB",
                stream->place.line, index + 1, CELL_BYTES_MAX >> 20U);
}

/* A quote that stays open for all of the largest window is a slip only if rows follow it. */
static bool is_too_long(const CsvStream *stream)
{
    return stream->split.end - stream->at > ROW_BYTES_MAX ||
           (split_was_cut_short(stream) &&
            !lines_look_like_rows(&stream->dialect, stream->at, stream->end));
}

static bool check_limits(const CsvStream *stream, TextList cells, Error *error)
{
    int line = stream->place.line;
    if (stream->split.too_wide) {
        return FAIL(error, "line %d has more than the limit of %d,%03d columns", line,
                    COLUMNS_MAX / 1000, COLUMNS_MAX % 1000);
    }
    bool is_long = stream->split.end - stream->at > CELL_BYTES_MAX;
    for (size_t i = 0; is_long && i < cells.count; i++) {
        if (strlen(cells.items[i]) > CELL_BYTES_MAX) {
            return fail_long_cell(stream, i, error);
        }
    }
    return !is_too_long(stream) ||
           FAIL(error, "line %d: the row is longer than the limit of %d MiB (%d MiB a cell)", line,
                ROW_BYTES_MAX >> 20U, CELL_BYTES_MAX >> 20U);
}

/* Judged before any cell is copied, so that a million blank lines take no memory. */
static bool is_blank(const SplitRow *split)
{
    for (size_t i = 0; i < split->count; i++) {
        const CsvSpan *span = &split->spans[i];
        if (span->start + strspn(span->start, " \t") < span->end) {
            return false;
        }
    }
    return !split->too_wide;
}

static void pass_row(CsvStream *stream)
{
    stream->place.offset += stream->split.end - stream->at;
    stream->place.line += stream->split.lines;
    stream->at = stream->split.end;
}

static bool take_row(CsvStream *stream, Arena *arena, FileRow *row, Error *error)
{
    row->cells = csv_cells(arena, &stream->dialect, stream->at, &stream->split);
    if (!check_limits(stream, row->cells, error)) {
        return false;
    }
    row->line = stream->place.line;
    row->start = stream->place.offset;
    if (stream->split.unclosed) {
        row->problem = "a quote opens a cell here and is never closed";
    }
    pass_row(stream);
    row->end = stream->place.offset;
    return true;
}

bool csv_stream_next(CsvStream *stream, Arena *arena, FileRow *row, Error *error)
{
    *row = (FileRow){0};
    while (stream->place.offset < text_file_size(stream->file)) {
        if (!split_next(stream, error)) {
            return false;
        }
        if (!is_blank(&stream->split)) {
            return take_row(stream, arena, row, error);
        }
        pass_row(stream);
    }
    return true;
}
