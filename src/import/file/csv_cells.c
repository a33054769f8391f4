#include "import/file/csv_cells.h"

#include "base/asset.h"
#include "base/formula_guard.h"
#include "base/scan.h"

#include <string.h>

/* No-break space, zero-width space, and the byte order mark of a file that was joined on. */
static const char *const unseen[] = {"\u00A0", "\u200B", "\uFEFF"};

typedef enum {
    AT_START,
    AT_END
} Edge;

static size_t unseen_length(const char *start, const char *end, Edge edge)
{
    for (size_t i = 0; i < COUNT_OF(unseen); i++) {
        size_t length = strlen(unseen[i]);
        if ((size_t)(end - start) >= length &&
            memcmp(edge == AT_START ? start : end - length, unseen[i], length) == 0) {
            return length;
        }
    }
    return 0;
}

/* The length of the space at one edge of some text, or 0. */
static inline size_t space_length(const char *start, const char *end, Edge edge)
{
    if (start == end) {
        return 0;
    }
    const char *byte = edge == AT_START ? start : end - 1;
    return (unsigned char)*byte < 0x80 ? is_space(*byte) : unseen_length(start, end, edge);
}

static char *trim(char *start, char *end)
{
    for (size_t length = 0; (length = space_length(start, end, AT_START)) > 0;) {
        start += length;
    }
    for (size_t length = 0; (length = space_length(start, end, AT_END)) > 0;) {
        end -= length;
    }
    *end = '\0';
    return start;
}

/* In place, in text that ends in a zero. Gives the new end. */
static char *unescape(char *text, SpanForm form, bool keep_line_ends)
{
    char *end = text;
    for (const char *at = text; *at; at++) {
        bool escapes = *at == '"' || (*at == '\\' && form == SPAN_LOOSE);
        if (*at == '\r' && !keep_line_ends) {
            at += at[1] == '\n';
            *end++ = '\n';
        } else {
            at += escapes && at[1] == '"';
            *end++ = *at;
        }
    }
    *end = '\0';
    return end;
}

TextList csv_cells(Arena *arena, const CsvDialect *dialect, const char *text, const SplitRow *row)
{
    /* The row is copied whole, and each cell is then ended where it lies. */
    size_t length = (size_t)(row->spans[row->count - 1].end - text);
    const char **cells = arena_alloc(arena, row->count * sizeof *cells + length + 1);
    char *copy = memcpy(cells + row->count, text, length);
    for (size_t i = 0; i < row->count; i++) {
        const CsvSpan *span = &row->spans[i];
        char *start = copy + (span->start - text);
        char *end = copy + (span->end - text);
        *end = '\0';
        if (span->form != SPAN_PLAIN) {
            end = unescape(start, span->form, dialect->literal);
        }
        cells[i] = dialect->literal ? formula_unguard(start) : trim(start, end);
    }
    return (TextList){cells, row->count, row->count};
}

FileRows csv_asset_rows(Arena *arena, const char *path, size_t width)
{
    const CsvDialect dialect = {.separator = ',', .width = width};
    const char *text = asset_at(path, 0)->text;
    FileRows rows = {0};
    SplitRow split;
    csv_split(&dialect, text, &split);
    for (text = split.end; *text; text = split.end) {
        csv_split(&dialect, text, &split);
        if (split.count == width) {
            LIST_PUSH(arena, &rows, (FileRow){.cells = csv_cells(arena, &dialect, text, &split)});
        }
    }
    return rows;
}
